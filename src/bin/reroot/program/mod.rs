//! Builds the contestant's program, and runs it as a judge would.

mod build;
mod folder;
mod process;
mod streams;
mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reroot::search::{Ending, Run, Trial};

use build::Build;
use folder::Folder;
use process::Group;
use streams::{InputFile, OutputFile, Stderr};

/// Enough for any program to start and reach its first read.
const PROBE_CUTOFF: Duration = Duration::from_secs(1);
const JAVA_OUT_OF_HEAP: &str = "java.lang.OutOfMemoryError: Java heap space";

/// What stops every run, whatever its trial.
pub struct Bounds {
    /// The limit, in bytes.
    pub memory: u64,
    /// By the clock.
    pub timeout: Option<Duration>,
}

impl Bounds {
    /// As deep as the memory limit, within reason: each thread reserves as much again.
    fn stack(&self) -> u64 {
        self.memory.clamp(8 << 20, 1 << 30)
    }
}

/// What the report needs of a run, and the search does not.
pub struct Trace {
    /// The exit status or the signal, in plain words.
    pub exit: String,
    /// Only its head and its tail.
    pub stderr: String,
    /// The files through which a source was fed and read back.
    pub files: Vec<String>,
}

pub struct Program {
    command: Vec<OsString>,
    bounds: Bounds,
    build: Option<Build>,
    /// Whether it reads its standard input when it finds no file, once that is known.
    reads_stdin: OnceLock<bool>,
}

impl Program {
    pub fn command(mut command: Vec<OsString>, bounds: Bounds) -> Result<Self> {
        ensure!(!command.is_empty(), "there is no program after --");
        build::java::fit_to_limits(&mut command, &bounds);
        process::set_inherited_limits(bounds.stack());
        Ok(Self { command, bounds, build: None, reads_stdin: OnceLock::new() })
    }

    pub fn build(source: &Path, bounds: Bounds) -> Result<Self> {
        let (command, build) = build::build(source, &bounds)?;
        Ok(Self { build: Some(build), ..Self::command(command, bounds)? })
    }

    /// `None` when `is_cancelled` turned true, and an error when the launch failed.
    pub fn run(&self, trial: &Trial, is_cancelled: impl Fn() -> bool) -> Result<Option<Run<Trace>>> {
        let names = self.build.as_ref().map_or(&[][..], |build| &build.file_names);
        // Many programs turn to a file, and to debugging, only where they find one. A judge has none.
        if !names.is_empty() && self.reads_stdin.get().is_none() {
            let probe = Trial { input: trial.input.clone(), cutoff: PROBE_CUTOFF };
            let Some(run) = self.launch(&probe, &[], &is_cancelled)? else { return Ok(None) };
            // One that only waits for a key at its end reads too, but has no answer to give.
            let has_answered = run.output.iter().any(|byte| (b'1'..=b'9').contains(byte));
            self.reads_stdin.get_or_init(|| run.has_read && has_answered);
        }
        self.launch(trial, if self.reads_stdin.get() == Some(&true) { &[] } else { names }, &is_cancelled)
    }

    fn launch(
        &self,
        trial: &Trial,
        feed_through: &[String],
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Option<Run<Trace>>> {
        const NO_ROOM: &str = "cannot write a temporary file";
        let stdin = InputFile::new(&trial.input).context(NO_ROOM)?;
        let stdout = OutputFile::new().context(NO_ROOM)?;
        let (stderr, stderr_pipe) = Stderr::start()?;
        let folder = self.build.as_ref().map(|build| Folder::new(build.path(), feed_through, &trial.input));
        let folder = folder.transpose().context(NO_ROOM)?;

        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin.share()?).stdout(stdout.share()?).stderr(stderr_pipe);
        if let Some(folder) = &folder {
            command.current_dir(folder.path()).env("ONLINE_JUDGE", "true");
        }
        let mut group = Group::spawn(command).with_context(|| self.cannot_run())?;

        let most = trial.most_output();
        let is_flooded = || stdout.len() > most as u64 || folder.as_ref().is_some_and(Folder::is_flooded);
        let ending = watch::until_it_ends(&mut group, &self.bounds, trial.cutoff, is_flooded, is_cancelled)?;
        let Some(mut ending) = ending else {
            return Ok(None);
        };
        let (status, usage) = group.end()?;

        let (mut output, mut has_read) = (stdout.read(most)?, stdin.was_read());
        let mut files = Vec::new();
        if let Some(folder) = &folder {
            files = folder.files_read();
            let answer = folder.answer(has_read, &output, most);
            has_read |= !files.is_empty();
            if let Some((name, bytes)) = answer {
                files.push(name);
                output = bytes;
            }
        }
        let mut stderr = stderr.finish();
        if let Some(build) = &self.build {
            stderr = build.with_real_name(&stderr);
        }
        if output.len() > most {
            ending = Ending::Flooded;
        } else if stderr.contains(JAVA_OUT_OF_HEAP) {
            ending = Ending::OutOfMemory;
        }
        let trace = Trace { exit: process::describe(status), stderr, files };
        Ok(Some(Run { ending, output, time: usage.time, memory: usage.memory, has_read, trace }))
    }

    fn cannot_run(&self) -> String {
        let advice = if self.build.is_some() {
            "an antivirus, or a temporary folder that allows no programs, may be in the way"
        } else if build::is_source(Path::new(&self.command[0])) {
            "to have a source built, give it without --"
        } else {
            "there is no shell: write ./name for a program here, and do not quote a whole command"
        };
        format!("cannot run “{}” ({advice})", self.command[0].display())
    }
}
