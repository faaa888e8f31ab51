//! The `reroot` command: the only code that does I/O.

mod args;
mod count;
mod input;
mod judge_files;
mod memory;
mod search;
mod shell;
mod source;
mod view;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use reroot::{Verdict, tree, vote};

use args::{Command, Problem, Recipe};
use input::Input;
use source::{Source, is_stdin};

#[derive(Clone, Copy)]
enum Status {
    Fine = 0,
    Failed = 1,
    Error = 2,
    /// What shells report for a command ended by Ctrl-C.
    Interrupted = 130,
}

fn main() -> ExitCode {
    // The standard library panics when there is no memory for a thread.
    std::panic::set_hook(Box::new(|panic| give_up(panic)));
    let status = run(Command::parse()).unwrap_or_else(|error| {
        eprint_line(format_args!("error: {error:#}"));
        Status::Error
    });
    ExitCode::from(status as u8)
}

/// Ends the command from any thread, without asking for memory.
fn give_up(reason: impl Display) -> ! {
    // Kept, so that only one thread tells.
    let _stderr = io::stderr().lock();
    eprint_line(format_args!("error: {reason}"));
    // SAFETY: no memory is involved.
    unsafe { libc::_exit(Status::Error as i32) }
}

fn run(command: Command) -> Result<Status> {
    match command {
        Command::Solve { problem, file } => {
            let input = parse(problem, &Source::read(&file)?)?;
            print(|out| input.write_answer(out))?;
        }
        Command::Check { problem, input, answer } => {
            one_stdin(&input, &answer)?;
            let input = parse(problem, &Source::read(&input)?)?;
            let report = input.check(&Source::read(&answer)?.text);
            print(|out| writeln!(out, "{report}"))?;
            print_notes(&report.notes);
            return Ok(if report.verdict == Verdict::Correct { Status::Fine } else { Status::Failed });
        }
        Command::Count { file, reading } => return count::count(&file, (*reading).into()),
        Command::Gen(Recipe::Tree { judge: Some(folder), seed, .. }) => judge_files::write(&folder, seed)?,
        Command::Gen(Recipe::Tree { shape, nodes, seed, judge: None }) => {
            let draft = tree::generate(shape, nodes, seed)?;
            print(|out| write!(out, "{draft}"))?;
        }
        Command::Gen(Recipe::Vote { shape, ballots, cases, seed }) => {
            let draft = vote::generate(shape, ballots, cases, seed)?;
            print(|out| write!(out, "{draft}"))?;
        }
        Command::Stress(args) => return search::run(args),
        Command::View { problem, file, answer, out } => {
            answer.iter().try_for_each(|answer| one_stdin(&file, answer))?;
            let input = Source::read(&file)?;
            parse(problem, &input)?;
            let answer = answer.as_deref().map(Source::read).transpose()?;
            if let Some(out) = &out {
                let is_read = answer.iter().chain([&input]).any(|source| source.came_from(out));
                ensure!(!is_read, "the page would overwrite {}, which holds what it shows", out.display());
            }
            view::view(problem, &input.text, answer.as_ref().map(|answer| answer.text.as_str()), out)?;
        }
    }
    Ok(Status::Fine)
}

fn parse(problem: Problem, source: &Source) -> Result<Input> {
    let input = Input::parse(problem, &source.text).map_err(|error| source.refusal(error))?;
    print_notes(input.notes());
    Ok(input)
}

fn one_stdin(input: &Path, answer: &Path) -> Result<()> {
    ensure!(!(is_stdin(input) && is_stdin(answer)), "the input and the answer cannot both be standard input");
    Ok(())
}

fn print_notes(notes: &[impl Display]) {
    for note in notes {
        eprint_line(format_args!("note: {note}"));
    }
}

/// Writes a result. A reader that has seen enough, such as `head`, is no error.
fn print(write: impl FnOnce(&mut io::StdoutLock) -> io::Result<()>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Like `eprintln!`, which would panic on a closed pipe.
fn eprint_line(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}
