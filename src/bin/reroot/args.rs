//! The command line's grammar.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use reroot::search::Limits;
use reroot::{tree, vote};

use crate::count::Flags;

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
    /// Count a vote from a spreadsheet; with no layout, propose one
    Count {
        /// CSV or the like, .xlsx or .ods; `-` is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        #[command(flatten)]
        reading: Box<Flags>,
    },
    /// Print a generated input; the same options always give the same bytes
    #[command(subcommand)]
    Gen(Recipe),
    /// Run a program on many inputs, and print the smallest that it fails on
    Stress(Stress),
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

#[derive(Args)]
#[command(override_usage = "reroot stress [OPTIONS] <PROBLEM> <SOURCE>\n       \
    reroot stress [OPTIONS] <PROBLEM> -- <COMMAND>...")]
pub struct Stress {
    pub problem: Problem,
    /// A .cpp, .c, .py or .java file, which is built as a judge builds it
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// The judge's limit on CPU time; a run fails past twice this [default: 1 for tree, 6 for vote]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The judge's limit on memory [default: 512 for tree, 256 for vote]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Stop a run after this long by the clock; without --time-limit, only that fails for time
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Picks the random inputs
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// A program that is built already, and its arguments, run without a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

impl Stress {
    pub fn limits(&self) -> Limits {
        let judge = match self.problem {
            Problem::Tree => Limits::TREE,
            Problem::Vote => Limits::VOTE,
        };
        let memory = self.memory_limit.map_or(judge.memory, |megabytes| u64::from(megabytes) << 20);
        match (self.time_limit, self.timeout) {
            (None, Some(_)) => Limits { too_slow: Duration::MAX, endless: Duration::MAX, memory, ..judge },
            (None, None) => Limits { memory, ..judge },
            (Some(time), _) => Limits::new(time, memory),
        }
    }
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
        /// Write 20 tests of the same size and shape as the judge's, with their answers, into this folder
        #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "nodes"])]
        judge: Option<PathBuf>,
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
