//! Tells how a program failed.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use reroot::finding::{SearchFinding, Symptom};
use reroot::search::{Ending, Failure, Fault, LARGE_INPUT};

use super::save::save;
use super::table::{megabytes, seconds};
use crate::args::Stress;
use crate::input::Input;
use crate::search::program::Trace;
use crate::{eprint_line, print};

/// A longer input would scroll the summary off the screen.
const TERMINAL_LINES: usize = 200;

pub fn report(failure: &Failure<Trace>, args: &Stress) -> Result<()> {
    let input = failure.input.to_string();
    eprint_line(sentences(&failure.summary()));
    if input.lines().count() > TERMINAL_LINES && io::stdout().is_terminal() {
        eprint_line("(too long to show; it is saved where the last line says)");
    } else {
        print(|out| out.write_all(input.as_bytes()))?;
    }

    eprint_line(format_args!("\n{}.", failure.symptom()));
    if failure.symptom() != Symptom::IgnoresInput {
        if let Some(details) = details(failure, &input, args)? {
            eprint_line(details);
        }
        // It may have ended before its first read.
        if failure.ignores_input {
            eprint_line(format_args!("{}.", Symptom::IgnoresInput));
        }
    }
    if failure.ignores_input {
        eprint_line(how_to_read(args));
    }
    for clue in failure.clues() {
        eprint_line(clue);
    }
    show_stderr(failure);
    if !failure.ignores_input {
        eprint_line(format_args!("\n{}", save(failure, &input, args.problem)?));
    }
    Ok(())
}

pub fn not_judged(failure: &Failure<Trace>, refusal: &str) {
    eprint_line(format_args!("Not judged: on this system, {refusal}."));
    eprint_line(
        "A Linux judge may allow that, so the failure that followed need not be the program's fault.",
    );
    eprint_line("To test it here, take that line out: the program is given a deep stack without it.");
    show_stderr(failure);
}

fn show_stderr(failure: &Failure<Trace>) {
    let stderr = &failure.run.trace.stderr;
    if !stderr.is_empty() {
        eprint_line(format_args!("\nIts standard error:\n{}", indented(stderr)));
    }
}

pub fn sentences(findings: &[SearchFinding]) -> String {
    Vec::from_iter(findings.iter().map(ToString::to_string)).join(" ")
}

fn how_to_read(args: &Stress) -> String {
    match args.source {
        Some(_) => "If it opens a file, make it read its standard input instead.".into(),
        None => format!(
            "If it opens a file, as with freopen, remove that line. Or give its source, and Reroot feeds the file:\n    reroot stress {} sol.cpp",
            args.problem.name()
        ),
    }
}

/// What the command measured, and the flag that bears on it.
fn details(failure: &Failure<Trace>, input: &str, args: &Stress) -> Result<Option<String>> {
    let (run, limits) = (&failure.run, args.limits());
    Ok(Some(match &failure.fault {
        Fault::Rejected(rejection) => {
            let mut expected = Vec::new();
            Input::parse(args.problem, input)?.write_answer(&mut expected)?;
            // What a judge forgives must not draw the excerpts away from the mistake.
            let printed = String::from_utf8_lossy(&run.output);
            let printed = Vec::from_iter(printed.lines().map(|line| line.trim_end_matches(' ')))
                .join("\n")
                .into_bytes();
            let agreeing = expected.iter().zip(&printed).take_while(|(a, b)| a == b).count();
            let [yours, expected] = [&printed, &expected].map(|output| excerpt(output, agreeing));
            let report = &rejection.report;
            let hint = if run.output.is_empty() && args.source.is_none() {
                "\nIf it writes to a file, as with freopen, remove that line, or give its source instead."
            } else {
                ""
            };
            format!("Your program printed:\n{yours}\nThe answer is:\n{expected}\n{report}{hint}")
        }
        Fault::Crash => {
            let hint = if args.source.is_none() && run.trace.exit.contains("stack overflow") {
                "\nOn Windows the stack is fixed when a program is built. Give the source instead, and it gets a judge's."
            } else if failure.input.parts() > LARGE_INPUT {
                "\nSmall inputs pass, so look for an array that is too short, or for deep recursion."
            } else {
                ""
            };
            format!("How it ended: {}.{hint}", run.trace.exit)
        }
        Fault::TooSlow => {
            let (time, limit) = (seconds(run.time), seconds(limits.time));
            match args.timeout {
                _ if run.ending == Ending::Finished => {
                    format!(
                        "It took {time} of CPU time, and the limit is {limit}.\n--time-limit allows more."
                    )
                }
                Some(timeout) if run.time <= limits.too_slow => {
                    format!("It was still running after {}.\n--timeout allows more.", seconds(timeout))
                }
                _ => format!("It was still running after {time} of CPU time.\n--time-limit allows more."),
            }
        }
        Fault::Asleep => {
            "It waits for something, and does no work. Look for a sleep, or a wait for a key.".into()
        }
        Fault::Flood => return Ok(None),
        Fault::TooMuchMemory => {
            let used = match run.ending {
                _ if run.memory <= limits.memory => "all that it may".into(),
                Ending::OutOfMemory => format!("{} before it was stopped", megabytes(run.memory)),
                _ => megabytes(run.memory),
            };
            format!(
                "It used {used}, and the memory limit is {}.\n\
                Look for very large arrays, or recursion that never ends. --memory-limit sets another limit.",
                megabytes(limits.memory)
            )
        }
    }))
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
