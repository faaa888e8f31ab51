//! `reroot stress`: runs a program for the core's search, and reports what that finds.

mod program;
mod report;
mod save;
mod table;

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use reroot::search::Search;

use crate::args::{Problem, Stress};
use crate::{Status, eprint_line, print_notes};
use program::{Bounds, Program, Trace};

/// Bounds the memory in use, since each run may take the whole limit.
const MOST_AT_ONCE: usize = 8;

/// Set by Ctrl-C, which does not reach the program's own process group.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn run(args: Stress) -> Result<Status> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let started = Instant::now();
    let limits = args.limits();
    let bounds = Bounds { memory: limits.memory, timeout: args.timeout };
    let program = match &args.source {
        Some(source) => Program::build(source, bounds),
        None => Program::command(args.command.clone(), bounds),
    };
    let program = match program {
        Err(_) if is_interrupted() => return Ok(Status::Interrupted),
        built => built?,
    };
    let mut search = match args.problem {
        Problem::Tree => Search::trees(limits, args.seed),
        Problem::Vote => Search::votes(limits, args.seed),
    };
    if args.source.is_some() {
        search = search.offering_files();
    }
    let mut files = Vec::new();
    let ended = drive(&mut search, &program, &mut files);
    if let Some(failure) = search.failure()
        && let Ok(Some(refusal)) = program.refusal(failure, is_interrupted)
    {
        report::not_judged(failure, &refusal);
        return Ok(Status::Error);
    }

    eprint_line(table::table(&search, &limits));
    if !files.is_empty() {
        eprint_line(format_args!("The program was run through its files: {}.", files.join(", ")));
        eprint_line("A judge that uses standard input and output has no such files.\n");
    }
    let (tried, total) = search.progress();
    let Some(failure) = search.failure() else {
        ended?;
        if tried < total {
            eprint_line(format_args!("Interrupted after {tried} of {total} inputs."));
            return Ok(Status::Interrupted);
        }
        eprint_line(format_args!(
            "No failure in {total} inputs and {:.1} s.",
            started.elapsed().as_secs_f64()
        ));
        print_notes(&program.notes());
        return Ok(Status::Fine);
    };
    // A launch that failed must not cost the failure already found.
    if let Err(error) = ended {
        eprint_line(format_args!("The search ended early: {error:#}"));
    }
    report::report(failure, &args)?;
    Ok(Status::Failed)
}

/// Runs trials on every core, until the search is over or interrupted. `files` are those that the program used.
fn drive(search: &mut Search<Trace>, program: &Program, files: &mut Vec<String>) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_AT_ONCE);
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")?;
    let bar = ProgressBar::new(search.progress().1 as u64).with_style(style);
    let started = Instant::now();
    thread::scope(|scope| {
        let mut running = VecDeque::new();
        loop {
            while running.len() < cores
                && let Some(trial) = search.next_trial()
            {
                // Dropping this from `running` cancels the run.
                let wanted = Arc::new(());
                let still_wanted = Arc::downgrade(&wanted);
                let is_cancelled = move || is_interrupted() || still_wanted.strong_count() == 0;
                running.push_back((scope.spawn(move || program.run(&trial, is_cancelled)), wanted));
            }
            let Some((oldest, _wanted)) = running.pop_front() else { return Ok(()) };
            let Some(run) = oldest.join().expect("a run does not panic")? else { return Ok(()) };
            if files.is_empty() && search.stage().is_some() {
                files.clone_from(&run.trace.files);
            }
            search.tell(run);
            running.truncate(search.awaited());
            search.tell_time(started.elapsed());

            bar.set_position(search.progress().0 as u64);
            bar.set_message(match search.failure() {
                Some(failure) => report::sentences(&failure.summary()),
                None => String::new(),
            });
        }
    })
}
