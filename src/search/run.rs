//! What passes between the search and whoever runs the program.

use std::time::Duration;

use super::Files;

const MIB: u64 = 1 << 20;

/// What one run may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// The judge's limit on CPU time.
    pub time: Duration,
    /// A run fails only past this, since machines differ.
    pub too_slow: Duration,
    /// A small input gets this long, beyond what others have taken. Twenty cases that need more are far too slow.
    pub endless: Duration,
    /// By the clock: how long a failure is shrunk.
    pub shrinking: Duration,
    /// In bytes.
    pub memory: u64,
    /// The runner counts work, and so has a time that is the same on every run, but rough.
    pub is_estimated: bool,
}

impl Limits {
    pub const TREE: Self = Self::new(Duration::from_secs(1), 512 * MIB);
    pub const VOTE: Self =
        Self { endless: Duration::from_secs(2), ..Self::new(Duration::from_secs(6), 256 * MIB) };

    pub const fn new(time: Duration, memory: u64) -> Self {
        let too_slow = time.saturating_mul(2);
        Self {
            time,
            too_slow,
            endless: too_slow,
            shrinking: Duration::from_secs(20),
            memory,
            is_estimated: false,
        }
    }

    /// For a runner that counts work. A run must be further over to fail, and one near a limit is not judged.
    pub fn estimated(self) -> Self {
        // Someone is watching, so it also shrinks for less long.
        Self { too_slow: 4 * self.time, shrinking: Duration::from_secs(6), is_estimated: true, ..self }
    }

    pub fn is_near_time(&self, time: Duration) -> bool {
        self.is_estimated && time > self.time
    }

    /// Such a runner's pointers take half the room.
    pub fn is_near_memory(&self, memory: u64) -> bool {
        self.is_estimated && 2 * memory > self.memory
    }
}

/// A run that the search asks for.
pub struct Trial {
    pub input: String,
    /// The CPU time after which the run is stopped.
    pub cutoff: Duration,
    /// Each file that the program opens to read holds the input.
    pub has_files: bool,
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
    /// Whether the program read any of its standard input.
    pub has_read: bool,
    pub files: Files,
    /// Whatever else the runner wants to tell of a failure.
    pub trace: T,
}
