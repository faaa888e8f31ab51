//! The search for an input that a program fails on, as a state machine with no clock and no processes.
//!
//! A runner takes trials from [`Search::next_trial`], and gives each run to [`Search::tell`] in the order taken.
//! It may have several going at once, and the result is the same.

mod draft;
mod failure;
mod files;
mod growth;
mod phase;
mod plan;
mod run;
mod shrink;
mod tally;

pub use draft::{Draft, Rejection};
pub use failure::{Failure, Fault};
pub use files::Files;
pub use growth::Growth;
pub use plan::Stage;
pub use run::{Ending, Limits, Run, Trial};
pub use tally::Row;

use std::collections::VecDeque;
use std::time::Duration;

use phase::Phase;
use plan::Step;
use tally::Tally;

/// How much longer than allowed a large input may run, so that a slow program still shows its answer.
const GRACE: Duration = Duration::from_secs(8);
/// With more nodes or votes, a time-out or a crash most likely comes from the input's size.
pub const LARGE_INPUT: usize = 1_000;
/// The shortest cutoff while an endless loop is shrunk. A run within it is cheap to repeat.
const GLANCE: Duration = Duration::from_millis(500);
/// Enough for any program to start and reach its first read.
pub const PROBE: Duration = Duration::from_secs(1);
/// A loop is called endless only once it has run this many times as long as any run that ended.
const ENDLESS_MARGIN: u32 = 50;

/// `T` is the runner's [`Run::trace`].
pub struct Search<T> {
    plan: Vec<Step>,
    limits: Limits,
    phase: Phase,
    tally: Tally,
    has_files: bool,
    /// Its input came from a file, or its answer went to one.
    pub uses_files: bool,
    /// To the input that the runner chose.
    pub given_answer: Option<Vec<u8>>,
    /// The inputs that were handed out and not yet told of.
    awaited: VecDeque<Draft>,
    /// The last is the one being shrunk or run again. The others stand in if it proves a false alarm.
    suspects: Vec<Failure<T>>,
    /// By the runner's clock.
    shrinking_since: Option<Duration>,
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

    /// For a runner that can put the input in files. The program gets them if it needs them.
    pub fn offering_files(self) -> Self {
        Self { phase: Phase::Probing, ..self }
    }

    fn new(plan: Vec<Step>, limits: Limits) -> Self {
        Self {
            plan,
            limits,
            phase: Phase::Searching,
            tally: Tally::default(),
            has_files: false,
            uses_files: false,
            given_answer: None,
            awaited: VecDeque::new(),
            suspects: Vec::new(),
            shrinking_since: None,
        }
    }

    /// `None` when the search must first hear of an awaited run. With none awaited, it is over.
    pub fn next_trial(&mut self) -> Option<Trial> {
        let (input, cutoff) = match &mut self.phase {
            Phase::Searching => {
                let step = self.plan.get(self.tally.tried() + self.awaited.len())?;
                // Large runs would slow each other down, unless their work is counted.
                if step.stage.is_large() && self.awaited.len() > if self.limits.is_estimated { 2 } else { 0 }
                {
                    return None;
                }
                let input = step.input();
                let cutoff = self.first_cutoff(input.parts());
                (input, cutoff)
            }
            _ if !self.awaited.is_empty() => return None,
            Phase::Probing => (self.plan[0].input(), if self.limits.is_estimated { GLANCE } else { PROBE }),
            Phase::Measuring { nodes } => {
                (self.plan[self.suspects.last()?.step].resized(*nodes), self.limits.too_slow)
            }
            Phase::Shrinking(shrinker) => {
                let suspect = self.suspects.last()?;
                let Some(smaller) = shrinker.propose(&suspect.input) else {
                    self.stop_shrinking();
                    return self.next_trial();
                };
                let least = if self.limits.is_estimated { GLANCE / 10 } else { GLANCE };
                let glance =
                    least.max(4 * self.tally.slowest().unwrap_or_default()).min(self.limits.too_slow);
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
        let trial = Trial { input: input.to_string(), cutoff, has_files: self.has_files };
        self.awaited.push_back(input);
        Some(trial)
    }

    /// Takes in the run of the oldest awaited trial.
    pub fn tell(&mut self, run: Run<T>) {
        let input = self.awaited.pop_front().expect("each run answers a trial");
        self.advance(input, run);
    }

    /// Takes in the runner's clock after a run, and ends a shrinking that has had its time.
    pub fn tell_time(&mut self, now: Duration) {
        self.shrinking_since = self.is_shrinking().then(|| self.shrinking_since.unwrap_or(now));
        if self.shrinking_since.is_some_and(|since| now > since + self.limits.shrinking) {
            self.stop_shrinking();
        }
    }

    /// How many runs it waits for. After a failure, those that are still going are no longer wanted.
    pub fn awaited(&self) -> usize {
        self.awaited.len()
    }

    /// The stage of the oldest awaited trial. `None` while a failure is shrunk or run again.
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
        let is_cut_down = matches!(self.phase, Phase::Shrinking(_) | Phase::Repeating { .. });
        // A smaller slow input has had only a short cutoff.
        let slow = self.suspects.first().filter(|first| is_cut_down && matches!(first.fault, Fault::TooSlow));
        slow.or(self.suspects.last())
    }

    /// How long an input with so many nodes or votes may run before the program counts as too slow.
    fn patience(&self, parts: usize) -> Duration {
        let Limits { too_slow, endless, is_estimated, .. } = self.limits;
        let small = match self.tally.slowest() {
            // Counted work has no noise, and counting it takes longer than the work would.
            Some(slowest) if is_estimated => (ENDLESS_MARGIN * slowest).clamp(GLANCE, endless + 2 * slowest),
            Some(slowest) => endless.saturating_add(2 * slowest),
            None if is_estimated => endless,
            None => too_slow,
        };
        if parts > LARGE_INPUT { too_slow } else { small.min(too_slow) }
    }

    fn first_cutoff(&self, parts: usize) -> Duration {
        // After one run has used up its time, another as large will hardly get to its answer.
        let is_hopeless =
            |other: &Failure<T>| other.run.ending == Ending::Stopped && other.input.parts() <= parts;
        if !self.limits.is_estimated && parts > LARGE_INPUT && !self.suspects.iter().any(is_hopeless) {
            self.limits.too_slow.saturating_add(GRACE)
        } else if self.limits.is_estimated && self.suspects.iter().any(Failure::is_from_size) {
            // The verdict stands. What is left to learn is which groups pass.
            self.limits.time
        } else {
            self.patience(parts)
        }
    }

    /// A slow program's wrong answer must have time to show again.
    fn cutoff_for(&self, suspect: &Failure<T>) -> Duration {
        match suspect.fault {
            Fault::TooSlow => self.patience(suspect.input.parts()),
            _ => self.limits.too_slow.max(2 * suspect.run.time),
        }
    }
}
