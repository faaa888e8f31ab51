//! The vote problem: ballots give 3, 2 and 1 points, and first and second votes break ties.

mod check;
mod generate;
mod read;
mod sheet;
mod solve;

pub use check::{Check, check, check_output};
pub use generate::{Draft, Shape, all_cases, check_sizes, generate};
pub(crate) use read::read;
pub(crate) use sheet::Top;
pub use solve::{Board, Outcome, Replay, Rule, Standing, tally};

use crate::Note;
use crate::output::{into_text, push_line};

/// A logo's id, from 1.
pub type Logo = u32;

/// A voter's first, second and third choice, with 0 for one that was not made.
pub type Ballot = [Logo; 3];

/// A valid input: any number of cases, each with at least one ballot.
pub struct Votes {
    pub(crate) ballots: Vec<Ballot>,
    /// Where each case starts in `ballots`, and where the last one ends.
    pub(crate) bounds: Vec<u32>,
    pub notes: Vec<Note>,
}

impl Votes {
    pub fn cases(&self) -> impl ExactSizeIterator<Item = &[Ballot]> {
        self.bounds.windows(2).map(|case| &self.ballots[case[0] as usize..case[1] as usize])
    }

    /// The judge's output.
    pub fn answer(&self) -> String {
        let mut out = Vec::new();
        for case in self.cases() {
            push_line(&mut out, &tally(case).winners);
        }
        into_text(out)
    }
}
