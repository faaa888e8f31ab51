//! Builds the contestant's program, and runs it as a judge would.

mod build;
mod folder;
mod process;
mod streams;
mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reroot::search::{Ending, Failure, PROBE, Run, Trial};

use build::{Build, Opened};
use folder::Folder;
use process::Group;
use streams::{InputFile, OutputFile, Stderr};

const MOST_FILES: usize = 8;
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
    /// The files that a source read and wrote.
    pub files: Vec<String>,
}

pub struct Program {
    command: Vec<OsString>,
    bounds: Bounds,
    build: Option<Build>,
    /// The files that it opens, once they have been needed.
    opened: Mutex<Option<Vec<Opened>>>,
}

impl Program {
    pub fn command(mut command: Vec<OsString>, bounds: Bounds) -> Result<Self> {
        ensure!(!command.is_empty(), "there is no program after --");
        build::java::fit_to_limits(&mut command, &bounds);
        process::set_inherited_limits(bounds.stack());
        Ok(Self { command, bounds, build: None, opened: Mutex::default() })
    }

    pub fn build(source: &Path, bounds: Bounds) -> Result<Self> {
        let (command, build) = build::build(source, &bounds)?;
        Ok(Self { build: Some(build), ..Self::command(command, bounds)? })
    }

    /// `None` when `is_cancelled` turned true, and an error when the launch failed.
    pub fn run(&self, trial: &Trial, is_cancelled: impl Fn() -> bool) -> Result<Option<Run<Trace>>> {
        let mut opened = Vec::new();
        if let Some(build) = self.build.as_ref().filter(|_| trial.has_files) {
            let mut known = self.opened.lock().expect("a run does not panic");
            if known.is_none() {
                *known = self.observe(build, trial, &is_cancelled)?;
            }
            let Some(known) = known.as_ref() else { return Ok(None) };
            opened.clone_from(known);
        }
        self.launch(&self.command, trial, &opened, &is_cancelled)
    }

    /// Runs an input that failed once more, to see whether this system refuses the program what a judge grants.
    pub fn refusal(
        &self,
        failure: &Failure<Trace>,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Option<String>> {
        let Some(build) = &self.build else { return Ok(None) };
        let Some(command) = build.refusals_command(&self.command)? else { return Ok(None) };
        let trial =
            Trial { input: failure.input.to_string(), cutoff: failure.run.time + PROBE, has_files: true };
        let opened = self.opened.lock().expect("a run does not panic").clone().unwrap_or_default();
        self.launch(&command, &trial, &opened, &is_cancelled)?;
        Ok(build.refusal())
    }

    /// What a judge may refuse in the source, however right it is.
    pub fn notes(&self) -> Vec<String> {
        self.build.as_ref().and_then(|build| build.luogu_notes().ok()).unwrap_or_default()
    }

    /// Runs the program until it opens no new file. It may stop at the first that it does not find.
    fn observe(
        &self,
        build: &Build,
        trial: &Trial,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Option<Vec<Opened>>> {
        let command = build.observed_command(&self.command)?;
        let trial = Trial { input: trial.input.clone(), cutoff: PROBE, has_files: true };
        let mut opened = Vec::new();
        loop {
            let Some(run) = self.launch(&command, &trial, &opened, is_cancelled)? else { return Ok(None) };
            let known = opened.len();
            for file in build.opened(&run.trace.stderr) {
                if opened.len() < MOST_FILES && opened.iter().all(|other| other.name != file.name) {
                    opened.push(file);
                }
            }
            if opened.len() == known {
                return Ok(Some(opened));
            }
        }
    }

    fn launch(
        &self,
        words: &[OsString],
        trial: &Trial,
        opened: &[Opened],
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Option<Run<Trace>>> {
        const NO_ROOM: &str = "cannot write a temporary file";
        let stdin = InputFile::new(&trial.input).context(NO_ROOM)?;
        let stdout = OutputFile::new().context(NO_ROOM)?;
        let (stderr, stderr_pipe) = Stderr::start()?;
        let folder = self.build.as_ref().map(|build| Folder::new(build.path(), opened, &trial.input));
        let folder = folder.transpose().context(NO_ROOM)?;

        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(stdin.share()?).stdout(stdout.share()?).stderr(stderr_pipe);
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

        let (output, has_read) = (stdout.read(most)?, stdin.was_read());
        let (names, files) = folder.map(|folder| folder.used(most)).unwrap_or_default();
        let mut stderr = stderr.finish();
        if let Some(build) = &self.build {
            stderr = build.with_real_name(&stderr);
        }
        if output.len() > most {
            ending = Ending::Flooded;
        } else if stderr.contains(JAVA_OUT_OF_HEAP) {
            ending = Ending::OutOfMemory;
        }
        let trace = Trace { exit: process::describe(status), stderr, files: names };
        Ok(Some(Run { ending, output, time: usage.time, memory: usage.memory, has_read, files, trace }))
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
