//! The command line, run as users run it.

mod commands;
mod count;
#[cfg(target_os = "linux")]
mod memory;
mod programs;
mod stress;
mod view;

use std::io::Write;
use std::process::{Command, Output, Stdio};

struct Outcome {
    code: i32,
    stdout: String,
    stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reroot"));
    command.args(args).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"));
    command.env("TMPDIR", env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn reroot(args: &[&str], stdin: &str) -> Outcome {
    let mut child = command(args).spawn().unwrap();
    // A command that refuses its arguments never reads.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
    child.wait_with_output().unwrap().into()
}

#[track_caller]
fn assert_says(outcome: &Outcome, code: i32, words: &str) {
    assert!(outcome.code == code && outcome.stderr.contains(words), "{}", outcome.stderr);
}

/// Each file in a folder of `tests/cases` that has the given ending: its problem, and its path.
fn cases(folder: &str, ending: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(format!("{}/tests/cases/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let found: Vec<_> = names
        .filter(|name| name.ends_with(ending))
        .map(|name| (name[..4].into(), format!("{folder}/{name}")))
        .collect();
    assert!(!found.is_empty());
    found
}
