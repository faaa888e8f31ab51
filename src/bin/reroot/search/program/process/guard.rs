//! A shell that outlives this process to end its groups, since nothing here runs after a SIGKILL.
//!
//! Linux's signal on a parent's death would miss a program's children, and take a slow `fork` for each run.
//! A SIGKILL still leaves the temporary folder, and may miss a program that starts in that instant.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{LazyLock, Mutex};

use libc::pid_t;

/// Each line lists the groups that are running. The pipe closes however this process ends.
const SCRIPT: &str =
    "while read line; do groups=$line; done; for id in $groups; do kill -s KILL -- -$id; done";

pub static GUARD: LazyLock<Guard> = LazyLock::new(|| {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).env_clear().stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, a signal to ours does not end it too.
    let pipe = shell.process_group(0).spawn().ok().and_then(|shell| shell.stdin);
    Guard { pipe, groups: Mutex::default() }
});

pub struct Guard {
    /// A system with no shell goes unguarded.
    pipe: Option<ChildStdin>,
    groups: Mutex<Vec<pid_t>>,
}

impl Guard {
    pub fn update(&self, change: impl FnOnce(&mut Vec<pid_t>)) {
        let mut groups = self.groups.lock().expect("no holder of the lock panics");
        change(&mut groups);
        let line = String::from_iter(groups.iter().map(|group| format!("{group} "))) + "\n";
        let _ = self.pipe.as_ref().map(|mut pipe| pipe.write_all(line.as_bytes()));
    }
}
