//! A program with all that it starts, measured and ended as one. Each system has its own `Group`.

#[cfg(unix)]
mod guard;
#[cfg(all(unix, not(target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub use unix::{Group, describe, set_inherited_limits};
#[cfg(windows)]
pub use windows::{Group, describe, set_inherited_limits};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time, of all the processes together.
    pub time: Duration,
    /// The peak of resident bytes in the largest process. A sum would count twice what a fork shares.
    pub memory: u64,
}

impl Usage {
    /// With that of another process.
    fn plus(self, other: Self) -> Self {
        Self { time: self.time + other.time, memory: self.memory.max(other.memory) }
    }

    /// With another measure of the same processes, either of which may have missed something.
    fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}
