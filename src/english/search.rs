//! The words of a search's report, for the command and the page alike.

use std::fmt::{Display, Formatter, Result};

use super::Counted;
use crate::finding::{SearchFinding, Symptom};
use crate::search::Stage;

/// A heading, so it has no full stop.
impl Display for Symptom {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::Rejected => "Wrong answer",
            Self::Presentation => "Wrong answer: a judge would reject how it prints",
            Self::Empty => "Wrong answer: it prints nothing",
            Self::IgnoresInput => "It never read its standard input",
            Self::Crash => "Crash",
            Self::Slow => "Time-out: it is too slow",
            Self::Endless => "Time-out: look for an endless loop or wait",
            Self::Flood => "Too much output: look for a loop that prints",
            Self::Memory => "Too much memory",
        })
    }
}

impl Display for SearchFinding {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::FailsOnTree { nodes } => write!(f, "It fails on this tree of {} nodes.", grouped(nodes)),
            Self::FailsOnVote { ballots } => {
                write!(f, "It fails on this input of {}.", Counted(ballots, "ballot"))
            }
            Self::Minimal => write!(f, "Nothing more can be taken out."),
            Self::ComesAndGoes => write!(
                f,
                "This failure comes and goes: the same input passed when it was run again. Look for a variable with no first value, an index outside its array, or random numbers."
            ),
            Self::Growth { shape, factor } => {
                write!(f, "On trees of the shape “{shape}”, twice the nodes take {factor} times the work.")
            }
            Self::GrowthInHardOrder { factor } => {
                write!(f, "With ids in a hard order, twice the nodes take {factor} times the work.")
            }
            Self::BeyondTheJudge => {
                write!(f, "This input is outside the problem's limits, so a judge would not send it.")
            }
            Self::NotTheJudges => {
                write!(f, "The judge's own tests are not public. These have the same size and shape.")
            }
        }
    }
}

impl Display for Stage {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Given => write!(f, "The input that failed before"),
            Self::AllTrees { most } => write!(f, "Every tree of up to {most} nodes"),
            Self::RandomTrees { least, most } => {
                write!(f, "Random trees of {least} to {} nodes", grouped(most))
            }
            Self::JudgeTests { first, last } if first == last => write!(f, "Like the judge's test {first}"),
            Self::JudgeTests { first, last } => write!(f, "Like the judge's tests {first} to {last}"),
            Self::ArrangedTrees { nodes } => write!(f, "Ids in a hard order, at {} nodes", grouped(nodes)),
            Self::AllCases { most } => write!(f, "Every case of up to {most} ballots on 3 logos"),
            Self::RandomCases { least, most } => {
                write!(f, "Random and close cases of {least} to {most} ballots")
            }
            Self::FullCases { ballots, highest_id } => {
                write!(f, "Cases of {ballots} ballots, ids up to {}", grouped(highest_id))
            }
            Self::ManyCases { cases } => write!(f, "A file of {cases} such cases"),
        }
    }
}

/// `1,000,000`.
fn grouped(number: u32) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
