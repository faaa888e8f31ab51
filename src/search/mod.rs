//! The search for an input that a program fails on, as a state machine with no clock and no processes.
//!
//! A runner takes trials from [`Search::next_trial`], and gives each run to [`Search::tell`] in the order taken.
//! It may have several going at once, and the result is the same.

mod draft;
mod failure;
mod plan;
mod run;
mod shrink;
mod tally;

pub use draft::{Draft, Rejection};
pub use failure::{Failure, Fault};
pub use plan::Stage;
pub use run::{Ending, Limits, Run, Trial};
pub use tally::Row;

use std::collections::VecDeque;
use std::time::Duration;

use plan::Step;
use shrink::Shrinker;
use tally::{Cost, Tally};

/// How much longer than allowed a large input may run, so that a slow program still shows its answer.
const GRACE: Duration = Duration::from_secs(8);
/// With more nodes or votes, a time-out or a crash most likely comes from the input's size.
pub const LARGE_INPUT: usize = 1_000;
/// The shortest cutoff while an endless loop is shrunk.
const GLANCE: Duration = Duration::from_millis(500);

/// `T` is the runner's [`Run::trace`].
pub struct Search<T> {
    plan: Vec<Step>,
    limits: Limits,
    phase: Phase,
    tally: Tally,
    /// The inputs that were handed out and not yet told of.
    awaited: VecDeque<Draft>,
    /// The last is the one being shrunk or run again. The others stand in if it proves a false alarm.
    suspects: Vec<Failure<T>>,
}

enum Phase {
    Searching,
    Shrinking(Shrinker),
    Repeating { times: u32 },
    Done,
}

impl<T> Search<T> {
    pub fn trees(limits: Limits, seed: u32) -> Self {
        Self::new(plan::trees(seed), limits)
    }

    pub fn votes(limits: Limits, seed: u32) -> Self {
        Self::new(plan::votes(seed), limits)
    }

    /// Tries this input first, if a judge could send it.
    pub fn starting_with(mut self, input: Draft) -> Self {
        if input.is_legal() {
            self.plan.insert(0, Step::given(input));
        }
        self
    }

    /// Tries nothing but this input, and does not shrink it.
    pub fn only(self, input: Draft) -> Self {
        Self::new(vec![Step::given(input)], self.limits)
    }

    fn new(plan: Vec<Step>, limits: Limits) -> Self {
        let (tally, awaited) = (Tally::default(), VecDeque::new());
        Self { plan, limits, phase: Phase::Searching, tally, awaited, suspects: Vec::new() }
    }

    /// `None` when the search must first hear of an awaited run. With none awaited, it is over.
    pub fn next_trial(&mut self) -> Option<Trial> {
        let (input, cutoff) = match &mut self.phase {
            Phase::Searching => {
                let step = self.plan.get(self.tally.tried() + self.awaited.len())?;
                // Large runs would slow each other down.
                if step.stage.is_large() && !self.awaited.is_empty() {
                    return None;
                }
                let input = step.input();
                let grace = if input.parts() > LARGE_INPUT { GRACE } else { Duration::ZERO };
                (input, self.limits.too_slow.saturating_add(grace))
            }
            _ if !self.awaited.is_empty() => return None,
            Phase::Shrinking(shrinker) => {
                let suspect = self.suspects.last()?;
                let Some(smaller) = shrinker.propose(&suspect.input) else {
                    self.stop_shrinking();
                    return self.next_trial();
                };
                let glance = GLANCE.max(4 * self.tally.slowest_pass()).min(self.limits.too_slow);
                (
                    smaller,
                    if matches!(suspect.fault, Fault::TooSlow) { glance } else { self.cutoff_for(suspect) },
                )
            }
            Phase::Repeating { .. } => {
                let suspect = self.suspects.last()?;
                (suspect.input.clone(), self.cutoff_for(suspect))
            }
            Phase::Done => return None,
        };
        let trial = Trial { input: input.to_string(), cutoff };
        self.awaited.push_back(input);
        Some(trial)
    }

    /// Takes in the run of the oldest awaited trial.
    pub fn tell(&mut self, run: Run<T>) {
        let input = self.awaited.pop_front().expect("each run answers a trial");
        let fault = Fault::find(&input, &run, &self.limits);
        let cost = Cost::of(&run, fault.is_some());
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
            step,
        });
        match self.phase {
            Phase::Searching => self.search(failure, cost),
            Phase::Shrinking(_) => self.shrink(failure),
            Phase::Repeating { times } => self.repeat(failure, cost, times),
            Phase::Done => unreachable!("nothing is awaited"),
        }
    }

    /// How many runs it waits for. After a failure, those that are still going are no longer wanted.
    pub fn awaited(&self) -> usize {
        self.awaited.len()
    }

    /// That of the oldest awaited trial, unless it is about a failure.
    pub fn stage(&self) -> Option<Stage> {
        let step = self.plan.get(self.tally.tried()).filter(|_| matches!(self.phase, Phase::Searching));
        step.map(|step| step.stage)
    }

    pub fn is_shrinking(&self) -> bool {
        matches!(self.phase, Phase::Shrinking(_))
    }

    /// Settles for the smallest failing input so far. It is still run again.
    pub fn stop_shrinking(&mut self) {
        if let (Phase::Shrinking(shrinker), Some(suspect)) = (&self.phase, self.suspects.last_mut()) {
            suspect.is_minimal = shrinker.has_proved(&suspect.input);
            self.start_repeating();
        }
    }

    /// How many inputs of the plan were tried, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        (self.tally.tried(), self.plan.len())
    }

    /// What was tried so far, stage by stage.
    pub fn rows(&self) -> Vec<Row> {
        self.tally.rows(&self.plan)
    }

    /// How many inputs were too slow once, and passed when run again.
    pub fn false_alarms(&self) -> u32 {
        self.tally.false_alarms
    }

    /// The smallest failure so far. Until the search is over, it may still prove a false alarm.
    pub fn failure(&self) -> Option<&Failure<T>> {
        let is_done = matches!(self.phase, Phase::Done);
        // A smaller slow input has had only a short cutoff.
        let slow = self.suspects.first().filter(|first| !is_done && matches!(first.fault, Fault::TooSlow));
        slow.or(self.suspects.last())
    }

    fn suspect(&mut self) -> &mut Failure<T> {
        self.suspects.last_mut().expect("a failure began this phase")
    }

    /// A slow program's wrong answer must have time to show again.
    fn cutoff_for(&self, suspect: &Failure<T>) -> Duration {
        match suspect.fault {
            Fault::TooSlow => self.limits.too_slow,
            _ => self.limits.too_slow.max(2 * suspect.run.time),
        }
    }

    fn search(&mut self, failure: Option<Failure<T>>, cost: Cost) {
        let stage = self.plan[self.tally.tried()].stage;
        self.tally.push(cost);
        match failure {
            // Its size is the cause, so it is not shrunk. And another input of this size may be answered wrongly.
            Some(failure) if failure.fault.is_over_a_limit() && stage.is_large() => {
                self.suspects.push(failure)
            }
            Some(failure) => return self.start_shrinking(failure),
            None => {}
        }
        if !self.suspects.is_empty()
            && self.plan.get(self.tally.tried()).is_none_or(|next| next.stage != stage)
        {
            self.suspects.sort_by_key(|suspect| (suspect.run.memory > self.limits.memory, suspect.run.time));
            self.start_repeating();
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

    fn shrink(&mut self, failure: Option<Failure<T>>) {
        let smaller = failure.filter(|failure| failure.fault.is_like(&self.suspects[0].fault));
        if let Phase::Shrinking(shrinker) = &mut self.phase {
            shrinker.tell(smaller.is_some());
        }
        if let Some(smaller) = smaller {
            self.suspects.truncate(1);
            self.suspects.push(smaller);
        }
    }

    fn start_repeating(&mut self) {
        self.awaited.clear();
        let suspect = self.suspect();
        let is_quick = suspect.run.time < GLANCE && !matches!(suspect.fault, Fault::TooSlow | Fault::Asleep);
        self.phase = Phase::Repeating { times: if is_quick { 10 } else { 1 } };
    }

    fn repeat(&mut self, failure: Option<Failure<T>>, cost: Cost, times: u32) {
        let was_slow = matches!(self.suspect().fault, Fault::TooSlow);
        // No busy machine makes a tenfold difference in CPU time.
        let (first_time, too_slow) = (self.suspect().run.time, self.limits.too_slow);
        let may_be_noise = first_time <= too_slow || cost.time > first_time / 10;
        match failure {
            Some(failure) if was_slow && !failure.fault.is_over_a_limit() => self.start_shrinking(failure),
            Some(failure) if was_slow && failure.run.time > self.suspect().run.time => {
                // It was shrunk with a short cutoff, and this run had the whole.
                (self.suspect().run, self.phase) = (failure.run, Phase::Done);
            }
            Some(_) if times > 1 => self.phase = Phase::Repeating { times: times - 1 },
            Some(_) => self.phase = Phase::Done,
            None if was_slow && may_be_noise => self.dismiss(cost),
            None => {
                let suspect = self.suspect();
                (suspect.comes_and_goes, suspect.is_minimal) = (!cost.is_unjudged(), false);
                self.phase = Phase::Done;
            }
        }
    }

    /// Time varies from run to run, so an input that is slow only once has passed.
    fn dismiss(&mut self, cost: Cost) {
        let step = self.suspect().step;
        self.suspects.pop();
        if self.suspects.last().is_none_or(|next| next.step != step) {
            self.tally.correct(step, cost);
        }
        if self.suspects.is_empty() { self.phase = Phase::Searching } else { self.start_repeating() }
    }
}
