//! What passes between the search and whoever runs the program.

use std::time::Duration;

const MIB: u64 = 1 << 20;

/// What one run may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// The judge's limit on CPU time.
    pub time: Duration,
    /// A run fails only past this, since machines differ.
    pub too_slow: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    pub const TREE: Self = Self::new(Duration::from_secs(1), 512 * MIB);
    pub const VOTE: Self = Self::new(Duration::from_secs(6), 256 * MIB);

    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, too_slow: time.saturating_mul(2), memory }
    }
}

/// A run that the search asks for.
pub struct Trial {
    pub input: String,
    /// The CPU time after which the run is stopped.
    pub cutoff: Duration,
}

impl Trial {
    /// More is a flood: no right answer is longer than its input.
    pub fn most_output(&self) -> usize {
        2 * self.input.len() + MIB as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed,
    /// Still working at the cutoff.
    Stopped,
    /// Stopped while it waited for something.
    Asleep,
    Flooded,
    OutOfMemory,
    /// The runner met a limit of its own, which a judge does not have.
    Unjudged,
}

/// How a trial went.
pub struct Run<T> {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// CPU time.
    pub time: Duration,
    /// The peak, in bytes.
    pub memory: u64,
    /// Whether the program read any of its input.
    pub has_read: bool,
    /// Whatever else the runner wants to tell of a failure.
    pub trace: T,
}
