//! What libproc tells of running processes.

use std::mem::zeroed;
use std::time::Duration;

use libc::{c_int, pid_t};

use super::Usage;

pub fn members(group: pid_t) -> Vec<pid_t> {
    let mut members = [0; 256];
    // SAFETY: the size is the buffer's own.
    unsafe { libc::proc_listpgrppids(group, members.as_mut_ptr().cast(), size_of_val(&members) as c_int) };
    members.into_iter().filter(|&member| member > 0).collect()
}

/// With the time of the children that it has waited for.
pub fn usage(process: pid_t) -> Option<Usage> {
    // SAFETY: the struct holds only numbers, and is the one that this flavour fills.
    let used = unsafe {
        let mut used: libc::rusage_info_v2 = zeroed();
        (libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V2, (&raw mut used).cast()) == 0).then_some(used)?
    };
    let ticks = used.ri_user_time + used.ri_system_time + used.ri_child_user_time + used.ri_child_system_time;
    Some(Usage { time: duration(ticks), memory: used.ri_resident_size })
}

pub fn wants_a_core(process: pid_t) -> bool {
    // SAFETY: the struct holds only numbers, and the size is its own.
    unsafe {
        let mut task: libc::proc_taskinfo = zeroed();
        let size = size_of_val(&task) as c_int;
        libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        task.pti_numrunning > 0
    }
}

/// Here `ru_maxrss` is in bytes, and is the child's own.
pub fn final_peak(max_rss: u64) -> u64 {
    max_rss
}

/// A tick is a nanosecond only on Intel.
#[allow(deprecated, reason = "libc points to another crate for this one call")]
fn duration(ticks: u64) -> Duration {
    let mut base = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live struct of the right type.
    unsafe { libc::mach_timebase_info(&mut base) };
    Duration::from_nanos(ticks * u64::from(base.numer) / u64::from(base.denom))
}
