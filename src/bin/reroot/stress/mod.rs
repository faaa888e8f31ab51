//! `reroot stress`: search for a failing input, shrink it, and report it.

mod failure;
mod plan;
mod program;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use reroot::shrink::{Shrink, Trial, shrink};

use crate::args::Problem;
use crate::{print, remark};
use failure::Failure;
use plan::Stage;
use program::Program;

const SHRINK_TIME: Duration = Duration::from_secs(20);
/// A longer input would scroll the summary off the screen.
const TERMINAL_LINES: usize = 200;
/// What shells report for a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Returns false when the program fails.
pub fn stress(problem: Problem, command: Vec<OsString>, timeout: Duration, seed: u32) -> Result<bool> {
    let interrupted = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&interrupted);
    ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))?;

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")?;
    let progress = ProgressBar::new(0).with_style(style);
    let program = Program { command, timeout, interrupted };
    let mut search = Search { problem, program, progress, slowest: Duration::ZERO };
    match problem {
        Problem::Tree => search.through(plan::trees(seed)),
        Problem::Vote => search.through(plan::votes(seed)),
    }
}

struct Search {
    problem: Problem,
    program: Program,
    progress: ProgressBar,
    slowest: Duration,
}

impl Search {
    fn through<D: Shrink + Display>(&mut self, stages: Vec<Stage<D>>) -> Result<bool> {
        let started = Instant::now();
        let total: usize = stages.iter().map(|stage| stage.inputs.len()).sum();
        self.progress.set_length(total as u64);
        for Stage { description, inputs } in stages {
            self.progress.set_message(description.clone());
            let count = inputs.len();
            for (index, make) in inputs.into_iter().enumerate() {
                let draft = make();
                if let Some(failure) = self.try_input(&draft)? {
                    self.progress.suspend(|| {
                        remark(format_args!("failed  input {} of {count}: {description}", index + 1))
                    });
                    self.report(draft, failure)?;
                    return Ok(false);
                }
                if self.program.is_interrupted() {
                    let passed = self.progress.position();
                    self.progress.finish_and_clear();
                    remark(format_args!("Interrupted after {passed} of {total} inputs."));
                    std::process::exit(INTERRUPTED);
                }
                self.progress.inc(1);
            }
            self.progress.suspend(|| remark(format_args!("passed  {count} inputs: {description}")));
        }
        self.progress.finish_and_clear();
        let (time, slowest) = (started.elapsed().as_secs_f64(), self.slowest.as_secs_f64());
        remark(format_args!(
            "No failure in {total} inputs and {time:.1} s. The slowest run took {slowest:.2} s."
        ));
        Ok(true)
    }

    fn try_input(&mut self, draft: &impl Display) -> Result<Option<Failure>> {
        let input = draft.to_string();
        let run = self.program.run(&input)?;
        self.slowest = self.slowest.max(run.time);
        Failure::find(self.problem, input, run, self.program.timeout)
    }

    fn report<D: Shrink + Display>(&mut self, draft: D, mut failure: Failure) -> Result<()> {
        let started = Instant::now();
        let (_, is_minimal) = shrink(draft, |smaller| {
            if started.elapsed() > SHRINK_TIME || self.program.is_interrupted() {
                return Trial::OutOfTime;
            }
            self.progress.set_message(format!("shrinking, now {} bytes", failure.input.len()));
            match self.try_input(smaller) {
                Ok(Some(found)) if found.is_like(&failure) => {
                    failure = found;
                    Trial::StillFails
                }
                // A run that could not start must not cost the failure already found.
                _ => Trial::Passes,
            }
        });
        self.progress.finish_and_clear();

        let lines = failure.input.lines().count();
        let quality = if is_minimal && !self.program.is_interrupted() {
            "nothing more can be taken out"
        } else {
            "a smaller one may exist"
        };
        remark(format_args!("\nThe smallest failing input found ({lines} lines; {quality}):"));
        if lines > TERMINAL_LINES && io::stdout().is_terminal() {
            remark("(too long to show; it is saved where the last line says)");
        } else {
            print(|out| out.write_all(failure.input.as_bytes()))?;
        }
        remark(format_args!("\n{}", failure.describe(self.problem)?));
        remark(format_args!("\nSee it drawn:\n    {}", failure.save(self.problem)?));
        Ok(())
    }
}
