//! Tells how a program failed.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use reroot::search::{Draft, Ending, Failure, Fault, LARGE_INPUT};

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
    let quality = if failure.is_minimal { "; nothing more can be taken out" } else { "" };
    eprint_line(format_args!("The smallest failing input found ({}{quality}):", size(&failure.input)));
    if input.lines().count() > TERMINAL_LINES && io::stdout().is_terminal() {
        eprint_line("(too long to show; it is saved where the last line says)");
    } else {
        print(|out| out.write_all(input.as_bytes()))?;
    }

    eprint_line("");
    let description = describe(failure, &input, args)?;
    match (&failure.fault, failure.ignores_input) {
        (Fault::Rejected(_), true) => eprint_line(ignored_input(args)),
        // The usual advice would mislead, but the program may have ended before its first read.
        (_, true) => {
            eprint_line(format_args!("{}\n{}", description.lines().next().unwrap_or(""), ignored_input(args)))
        }
        _ => eprint_line(description),
    }
    if failure.comes_and_goes {
        eprint_line("\nThis failure comes and goes: the same input passed when it was run again.");
        eprint_line(
            "Look for a variable with no first value, an index outside its array, or random numbers.",
        );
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

pub fn size(input: &Draft) -> String {
    let counted = |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    match input {
        Draft::Tree(_) => counted(input.size(), "node"),
        Draft::Vote(cases) => {
            format!("{} in {}", counted(input.size(), "ballot"), counted(cases.0.len(), "case"))
        }
    }
}

fn ignored_input(args: &Stress) -> String {
    let advice = match args.source {
        Some(_) => "If it opens a file, make it read its standard input instead.".into(),
        None => format!(
            "If it opens a file, as with freopen, remove that line. Or give its source, and Reroot feeds the file:\n    reroot stress {} sol.cpp",
            args.problem.name()
        ),
    };
    format!("The program never read its standard input, which is where a judge puts the input.\n{advice}")
}

fn describe(failure: &Failure<Trace>, input: &str, args: &Stress) -> Result<String> {
    let (run, limits) = (&failure.run, args.limits());
    let is_large = failure.input.parts() > LARGE_INPUT;
    Ok(match &failure.fault {
        Fault::Rejected(rejection) => {
            let mut expected = Vec::new();
            Input::parse(args.problem, input)?.write_answer(&mut expected)?;
            let agreeing = expected.iter().zip(&run.output).take_while(|(a, b)| a == b).count();
            let [yours, expected] = [&run.output, &expected].map(|output| excerpt(output, agreeing));
            let report = &rejection.report;
            let hint = if run.output.is_empty() && args.source.is_none() {
                "\nIf it writes to a file, as with freopen, remove that line, or give its source instead."
            } else {
                ""
            };
            format!(
                "Wrong answer.\nYour program printed:\n{yours}\nThe answer is:\n{expected}\n{report}{hint}"
            )
        }
        Fault::Crash if args.source.is_none() && run.trace.exit.contains("stack overflow") => format!(
            "Crash ({}).\nOn Windows the stack is fixed when a program is built. Give the source instead, and it gets a judge's.",
            run.trace.exit
        ),
        Fault::Crash if is_large => format!(
            "Crash ({}).\nSmall inputs pass, so look for an array that is too short, or for deep recursion.",
            run.trace.exit
        ),
        Fault::Crash => format!("Crash ({}).", run.trace.exit),
        Fault::TooSlow => {
            let (time, limit) = (seconds(run.time), seconds(limits.time));
            let (what, flag) = match args.timeout {
                _ if run.ending == Ending::Finished => {
                    (format!("it took {time} of CPU time, and the limit is {limit}"), "--time-limit")
                }
                Some(timeout) if run.time <= limits.too_slow => {
                    (format!("still running after {}", seconds(timeout)), "--timeout")
                }
                _ if run.time < limits.too_slow => {
                    (format!("still running after {time} of CPU time, on this small input"), "--time-limit")
                }
                _ => (
                    format!("still running after {time} of CPU time, and the limit is {limit}"),
                    "--time-limit",
                ),
            };
            let cause =
                match failure.growth.as_ref().and_then(|growth| Some((growth.shape, growth.factor()?))) {
                    Some((shape, factor)) => {
                        format!(
                            "On trees of the shape {shape}, twice the nodes take {factor:.1} times as long"
                        )
                    }
                    None if is_large || run.ending == Ending::Finished => "It may just be slow".into(),
                    None => "Look for a loop or a wait that never ends".into(),
                };
            format!("Time-out: {what}.\n{cause}. {flag} allows more.")
        }
        Fault::Asleep => "Time-out: the program waits for something, and does no work.\n\
            Look for a sleep, or a wait for a key."
            .into(),
        Fault::Flood => "Too much output: look for a loop that prints, or that writes to a file.".into(),
        Fault::TooMuchMemory => {
            let used = match run.ending {
                _ if run.memory <= limits.memory => "all that it may".into(),
                Ending::OutOfMemory => format!("{} before it was stopped", megabytes(run.memory)),
                _ => megabytes(run.memory),
            };
            format!(
                "Too much memory: it used {used}, and the memory limit is {}.\n\
                Look for very large arrays, or recursion that never ends. --memory-limit sets another limit.",
                megabytes(limits.memory)
            )
        }
    })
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
