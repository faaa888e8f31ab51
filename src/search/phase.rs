//! How each run moves the search on: from trying the plan, to shrinking a failure, to running it again.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::shrink::Shrinker;
use super::tally::Cost;
use super::{Draft, Ending, Failure, Fault, GLANCE, Growth, Run, Search, Stage};

pub enum Phase {
    /// Finds out whether the program needs files.
    Probing,
    Searching,
    Shrinking(Shrinker),
    /// Runs the suspect so many more times, to see whether it comes and goes.
    Repeating {
        times: u32,
    },
    /// Runs a smaller tree of the shape that was too slow.
    Measuring {
        nodes: u32,
    },
    Done,
}

impl<T> Search<T> {
    pub(super) fn advance(&mut self, input: Draft, mut run: Run<T>) {
        match self.phase {
            Phase::Probing => return self.after_probing(&run),
            Phase::Measuring { nodes } => return self.after_measuring(nodes, &run),
            _ => self.uses_files |= run.choose_answer(&input),
        }
        if self.stage() == Some(Stage::Given) && run.ending == Ending::Finished {
            self.given_answer = Some(run.output.clone());
        }
        let fault = Fault::find(&input, &run, &self.limits);
        let cost = Cost::of(&run, fault.is_some(), &self.limits);
        let step = match self.phase {
            Phase::Searching => self.tally.tried(),
            _ => self.suspect().step,
        };
        // One fixed answer may pass one input. A program that passes more reads in a way that was not seen.
        let ignores_input = !run.has_read && step < 2 && !matches!(fault, Some(Fault::TooMuchMemory));
        let failure = fault.map(|fault| Failure {
            input,
            fault,
            run,
            is_minimal: false,
            comes_and_goes: false,
            ignores_input,
            growth: None,
            step,
        });
        match self.phase {
            Phase::Searching => self.after_searching(failure, cost),
            Phase::Shrinking(_) => self.after_shrinking(failure),
            Phase::Repeating { times } => self.after_repeating(failure, cost, times),
            _ => unreachable!("nothing is awaited"),
        }
    }

    fn suspect(&mut self) -> &mut Failure<T> {
        self.suspects.last_mut().expect("a failure began this phase")
    }

    fn after_probing(&mut self, run: &Run<T>) {
        (self.has_files, self.phase) = (run.needs_files(), Phase::Searching);
    }

    fn after_searching(&mut self, failure: Option<Failure<T>>, cost: Cost) {
        let stage = self.plan[self.tally.tried()].stage;
        self.tally.push(cost);
        match failure {
            // The other inputs of this kind are still tried: one may be answered wrongly, and a contestant wants to
            // know which pass.
            Some(failure) if stage.is_large() => self.suspects.push(failure),
            Some(failure) if self.limits.is_estimated && failure.is_from_size() => {
                self.suspects = vec![failure];
                return self.finish();
            }
            Some(failure) => return self.start_shrinking(failure),
            None => self.postpone_if_slow(cost),
        }
        // The last is shown: the smallest with a mistake, or else the smallest of those furthest over a limit.
        self.suspects.sort_by_key(|Failure { fault, input, run, .. }| {
            let mistake = (!fault.is_over_a_limit()).then_some(Reverse(input.parts()));
            (mistake, run.memory > self.limits.memory, run.time.as_secs(), Reverse(input.parts()))
        });
        let next = self.plan.get(self.tally.tried());
        if self.suspects.is_empty()
            || next.is_some_and(|next| discriminant(&next.stage) == discriminant(&stage))
        {
            return;
        }
        // When size is the cause, nothing is shrunk.
        match self.suspects.pop_if(|suspect| !suspect.fault.is_over_a_limit()) {
            Some(mistake) => self.start_shrinking(mistake),
            None if self.limits.is_estimated => self.finish(),
            None => self.start_repeating(),
        }
    }

    /// A program that is slow on the random trees would take minutes over the rest of them. The large inputs settle it
    /// sooner, so they go first.
    fn postpone_if_slow(&mut self, cost: Cost) {
        let tried = self.tally.tried();
        let is_slow = self.limits.is_estimated && cost.time > self.tally.first_time() + self.limits.time / 30;
        let first_large = self.plan[tried..].iter().position(|step| step.stage.is_large());
        if let Some(small @ 1..) = first_large.filter(|_| is_slow && self.plan[tried - 1].shape.is_some()) {
            self.awaited.clear();
            self.plan[tried..].rotate_left(small);
        }
    }

    fn start_shrinking(&mut self, failure: Failure<T>) {
        self.awaited.clear();
        self.phase = Phase::Shrinking(Shrinker::new(&failure.input, failure.fault.wrong_case()));
        let is_final = failure.ignores_input || self.plan.len() == 1;
        self.suspects = vec![failure];
        if is_final {
            self.stop_shrinking();
        }
    }

    fn after_shrinking(&mut self, failure: Option<Failure<T>>) {
        let smaller = failure.filter(|failure| failure.fault.is_like(&self.suspects[0].fault));
        if let Phase::Shrinking(shrinker) = &mut self.phase {
            shrinker.tell(smaller.is_some());
        }
        if let Some(smaller) = smaller {
            self.suspects.truncate(1);
            self.suspects.push(smaller);
        }
    }

    pub(super) fn start_repeating(&mut self) {
        // Counted work is the same each time, so only a run that was cut shorter than its due is repeated.
        let Failure { fault, run, input, .. } = self.suspects.last().expect("a failure began this phase");
        if self.limits.is_estimated
            && matches!(fault, Fault::TooSlow)
            && run.time >= self.patience(input.parts())
        {
            return self.finish();
        }
        self.awaited.clear();
        let suspect = self.suspect();
        let is_quick = suspect.run.time < GLANCE && !matches!(suspect.fault, Fault::TooSlow | Fault::Asleep);
        self.phase = Phase::Repeating { times: if is_quick { 10 } else { 1 } };
    }

    fn after_repeating(&mut self, failure: Option<Failure<T>>, cost: Cost, times: u32) {
        let was_slow = matches!(self.suspect().fault, Fault::TooSlow);
        // No busy machine makes a tenfold difference in CPU time.
        let (first_time, parts) = (self.suspect().run.time, self.suspect().input.parts());
        let may_be_noise = first_time <= self.patience(parts) || cost.time > first_time / 10;
        match failure {
            Some(failure) if was_slow && !failure.fault.is_over_a_limit() => self.start_shrinking(failure),
            Some(failure) if was_slow && failure.run.time > self.suspect().run.time => {
                // It was shrunk with a short cutoff, and this run had the whole.
                self.suspect().run = failure.run;
                self.finish();
            }
            Some(_) if times > 1 => self.phase = Phase::Repeating { times: times - 1 },
            Some(_) => self.finish(),
            None if was_slow && may_be_noise => self.dismiss(cost),
            None => {
                let suspect = self.suspect();
                (suspect.comes_and_goes, suspect.is_minimal) = (!cost.is_unjudged(), false);
                self.phase = Phase::Done;
            }
        }
    }

    /// The suspect stands.
    fn finish(&mut self) {
        self.awaited.clear();
        let step = self.suspect().step;
        let (shape, suspect) = (self.plan[step].shape, self.suspect());
        let is_slow = matches!(suspect.fault, Fault::TooSlow) && suspect.is_from_size();
        suspect.growth = shape.filter(|_| is_slow).map(|shape| Growth { shape, points: Vec::new() });
        self.measure_next();
    }

    fn after_measuring(&mut self, nodes: u32, run: &Run<T>) {
        self.phase = Phase::Done;
        if let Some(growth) = self.suspect().growth.as_mut().filter(|_| run.ending == Ending::Finished) {
            growth.points.push((nodes, run.time));
            self.measure_next();
        }
    }

    fn measure_next(&mut self) {
        let Failure { growth, input, .. } = self.suspect();
        let nodes = growth.as_ref().and_then(|growth| growth.next_size(input.parts()));
        self.phase = nodes.map_or(Phase::Done, |nodes| Phase::Measuring { nodes });
    }

    /// Time varies from run to run, so an input that is slow only once has passed.
    fn dismiss(&mut self, cost: Cost) {
        let step = self.suspect().step;
        self.suspects.pop();
        if self.suspects.last().is_none_or(|next| next.step != step) {
            self.tally.record_false_alarm(step, cost);
        }
        if self.suspects.is_empty() { self.phase = Phase::Searching } else { self.start_repeating() }
    }
}
