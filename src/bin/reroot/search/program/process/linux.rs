//! What /proc tells of running processes.

use std::fmt::Display;
use std::fs;
use std::time::Duration;

use libc::pid_t;

use super::Usage;

/// The unit of times in /proc, whatever the kernel's own is.
const TICK: Duration = Duration::from_millis(10);
/// The kernel's counts of pages are approximate.
const PEAK_SLACK: u64 = 8 << 20;

pub fn members(group: pid_t) -> Vec<pid_t> {
    // SAFETY: no memory is involved.
    ids_in("/proc").filter(|&process| unsafe { libc::getpgid(process) } == group).collect()
}

/// With the time of the children that it has waited for.
pub fn usage(process: pid_t) -> Option<Usage> {
    let ticks = stat(process)?
        .split(' ')
        .skip(11)
        .take(4)
        .map(|ticks| ticks.parse::<u32>().ok())
        .sum::<Option<u32>>();
    Some(Usage { time: TICK * ticks?, memory: peak(process).unwrap_or(0) })
}

/// Waiting for a busy disk counts too.
pub fn wants_a_core(process: pid_t) -> bool {
    ids_in(&format!("/proc/{process}/task"))
        .filter_map(|thread| stat(format_args!("{process}/task/{thread}")))
        .any(|stat| stat.starts_with(['R', 'D']))
}

/// A child's `ru_maxrss` starts at its parent's peak, so it tells something only above ours. Below that,
/// the last measure of the running program stands.
pub fn final_peak(max_rss: u64) -> u64 {
    let bytes = max_rss << 10;
    if bytes > peak("self").unwrap_or(0) + PEAK_SLACK { bytes } else { 0 }
}

fn peak(process: impl Display) -> Option<u64> {
    let status = read(format!("/proc/{process}/status"))?;
    let kibibytes: u64 = status.split_once("\nVmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

/// The fields from the state on. The name before them may hold anything.
fn stat(process: impl Display) -> Option<String> {
    Some(read(format!("/proc/{process}/stat"))?.rsplit_once(") ")?.1.into())
}

/// A program's name is cut to 15 bytes, perhaps within a character.
fn read(path: String) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into())
}

fn ids_in(folder: &str) -> impl Iterator<Item = pid_t> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}
