//! Runs the program under test once, then kills its whole process group.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// How much of standard error is kept, from its end.
const STDERR_KEPT: usize = 4096;
/// How long to wait for the pipes to close, in case a process that left the group holds them.
const PIPE_GRACE: Duration = Duration::from_millis(500);

pub struct Program {
    pub command: Vec<OsString>,
    pub timeout: Duration,
    /// Set by Ctrl-C, which does not reach the program's own process group.
    pub interrupted: Arc<AtomicBool>,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Interrupted,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

impl Program {
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub fn run(&self, input: &str) -> Result<Run> {
        // No right answer is longer than its input.
        let flood = 2 * input.len() + (1 << 20);
        let mut child = self.spawn(input)?;
        let started = Instant::now();
        let stdout = Capture::start(child.0.stdout().take(), move |bytes| bytes.len() <= flood);
        let stderr = Capture::start(child.0.stderr().take(), |bytes| {
            bytes.drain(..bytes.len().saturating_sub(STDERR_KEPT));
            true
        });
        let is_flooded = || stdout.with(|bytes| bytes.len() > flood);

        let mut ending = loop {
            if self.is_interrupted() {
                break Ending::Interrupted;
            } else if let Some(status) = child.0.inner_mut().try_wait()? {
                break Ending::Exited(status);
            } else if is_flooded() {
                break Ending::Flooded;
            } else if started.elapsed() > self.timeout {
                break Ending::TimedOut;
            }
            pause(started);
        };
        let time = started.elapsed();
        drop(child);

        let killed = Instant::now();
        while !(stdout.reader.is_finished() && stderr.reader.is_finished()) && killed.elapsed() < PIPE_GRACE {
            pause(killed);
        }
        // Closing the pipe on a flood may have ended the program first.
        if is_flooded() {
            ending = Ending::Flooded;
        }
        Ok(Run { ending, stdout: stdout.with(std::mem::take), stderr: stderr.with(std::mem::take), time })
    }

    fn spawn(&self, input: &str) -> Result<Group> {
        // A file, as on a judge: it cannot block us when the program never reads it.
        let mut stdin = tempfile::tempfile().context("cannot make a temporary file")?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;

        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn().with_context(|| format!("cannot run “{}” (there is no shell: write ./name for a program here, and do not quote a whole command)", self.command[0].display()))?;
        Ok(Group(child))
    }
}

/// Short at first, since most runs take a millisecond.
fn pause(since: Instant) {
    thread::sleep((since.elapsed() / 8).clamp(Duration::from_micros(50), Duration::from_millis(5)));
}

/// The program and all that it started, killed when dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Killing fails when they are all gone already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// A pipe, read on a thread of its own so that the program never blocks on it.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<io::Result<()>>,
}

impl Capture {
    /// `keep` sees the bytes after every read, may trim them, and says whether to read on.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        keep: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> Self {
        let mut pipe = pipe.expect("the stream was piped");
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            loop {
                let length = pipe.read(&mut chunk)?;
                let mut bytes = shared.lock().expect("no holder of the lock panics");
                bytes.extend_from_slice(&chunk[..length]);
                if length == 0 || !keep(&mut bytes) {
                    return Ok(());
                }
            }
        });
        Self { bytes, reader }
    }

    fn with<T>(&self, use_bytes: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        use_bytes(&mut self.bytes.lock().expect("no holder of the lock panics"))
    }
}
