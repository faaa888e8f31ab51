//! Proposes smaller inputs, one at a time, for as long as they keep failing.

use super::Draft;
use super::plan::CASES_IN_A_FILE;

/// Up to this many parts, every removal is tried.
const THOROUGH: usize = 200;
/// Above it, this many removals in a row may pass before smaller ones are tried. Failures that large
/// tend to depend on size alone, so one removal is as good as another.
const PATIENCE: usize = 4;

pub struct Shrinker {
    tactic: Tactic,
    /// How many parts to remove at once, and from where.
    chunk: usize,
    start: usize,
    /// Removals in a row after which the input passed.
    misses: usize,
    /// Whether a removal has worked, so that those already tried may now work too.
    has_gained: bool,
}

enum Tactic {
    /// Likely cuts, the boldest last.
    Guess(Vec<Draft>),
    Remove,
    Renumber,
    Done,
}

impl Shrinker {
    /// A `wrong_case` is tried alone, then after its neighbour, and then after all that came before it.
    /// With none, each of the first few cases is tried alone.
    pub fn new(failing: &Draft, wrong_case: Option<usize>) -> Self {
        let cuts: Vec<_> = match wrong_case {
            Some(case) => [0, case.saturating_sub(1), case].map(|start| start..case + 1).into(),
            None => (0..CASES_IN_A_FILE).rev().map(|case| case..case + 1).collect(),
        };
        let mut guesses: Vec<_> = cuts.into_iter().filter_map(|cases| failing.cut_to(cases)).collect();
        guesses.dedup();
        Self { tactic: Tactic::Guess(guesses), chunk: 0, start: 0, misses: 0, has_gained: false }
    }

    /// The next input to try, given the smallest that has failed.
    pub fn propose(&mut self, failing: &Draft) -> Option<Draft> {
        let parts = failing.parts();
        loop {
            match &mut self.tactic {
                Tactic::Guess(guesses) if !guesses.is_empty() => return guesses.pop(),
                Tactic::Guess(_) => (self.tactic, self.chunk) = (Tactic::Remove, parts.div_ceil(2)),
                Tactic::Remove if self.start >= parts || parts > THOROUGH && self.misses >= PATIENCE => {
                    self.start_round(parts);
                }
                Tactic::Remove => match failing.without(self.start..parts.min(self.start + self.chunk)) {
                    None => self.tell(false),
                    smaller => return smaller,
                },
                Tactic::Renumber => {
                    self.tactic = Tactic::Done;
                    return failing.renumbered();
                }
                Tactic::Done => return None,
            }
        }
    }

    /// Takes in how the last proposal fared.
    pub fn tell(&mut self, still_fails: bool) {
        match &mut self.tactic {
            Tactic::Guess(guesses) if still_fails => guesses.clear(),
            Tactic::Remove if still_fails => (self.misses, self.has_gained) = (0, true),
            Tactic::Remove => {
                // Short runs are tried at every offset, so that they line up with whole ballots.
                self.start += if self.chunk > 3 { self.chunk } else { 1 };
                self.misses += 1;
            }
            _ => {}
        }
    }

    /// Whether every single part was tried, and none could go.
    pub fn has_proved(&self, failing: &Draft) -> bool {
        matches!(self.tactic, Tactic::Done) && failing.parts() <= THOROUGH
    }

    fn start_round(&mut self, parts: usize) {
        (self.start, self.misses) = (0, 0);
        match self.chunk {
            5.. => self.chunk = self.chunk.div_ceil(2),
            2.. => self.chunk -= 1,
            _ if self.has_gained && parts <= THOROUGH => (self.chunk, self.has_gained) = (3, false),
            _ => self.tactic = Tactic::Renumber,
        }
    }
}
