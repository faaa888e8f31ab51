//! Why an input is refused, and the words for it.

use std::fmt;

use crate::input::Place;
use crate::limits::{MAX_BALLOTS, MAX_INPUT_BYTES, MAX_NODES};
use crate::words::counted;

/// A refusal: where the input goes wrong, and why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub cause: Cause,
    pub slip: Option<Slip>,
    /// The line's text before the column, shortened and safe to print.
    pub before: String,
    /// The line's text from the column on, shortened and safe to print.
    pub after: String,
}

impl Error {
    /// A refusal at a byte offset of `text`.
    #[cold]
    pub fn at(text: &str, offset: usize, cause: Cause) -> Self {
        let Place { line, column, before, after } = Place::find(text, offset);
        Self { line, column, cause, slip: None, before, after }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {}, column {}: {}.", self.line, self.column, self.cause)?;
        self.slip.map_or(Ok(()), |slip| write!(f, " {slip}"))
    }
}

/// The rule that the input breaks.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the text is longer than the limit of {} MiB", MAX_INPUT_BYTES >> 20)]
    TooLong,
    #[error("there are no numbers to read")]
    Empty,
    #[error("expected a whole number, in digits only, but found “{0}”")]
    NotANumber(Box<str>),
    #[error(
        "found a NUL character, so this is not plain text, or it is UTF-16 without a byte-order mark; save it as UTF-8"
    )]
    Nul,
    #[error(
        "this looks like a number with a thousands separator; write each number in digits only, with spaces between numbers"
    )]
    Thousands,
    #[error("this number is above the limit of {}", u32::MAX)]
    NumberTooLarge,
    #[error("the number of {0}s should stand alone on its line, unless the whole input is on one line")]
    CountNotAlone(&'static str),
    #[error("{} announced, but the rest of the input is too short to hold that many", counted(*.0, .1))]
    CountTooLarge(u32, &'static str),
    #[error("{} announced, but the input ends after {given}", counted(*.announced, .noun))]
    EndsEarly { announced: u32, given: u32, noun: &'static str },

    #[error("a tree needs at least 1 node")]
    NoNodes,
    #[error("the number of nodes is above the limit of {MAX_NODES}")]
    TooManyNodes,
    #[error("node {node} has {degree} neighbours, but a binary tree allows at most 3")]
    Degree { node: u32, degree: u32 },
    #[error("node {node} announces {} but lists {listed}", counted(*.announced, "neighbour"))]
    NeighbourCount { node: u32, announced: u32, listed: u32 },
    #[error("ids run from 1 to {0}, but this input seems to count from 0")]
    NodeZero(u32),
    #[error("there is no node {id}: ids run from 1 to {nodes}")]
    NoSuchNode { id: u32, nodes: u32 },
    #[error("node {0} lists itself as a neighbour")]
    SelfLoop(u32),
    #[error("node {node} lists {neighbour} twice")]
    RepeatedNeighbour { node: u32, neighbour: u32 },
    #[error("node {node} lists {neighbour}, but node {neighbour} does not list {node}")]
    OneSidedEdge { node: u32, neighbour: u32 },
    #[error("the edge between nodes {node} and {neighbour} closes a cycle, and a tree has none")]
    Cycle { node: u32, neighbour: u32 },
    #[error("node {0} cannot be reached from node 1, and a tree is all one piece")]
    Unreachable(u32),
    #[error("there is more text after the last of the {}", counted(*.0, "node"))]
    AfterLastNode(u32),

    #[error("the number of ballots is above the limit of {MAX_BALLOTS} in one input")]
    TooManyBallots,
    #[error("a ballot holds 1 to 3 logos, but this one announces {0}")]
    BallotSize(u32),
    #[error("this ballot announces {} but lists {listed}", counted(*.announced, "logo"))]
    LogoCount { announced: u32, listed: u32 },
    #[error("logo ids start at 1, but this input seems to count from 0")]
    LogoZero,
    #[error("logo {0} appears twice on one ballot")]
    RepeatedLogo(u32),
    #[error("there is more text after the closing 0")]
    AfterClosingZero,
}

/// A common mix-up that would explain a refusal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Slip {
    #[error(
        "This looks like an edge list. Give one line for each node instead: how many neighbours it has, then their ids."
    )]
    EdgeList,
    #[error("The first number looks like a count of tests. Remove it, and give one tree at a time.")]
    TestCount,
    #[error("The first number looks like a count of cases. Remove it: a closing 0 ends the input instead.")]
    CaseCount,
    #[error("This looks like an input for the vote problem.")]
    VoteInput,
    #[error("This looks like an input for the tree problem.")]
    TreeInput,
    #[error("It looks like the expected output was pasted along with the input; remove it.")]
    OutputPasted,
    #[error("If this line is a ballot, the case above has more ballots than it announces.")]
    MoreBallots,
    #[error("If this line starts the next case, the case above has fewer ballots than it announces.")]
    FewerBallots,
}
