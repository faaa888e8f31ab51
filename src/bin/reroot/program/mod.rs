//! Runs the program under test once, then kills its whole process group.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use reroot::search::{Ending, Run, Trial};

/// How much of standard error is kept, from its end.
const STDERR_KEPT: usize = 4096;
/// How long to wait for the pipes to close, in case a process that left the group holds them.
const PIPE_GRACE: Duration = Duration::from_millis(500);

pub struct Bounds {
    pub memory: u64,
    pub timeout: Option<Duration>,
}

pub struct Trace {
    pub ending: String,
    pub stderr: String,
}

pub struct Program {
    command: Vec<OsString>,
    bounds: Bounds,
}

impl Program {
    pub fn command(command: Vec<OsString>, bounds: Bounds) -> Result<Self> {
        Ok(Self { command, bounds })
    }

    pub fn build(source: &Path, _: Bounds) -> Result<Self> {
        anyhow::bail!("cannot build {}", source.display())
    }

    pub fn run(&self, trial: &Trial, is_cancelled: impl Fn() -> bool) -> Result<Option<Run<Trace>>> {
        let (input, flood, mut how) = (&trial.input, trial.most_output(), String::new());
        let mut child = self.spawn(input)?;
        let started = Instant::now();
        let stdout = Capture::start(child.0.stdout().take(), move |bytes| bytes.len() <= flood);
        let stderr = Capture::start(child.0.stderr().take(), |bytes| {
            bytes.drain(..bytes.len().saturating_sub(STDERR_KEPT));
            true
        });
        let is_flooded = || stdout.with(|bytes| bytes.len() > flood);

        let mut ending = loop {
            if is_cancelled() {
                return Ok(None);
            } else if let Some(status) = child.0.inner_mut().try_wait()? {
                how = status.to_string();
                break if status.success() { Ending::Finished } else { Ending::Crashed };
            } else if is_flooded() {
                break Ending::Flooded;
            } else if started.elapsed() > self.bounds.timeout.unwrap_or(trial.cutoff) {
                break Ending::Stopped;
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
        let trace = Trace { ending: how, stderr: stderr.with(|bytes| String::from_utf8_lossy(bytes).into()) };
        Ok(Some(Run {
            ending,
            output: stdout.with(std::mem::take),
            time,
            memory: self.bounds.memory.min(1),
            has_read: true,
            trace,
        }))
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
