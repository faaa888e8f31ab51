//! Decides whether a run failed, and tells how.

use std::fs;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;
use reroot::{Note, Verdict};

use super::program::{Ending, Run};
use crate::args::Problem;
use crate::input::Input;

/// Above this length, a crash or a time-out most likely comes from the input's size.
const LARGE_INPUT: usize = 10_000;

pub enum Kind {
    /// With the verdict and its explanation.
    Wrong(String),
    Crash(ExitStatus),
    TimeOut(Duration),
    Flood,
}

pub struct Failure {
    pub kind: Kind,
    pub input: String,
    run: Run,
}

impl Failure {
    /// `None` when the run was right, or was interrupted.
    pub fn find(problem: Problem, input: String, run: Run, timeout: Duration) -> Result<Option<Self>> {
        let kind = match run.ending {
            Ending::Interrupted => None,
            Ending::TimedOut => Some(Kind::TimeOut(timeout)),
            Ending::Flooded => Some(Kind::Flood),
            Ending::Exited(status) if !status.success() => Some(Kind::Crash(status)),
            Ending::Exited(_) => as_a_judge(&Input::parse(problem, &input)?, &run.stdout).map(Kind::Wrong),
        };
        Ok(kind.map(|kind| Self { kind, input, run }))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.kind) == std::mem::discriminant(&other.kind)
    }

    pub fn describe(&self, problem: Problem) -> Result<String> {
        let is_large = self.input.len() > LARGE_INPUT;
        let mut text = match &self.kind {
            Kind::Wrong(report) => {
                let mut expected = Vec::new();
                Input::parse(problem, &self.input)?.write_answer(&mut expected)?;
                let agreeing = expected.iter().zip(&self.run.stdout).take_while(|(a, b)| a == b).count();
                let [yours, expected] = [&self.run.stdout, &expected].map(|output| excerpt(output, agreeing));
                format!("Wrong answer.\nYour program printed:\n{yours}\nThe answer is:\n{expected}\n{report}")
            }
            Kind::Crash(status) if is_large => format!(
                "Crash ({status}).\nSmall inputs pass, so look for deep recursion or an array that is too short."
            ),
            Kind::Crash(status) => format!("Crash ({status})."),
            Kind::TimeOut(limit) => {
                let advice = if is_large {
                    "Small inputs pass, so it may just be slow; --timeout allows more"
                } else {
                    "Look for a loop that never ends"
                };
                format!("Time-out: still running after {limit:?}.\n{advice}.")
            }
            Kind::Flood => format!("Too much output: stopped after {} bytes.", self.run.stdout.len()),
        };
        if !self.run.stderr.is_empty() {
            text += &format!(
                "\nThe end of its standard error:\n{}",
                indented(&String::from_utf8_lossy(&self.run.stderr))
            );
        }
        Ok(text)
    }

    /// Saves the input and the output in a new folder, and returns the command that draws them.
    pub fn save(&self, problem: Problem) -> Result<String> {
        let folder = tempfile::Builder::new().prefix("reroot-").tempdir()?.keep();
        let save = |name: &str, bytes: &[u8]| -> Result<String> {
            let path = folder.join(name);
            fs::write(&path, bytes)?;
            quoted(&path)
        };
        let mut command =
            format!("reroot view {} {}", problem.name(), save("input.txt", self.input.as_bytes())?);
        if matches!(self.kind, Kind::Wrong(_)) {
            command += &format!(" --answer {}", save("output.txt", &self.run.stdout)?);
        }
        Ok(command)
    }
}

/// The report on a wrong output. Labels and commas, which `check` forgives in a paste, fail on a judge.
fn as_a_judge(input: &Input, output: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(output);
    let report = input.check(&text);
    if report.verdict != Verdict::Correct {
        return Some(report.to_string());
    }
    let sentence = match text.chars().find(|c| !c.is_ascii_digit() && !c.is_ascii_whitespace()) {
        Some(stray) => {
            format!("The ids are right, but a judge accepts only digits and spaces, not {stray:?}.")
        }
        None => report.notes.iter().find(|&&note| note == Note::CasesOnOneLine)?.to_string(),
    };
    Some(format!("{}: {sentence}", Verdict::Malformed))
}

/// The part of an output around a byte offset.
fn excerpt(output: &[u8], around: usize) -> String {
    const REACH: usize = 150;
    let (start, end) = (around.saturating_sub(REACH), output.len().min(around + REACH));
    let text = String::from_utf8_lossy(&output[start..end]);
    let ellipsis = |is_cut| if is_cut { "…" } else { "" };
    indented(&match output {
        [] => "(nothing)".into(),
        _ => format!("{}{text}{}", ellipsis(start > 0), ellipsis(end < output.len())),
    })
}

/// Control characters are replaced, so that a program's output cannot steer the terminal.
fn indented(text: &str) -> String {
    let safe =
        |line: &str| format!("    {}", line.replace(|c: char| c.is_control() && c != '\t', "\u{FFFD}"));
    text.lines().map(safe).collect::<Vec<_>>().join("\n")
}

fn quoted(path: &Path) -> Result<String> {
    let path = path.to_string_lossy();
    Ok(if cfg!(windows) { format!("\"{path}\"") } else { shlex::try_quote(&path)?.into_owned() })
}
