//! A program's standard streams. Two are files, as on a judge, so that neither side waits for the other.

use std::fs::{File, FileTimes, Metadata};
use std::io::{self, PipeWriter, Read, Seek, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, SystemTime};

/// How much of standard error is kept at each end.
const BYTES_KEPT: usize = 2048;
const LINES_KEPT: usize = 15;
/// How long to wait for the pipe to close, in case a process that left the group holds it.
const PIPE_GRACE: Duration = Duration::from_secs(2);

/// Given to an input file as its times, so that any later read or write shows.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

pub fn fill(mut file: &File, input: &str) -> io::Result<()> {
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    file.set_times(FileTimes::new().set_accessed(long_ago()).set_modified(long_ago()))
}

/// On Windows the time tells nothing: a read may be recorded an hour late, or be an antivirus's.
pub fn was_accessed(file: &Metadata) -> bool {
    !cfg!(windows) && file.accessed().is_ok_and(|time| time > long_ago())
}

pub fn was_written(file: &Metadata) -> bool {
    file.modified().is_ok_and(|time| time > long_ago())
}

/// Reads one byte more than `most`, if there is one, so that a flood shows.
pub fn read_at_most(file: &File, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct InputFile(File);

impl InputFile {
    pub fn new(input: &str) -> io::Result<Self> {
        let file = tempfile::tempfile()?;
        fill(&file, input)?;
        Ok(Self(file))
    }

    pub fn share(&self) -> io::Result<File> {
        self.0.try_clone()
    }

    /// Mapping the file, or opening /dev/stdin, leaves our position alone.
    pub fn was_read(&self) -> bool {
        (&self.0).stream_position().is_ok_and(|position| position > 0)
            || self.0.metadata().is_ok_and(|file| was_accessed(&file))
    }
}

pub struct OutputFile(File);

impl OutputFile {
    pub fn new() -> io::Result<Self> {
        tempfile::tempfile().map(Self)
    }

    pub fn share(&self) -> io::Result<File> {
        self.0.try_clone()
    }

    pub fn len(&self) -> u64 {
        self.0.metadata().map_or(0, |file| file.len())
    }

    pub fn read(mut self, most: usize) -> io::Result<Vec<u8>> {
        self.0.rewind()?;
        read_at_most(&self.0, most)
    }
}

/// A pipe, since a judge lets a program write any amount here.
pub struct Stderr {
    ends: Arc<Mutex<Ends>>,
    closed: Receiver<()>,
}

impl Stderr {
    pub fn start() -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let (while_open, closed) = mpsc::channel();
        let ends = Arc::new(Mutex::new(Ends::default()));
        let shared = Arc::clone(&ends);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                shared.lock().expect("no holder of the lock panics").push(&chunk[..length]);
            }
            drop(while_open);
        })?;
        Ok((Self { ends, closed }, writer))
    }

    pub fn finish(self) -> String {
        let _ = self.closed.recv_timeout(PIPE_GRACE);
        self.ends.lock().expect("no holder of the lock panics").text()
    }
}

/// Java names an error on its first line, and Python on its last.
#[derive(Default)]
struct Ends {
    bytes: Vec<u8>,
    has_gap: bool,
}

impl Ends {
    fn push(&mut self, chunk: &[u8]) {
        self.bytes.extend_from_slice(chunk);
        if self.bytes.len() > 2 * BYTES_KEPT {
            self.bytes.drain(BYTES_KEPT..self.bytes.len() - BYTES_KEPT);
            self.has_gap = true;
        }
    }

    fn text(&self) -> String {
        let whole = String::from_utf8_lossy(&self.bytes);
        let [head, tail] = if self.has_gap {
            [&self.bytes[..BYTES_KEPT], &self.bytes[BYTES_KEPT..]].map(String::from_utf8_lossy)
        } else if whole.lines().count() > 2 * LINES_KEPT {
            [whole.clone(), whole]
        } else {
            return whole.into();
        };
        let head: Vec<_> = head.lines().take(LINES_KEPT).collect();
        let tail: Vec<_> = tail.lines().collect();
        [&head[..], &["[… the middle is left out …]"], &tail[tail.len().saturating_sub(LINES_KEPT)..]]
            .concat()
            .join("\n")
    }
}
