//! Finds which files a source opens, and what the system refuses it, by running it in a way that tells.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path};
use std::process::Command;

use anyhow::{Result, ensure};

use super::{Build, Language};

/// Where `observe.h` and `observe.py` write a line for each file: `r` or `w`, and its name.
const LOG: &str = "opened.log";
/// Where `refusals.py` writes a line for each refusal.
const REFUSALS: &str = "refused.log";
const JAVA_EXCEPTIONS: [&str; 2] = ["java.io.FileNotFoundException: ", "java.nio.file.NoSuchFileException: "];

#[derive(Clone)]
pub struct Opened {
    pub name: String,
    pub is_read: bool,
}

impl Build {
    /// A command that runs the program as `usual` does, and tells what it opens.
    pub fn observed_command(&self, usual: &[OsString]) -> Result<Vec<OsString>> {
        let mut command = usual.to_vec();
        match self.language {
            Language::Native(_) => {
                self.write("observe.h", include_str!("observe.h"))?;
                let program = format!("observed{EXE_SUFFIX}");
                let mut compiler = Command::new(&self.compiled_with[0]);
                compiler.args(&self.compiled_with[1..]).args(["-include", "observe.h", "-o", &program]);
                ensure!(
                    self.run(&mut compiler)?.is_ok(),
                    "{} gives no answer on its standard streams, and which files it opens could not be seen. \
                     Make it read standard input and print",
                    self.source.display()
                );
                command = vec![self.path().join(program).into()];
            }
            Language::Python => command = self.through(usual, "observe.py", include_str!("observe.py"))?,
            // Its exceptions tell.
            Language::Java => {}
        }
        Ok(command)
    }

    /// After a run of that command. Only files in the run's own folder are given.
    pub fn opened(&self, stderr: &str) -> Vec<Opened> {
        let log = fs::read(self.path().join(LOG)).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let logged =
            log.lines().filter_map(|line| line.split_once(' ')).map(|(how, name)| (name, how == "r"));
        let thrown = stderr.lines().filter_map(|line| {
            let (_, file) = JAVA_EXCEPTIONS.iter().find_map(|exception| line.split_once(exception))?;
            Some((file.rsplit_once(" (").map_or(file, |(name, _reason)| name), true))
        });
        let files = logged.chain(thrown).map(|(name, is_read)| (name.trim_start_matches("./"), is_read));
        let files = files.filter(|(name, _)| stays_in_the_folder(name));
        files.map(|(name, is_read)| Opened { name: name.into(), is_read }).collect()
    }

    /// For Python, a command that runs the program as `usual` does, and tells what the system refuses it.
    pub fn refusals_command(&self, usual: &[OsString]) -> Result<Option<Vec<OsString>>> {
        let command = || self.through(usual, "refusals.py", include_str!("refusals.py"));
        matches!(self.language, Language::Python).then(command).transpose()
    }

    /// The first, after a run of that command.
    pub fn refusal(&self) -> Option<String> {
        Some(fs::read_to_string(self.path().join(REFUSALS)).ok()?.lines().next()?.into())
    }

    /// Puts a script before the program in a Python command.
    fn through(&self, usual: &[OsString], name: &str, script: &str) -> Result<Vec<OsString>> {
        let mut command = usual.to_vec();
        command.insert(command.len() - 1, self.write(name, script)?.into());
        Ok(command)
    }
}

fn stays_in_the_folder(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    let is_device =
        cfg!(windows) && ["con", "conin$", "conout$", "nul", "prn", "aux"].contains(&stem.as_str());
    !name.is_empty()
        && !is_device
        && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

#[test]
fn no_name_leads_out_of_the_folder() {
    assert!(!["../a.in", "/tmp/a.in", "a/../../a.in", ""].into_iter().any(stays_in_the_folder));
    assert!(stays_in_the_folder("data/1.txt"));
}
