//! The command line's grammar.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum};
use reroot::{tree, vote};

/// Solve, check and explain the smallest-inorder tree problem and the 3-2-1 vote.
#[derive(Parser)]
#[command(version, after_help = "Exit status: 0 fine, 1 a wrong answer was found, 2 bad input or usage.")]
pub enum Command {
    /// Print the judge's output
    Solve {
        problem: Problem,
        /// The input; `-` is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Judge an answer, and explain where it goes wrong
    Check {
        problem: Problem,
        /// The input; `-` is standard input
        input: PathBuf,
        /// The answer to judge; `-` is standard input
        #[arg(default_value = "-")]
        answer: PathBuf,
    },
    /// Print a generated input; the same options always give the same bytes
    #[command(subcommand)]
    Gen(Recipe),
    /// Run a program on many inputs, and print the smallest that it fails on
    Stress {
        problem: Problem,
        /// Seconds that one run may take
        #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
        timeout: Duration,
        /// Picks the random inputs
        #[arg(long, default_value_t = 1)]
        seed: u32,
        /// The program and its arguments, run without a shell
        #[arg(last = true, required = true)]
        command: Vec<OsString>,
    },
    /// Draw an input: write the page as one file with the input inside, and open it
    View {
        problem: Problem,
        /// The input; `-` is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        /// An answer to compare with the right one
        #[arg(long, value_name = "FILE")]
        answer: Option<PathBuf>,
        /// Write the page here, and do not open it
        #[arg(long, value_name = "PAGE.html")]
        out: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub enum Recipe {
    /// A tree
    Tree {
        #[arg(long, default_value = "random-attach")]
        #[arg(value_parser = PossibleValuesParser::new(tree::Shape::ALL.map(tree::Shape::name))
            .try_map(|name| name.parse::<tree::Shape>()))]
        shape: tree::Shape,
        #[arg(long, default_value_t = 20)]
        nodes: u32,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Cases of ballots
    Vote {
        #[arg(long, default_value = "random")]
        #[arg(value_parser = PossibleValuesParser::new(vote::Shape::ALL.map(vote::Shape::name))
            .try_map(|name| name.parse::<vote::Shape>()))]
        shape: vote::Shape,
        /// Ballots in each case
        #[arg(long, default_value_t = 20)]
        ballots: u32,
        #[arg(long, default_value_t = 1)]
        cases: u32,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Problem {
    /// Hang a tree so that its inorder is smallest
    Tree,
    /// Find the winners of a 3-2-1 vote
    Vote,
}

impl Problem {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tree => "tree",
            Self::Vote => "vote",
        }
    }
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let duration = Duration::try_from_secs_f64(text.parse()?)?;
    anyhow::ensure!(!duration.is_zero(), "it must be above 0");
    Ok(duration)
}
