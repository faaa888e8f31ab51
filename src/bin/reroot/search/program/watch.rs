//! Decides when a running program must be stopped.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use reroot::search::Ending;

use super::Bounds;
use super::process::Group;

const LONGEST_SLEEP: Duration = Duration::from_secs(5);
/// Systems count CPU time in ticks of up to 16 ms, so a shorter span would tell nothing.
const SPAN: Duration = Duration::from_millis(50);

/// `None` when it was cancelled.
pub fn until_it_ends(
    group: &mut Group,
    bounds: &Bounds,
    cutoff: Duration,
    is_flooded: impl Fn() -> bool,
    is_cancelled: impl Fn() -> bool,
) -> io::Result<Option<Ending>> {
    let started = Instant::now();
    let mut sleep = Sleep { total: Duration::ZERO, looked: started, worked: Duration::ZERO };
    // Room past the limit lets the report say how much a program needs.
    let most_memory = bounds.memory + bounds.memory / 2;
    loop {
        // Short at first, since most runs take a millisecond.
        thread::sleep((started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(4)));
        let status = group.try_wait()?;
        if is_cancelled() {
            return Ok(None);
        } else if let Some(status) = status {
            return Ok(Some(if status.success() { Ending::Finished } else { Ending::Crashed }));
        }
        let usage = group.measure();
        let is_late =
            usage.time > cutoff || bounds.timeout.is_some_and(|timeout| started.elapsed() > timeout);
        return Ok(Some(if usage.memory > most_memory {
            Ending::OutOfMemory
        } else if is_flooded() {
            Ending::Flooded
        } else if is_late {
            Ending::Stopped
        } else if bounds.timeout.is_none() && sleep.so_far(group, usage.time) > LONGEST_SLEEP {
            Ending::Asleep
        } else {
            continue;
        }));
    }
}

/// The time for which a program has neither worked nor queued for a core.
struct Sleep {
    total: Duration,
    looked: Instant,
    /// The CPU time at the last look.
    worked: Duration,
}

impl Sleep {
    fn so_far(&mut self, group: &Group, worked: Duration) -> Duration {
        let span = self.looked.elapsed();
        if span >= SPAN {
            // One look cannot speak for a long span, in which the machine itself may have slept.
            let idle = span.min(4 * SPAN).saturating_sub(worked - self.worked);
            if idle > SPAN / 2 && !group.wants_a_core() {
                self.total += idle;
            }
            (self.looked, self.worked) = (Instant::now(), worked);
        }
        self.total
    }
}
