//! Builds a copy of a source in a scratch folder. Like a judge, it takes the one file and nothing beside it.

pub mod java;
mod luogu;
mod native;
mod observe;
mod python;

pub use observe::Opened;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use regex_lite::Regex;
use tempfile::TempDir;

use super::Bounds;

/// Later errors mostly follow from the first.
const ERROR_LINES: usize = 15;
const ERROR_WIDTH: usize = 300;

#[derive(Clone, Copy)]
enum Language {
    Native(&'static native::Language),
    Python,
    Java,
}

impl Language {
    fn of(source: &Path) -> Option<Self> {
        Some(match source.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "cpp" | "cc" | "cxx" => Self::Native(&native::CPP),
            "c" => Self::Native(&native::C),
            "py" => Self::Python,
            "java" => Self::Java,
            _ => return None,
        })
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// Removed when dropped.
pub struct Build {
    folder: TempDir,
    source: PathBuf,
    /// The name of the source's copy, which is plain enough for any compiler.
    copy: String,
    language: Language,
    /// The compiler and the arguments with which C or C++ compiled.
    compiled_with: Vec<OsString>,
}

/// Also returns the command that runs the program, from a folder within the build's.
pub fn build(source: &Path, bounds: &Bounds) -> Result<(Vec<OsString>, Build)> {
    let name = source.display();
    let Some(language) = Language::of(source) else {
        let here = if source.is_file() && source.parent() == Some(Path::new("")) { "." } else { "" };
        bail!(
            "{name} is not a .cpp, .c, .py or .java file. To test a program that is built already, or one in \
             another language, put its command after --, as in:\n    -- {}",
            Path::new(here).join(source).display()
        );
    };
    let code = decode(&fs::read(source).with_context(|| format!("cannot read {name}"))?);
    ensure!(!code.trim().is_empty(), "{name} is empty. Has it been saved?");

    let parent = std::path::absolute(std::env::temp_dir())?;
    let folder = tempfile::Builder::new().prefix("reroot-build-").tempdir_in(parent);
    let folder = folder.context("cannot make a temporary folder")?;
    let mut build =
        Build { folder, source: source.into(), copy: String::new(), language, compiled_with: Vec::new() };
    let command = match language {
        Language::Native(language) => native::build(&mut build, &code, language, bounds),
        Language::Python => python::build(&mut build, &code),
        Language::Java => java::build(&mut build, &code),
    }?;
    Ok((command, build))
}

impl Build {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Puts the source's name in place of its copy's.
    pub fn with_real_name(&self, text: &str) -> String {
        text.replace(&*self.path().join(&self.copy).to_string_lossy(), &self.source.to_string_lossy())
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().expect("it is in the folder"))?;
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    fn write_copy(&mut self, name: String, code: &str) -> Result<PathBuf> {
        self.copy = name;
        self.write(&self.copy, code)
    }

    /// Runs a compiler in the folder. Returns what it printed, or else its complaint.
    fn run(&self, compiler: &mut Command) -> Result<Result<String, String>> {
        let output = compiler.current_dir(self.path()).output();
        let output = output.with_context(|| format!("cannot run {}", compiler.get_program().display()))?;
        // Ctrl-C reaches the compiler too, which must not then be tried another way.
        ensure!(
            output.status.code().is_some_and(|code| code >= 0),
            "the compiler was stopped ({})",
            output.status
        );
        Ok(if output.status.success() {
            Ok(decode(&output.stdout))
        } else {
            Err(decode(&[output.stderr, output.stdout].concat()))
        })
    }

    fn does_not_compile(&self, complaint: &str) -> anyhow::Error {
        let name = self.source.to_string_lossy();
        let mut text = format!("{name} does not compile:");
        for line in complaint.replace(&self.copy, &name).lines().take(ERROR_LINES) {
            text += "\n    ";
            text.extend(line.chars().filter(|&c| c == '\t' || !c.is_control()).take(ERROR_WIDTH));
        }
        if complaint.lines().count() > ERROR_LINES {
            text += "\n    …";
        }
        anyhow!(text)
    }
}

/// UTF-8, or UTF-16 after a byte-order mark, or else GBK. Comments in another legacy encoding come out
/// garbled, but end where they did.
fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::GBK };
    encoding.decode(bytes).0.into()
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The advice that fits this system.
fn how_to_install(windows: &str, macos: &str, debian_package: &str) -> String {
    if cfg!(windows) {
        format!("{windows}, then open a new terminal.")
    } else if cfg!(target_os = "macos") {
        format!("Install it with `{macos}`.")
    } else {
        format!("On Debian or Ubuntu, install it with `sudo apt install {debian_package}`.")
    }
}
