//! A process group. One that leaves it, as with `setsid`, is not followed.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use libc::{c_int, pid_t};

use super::Usage;
use super::guard::GUARD;
#[cfg(not(target_os = "macos"))]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;

/// Listing the members costs more than a small run does.
const LISTING_PAUSE: Duration = Duration::from_millis(20);
/// A crash must leave no core dump. Linux pipes one to a handler under any limit but 1, which is too small for a file.
/// Under a hard limit of 0 that cannot be asked for, and a handler may get one.
const CORE_LIMIT: u64 = if cfg!(target_os = "linux") { 1 } else { 0 };

/// Set on this process, because setting them in each child would take a slow `fork`.
pub fn set_inherited_limits(stack: u64) {
    for (resource, wanted) in [(libc::RLIMIT_STACK, stack), (libc::RLIMIT_CORE, CORE_LIMIT)] {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a pointer to a live `rlimit`.
        unsafe {
            if libc::getrlimit(resource, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                libc::setrlimit(resource, &limit);
            }
        }
    }
}

/// Killed when dropped, or when this process ends in any way.
pub struct Group {
    leader: pid_t,
    members: Vec<pid_t>,
    listed: Instant,
    usage: Usage,
    status: Option<ExitStatus>,
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // Started first, so that it hears of the group at once.
        let guard = &*GUARD;
        let leader = command.process_group(0).spawn()?.id() as pid_t;
        guard.update(|groups| groups.push(leader));
        Ok(Self {
            leader,
            members: vec![leader],
            listed: Instant::now(),
            usage: Usage::default(),
            status: None,
        })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.reap(libc::WNOHANG)?;
        Ok(self.status)
    }

    pub fn measure(&mut self) -> Usage {
        if self.listed.elapsed() > LISTING_PAUSE {
            (self.members, self.listed) = (system::members(self.leader), Instant::now());
        }
        let each = self.members.iter().filter_map(|&member| system::usage(member));
        self.usage = self.usage.max(each.fold(Usage::default(), Usage::plus));
        self.usage
    }

    pub fn wants_a_core(&self) -> bool {
        self.members.iter().any(|&member| system::wants_a_core(member))
    }

    pub fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        Ok((self.stop_leader()?, self.usage))
    }

    fn stop_leader(&mut self) -> io::Result<ExitStatus> {
        loop {
            if let Some(status) = self.status {
                return Ok(status);
            }
            // SAFETY: no memory is involved, and the id is our child's until it is reaped.
            unsafe { libc::kill(self.leader, libc::SIGKILL) };
            self.reap(0)?;
        }
    }

    /// `Child::wait` would throw away the exact usage that comes with the status.
    fn reap(&mut self, flags: c_int) -> io::Result<()> {
        // SAFETY: `rusage` holds only numbers.
        let (mut status, mut used) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        // SAFETY: both pointers are to live values of the right types.
        match unsafe { libc::wait4(self.leader, &mut status, flags, &mut used) } {
            0 => {}
            -1 => match io::Error::last_os_error() {
                error if error.kind() == io::ErrorKind::Interrupted => {}
                error => return Err(error),
            },
            _ => {
                let duration =
                    |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
                let time = duration(used.ru_utime) + duration(used.ru_stime);
                self.usage =
                    self.usage.max(Usage { time, memory: system::final_peak(used.ru_maxrss as u64) });
                self.status = Some(ExitStatus::from_raw(status));
            }
        }
        Ok(())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // SAFETY: no memory is involved. It fails when they are all gone already.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
        GUARD.update(|groups| groups.retain(|&group| group != self.leader));
        let _ = self.stop_leader();
    }
}

pub fn describe(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else { return format!("exit status {}", status.code().unwrap_or(0)) };
    let name = match signal {
        libc::SIGSEGV => ", SIGSEGV",
        libc::SIGBUS => ", SIGBUS",
        libc::SIGABRT => ", SIGABRT",
        libc::SIGFPE => ", SIGFPE",
        libc::SIGILL => ", SIGILL",
        libc::SIGTRAP => ", SIGTRAP",
        libc::SIGKILL => ", SIGKILL",
        libc::SIGTERM => ", SIGTERM",
        _ => "",
    };
    format!("signal {signal}{name}")
}
