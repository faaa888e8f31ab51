//! Makes a failing input smaller for as long as it keeps failing.

use std::ops::Range;

/// An input that stays valid when parts of it are taken out.
pub trait Shrink: Sized {
    fn parts(&self) -> usize;
    /// The input without as many of these parts as it can lose, or `None` when that is none.
    fn without(&self, parts: Range<usize>) -> Option<Self>;
    /// The same input with lower ids, if there is one.
    fn renumbered(&self) -> Option<Self> {
        None
    }
}

/// How a smaller input fared.
pub enum Trial {
    StillFails,
    Passes,
    OutOfTime,
}

/// Up to this many parts, every removal is tried.
const THOROUGH: usize = 200;
/// Above it, this many removals in a row may pass before smaller ones are tried. Failures that large
/// tend to depend on size alone, so one removal is as good as another.
const PATIENCE: usize = 4;

/// Returns the smallest input found, and whether it is minimal: no single part can go.
pub fn shrink<T: Shrink>(mut input: T, mut trial: impl FnMut(&T) -> Trial) -> (T, bool) {
    let mut chunk = input.parts().div_ceil(2);
    let mut gained_in_round = false;
    loop {
        let (mut start, mut misses) = (0, 0);
        while start < input.parts() && (input.parts() <= THOROUGH || misses < PATIENCE) {
            let smaller = input.without(start..input.parts().min(start + chunk));
            match smaller.map(|smaller| (trial(&smaller), smaller)) {
                Some((Trial::OutOfTime, _)) => return (input, false),
                Some((Trial::StillFails, smaller)) => (input, misses, gained_in_round) = (smaller, 0, true),
                // Short runs are tried at every offset, so that they line up with whole ballots.
                _ => (start, misses) = (start + if chunk > 3 { chunk } else { 1 }, misses + 1),
            }
        }
        chunk = match chunk {
            5.. => chunk.div_ceil(2),
            2.. => chunk - 1,
            _ if gained_in_round && input.parts() <= THOROUGH => {
                gained_in_round = false;
                3
            }
            _ => break,
        };
    }
    let is_minimal = input.parts() <= THOROUGH;
    let renumbered = input.renumbered().filter(|lower| matches!(trial(lower), Trial::StillFails));
    (renumbered.unwrap_or(input), is_minimal)
}
