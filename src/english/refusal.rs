//! The words for refusals.

use std::fmt::{Display, Formatter, Result};

use super::Counted;
use crate::finding::{Cause, Error, Hint};

impl std::error::Error for Error {}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "Line {}, column {}: {}.", self.line, self.column, self.cause)?;
        self.hint.map_or(Ok(()), |hint| write!(f, " {hint}"))
    }
}

/// A cause follows its place, so it has no capital and no full stop.
impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::TooLong { mebibytes } => write!(f, "the text is longer than the limit of {mebibytes} MiB"),
            Self::Empty => write!(f, "there are no numbers to read"),
            Self::NotANumber { word } => {
                write!(f, "expected a whole number, in digits only, but found “{word}”")
            }
            Self::Nul => write!(
                f,
                "found a NUL character, so this is not plain text, or it is UTF-16 without a byte-order mark; save it as UTF-8"
            ),
            Self::Thousands => write!(
                f,
                "this looks like a number with a thousands separator; write each number in digits only, with spaces between numbers"
            ),
            Self::NumberTooLarge { limit } => write!(f, "this number is above the limit of {limit}"),

            Self::NodeCountNotAlone => write!(
                f,
                "the number of nodes should stand alone on its line, unless the whole input is on one line"
            ),
            Self::NodeCountTooLarge { announced } => write!(
                f,
                "the count says {}, but the rest of the input is too short to hold that many",
                Counted(*announced, "node")
            ),
            Self::NodesEndEarly { announced, given } => {
                write!(f, "the count says {}, but the input ends after {given}", Counted(*announced, "node"))
            }
            Self::NoNodes => write!(f, "a tree needs at least 1 node"),
            Self::TooManyNodes { limit } => write!(f, "the number of nodes is above the limit of {limit}"),
            Self::Degree { node, degree } => {
                write!(f, "node {node} has {degree} neighbours, but a binary tree allows at most 3")
            }
            Self::NeighbourCount { node, announced, listed } => {
                write!(f, "node {node} says it has {} but lists {listed}", Counted(*announced, "neighbour"))
            }
            Self::NodeZero { nodes } => {
                write!(f, "ids run from 1 to {nodes}, but this input seems to count from 0")
            }
            Self::NoSuchNode { id, nodes } => write!(f, "there is no node {id}: ids run from 1 to {nodes}"),
            Self::SelfLoop { node } => write!(f, "node {node} lists itself as a neighbour"),
            Self::RepeatedNeighbour { node, neighbour } => write!(f, "node {node} lists {neighbour} twice"),
            Self::OneSidedEdge { node, neighbour } => {
                write!(f, "node {node} lists {neighbour}, but node {neighbour} does not list {node}")
            }
            Self::Cycle { node, neighbour } => {
                write!(f, "the edge between nodes {node} and {neighbour} closes a cycle, and a tree has none")
            }
            Self::Unreachable { node } => {
                write!(f, "node {node} cannot be reached from node 1, and a tree must be connected")
            }
            Self::AfterLastNode { nodes } => {
                write!(f, "there is more text after the last of the {}", Counted(*nodes, "node"))
            }

            Self::BallotCountNotAlone => write!(
                f,
                "the number of ballots should stand alone on its line, unless the whole input is on one line"
            ),
            Self::BallotCountTooLarge { announced } => write!(
                f,
                "the count says {}, but the rest of the input is too short to hold that many",
                Counted(*announced, "ballot")
            ),
            Self::BallotsEndEarly { announced, given } => write!(
                f,
                "the count says {}, but the input ends after {given}",
                Counted(*announced, "ballot")
            ),
            Self::TooManyBallots { limit } => {
                write!(f, "the number of ballots is above the limit of {limit} in one input")
            }
            Self::BallotSize { announced } => {
                write!(f, "a ballot holds 1 to 3 logos, but this one says it has {announced}")
            }
            Self::LogoCount { announced, listed } => {
                write!(f, "this ballot says it has {} but lists {listed}", Counted(*announced, "logo"))
            }
            Self::LogoZero => write!(f, "logo ids start at 1, but this input seems to count from 0"),
            Self::RepeatedLogo { logo } => write!(f, "logo {logo} appears twice on one ballot"),
            Self::AfterClosingZero => write!(f, "there is more text after the closing 0"),
            Self::Sheet => write!(
                f,
                "this is a spreadsheet, and not a judge's input; count it with `reroot count`, or in the Reroot page under Votes"
            ),
            Self::SheetOrInput => write!(
                f,
                "this may be a spreadsheet of ballots, which `reroot count` and the Reroot page count; if it is a judge's input, remove the line of headings"
            ),
        }
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::EdgeList => write!(
                f,
                "This looks like an edge list. Give one line for each node instead: how many neighbours it has, then their ids."
            ),
            Self::TestCount => write!(
                f,
                "The first number looks like a count of tests. Remove it, and give one tree at a time."
            ),
            Self::CaseCount => write!(
                f,
                "The first number looks like a count of cases. Remove it: a closing 0 ends the input instead."
            ),
            Self::VoteInput => write!(f, "This looks like an input for the vote problem."),
            Self::VoteSheet => {
                write!(
                    f,
                    "This looks like a spreadsheet of ballots, which the Reroot page counts under Votes."
                )
            }
            Self::OtherFile => {
                write!(f, "This is a web page, a picture or another such file, and not an input.")
            }
            Self::TreeInput => write!(f, "This looks like an input for the tree problem."),
            Self::OutputPasted => {
                write!(f, "It looks like the expected output was pasted along with the input; remove it.")
            }
            Self::MoreBallots => {
                write!(f, "If this line is a ballot, the case above has more ballots than its count says.")
            }
            Self::FewerBallots => write!(
                f,
                "If this line starts the next case, the case above has fewer ballots than its count says."
            ),
        }
    }
}
