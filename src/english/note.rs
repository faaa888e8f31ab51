//! The words for notes.

use std::fmt::{Display, Formatter, Result};

use crate::finding::Note;

impl Display for Note {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::SkippedTitle => write!(f, "The text above the numbers was skipped as a title."),
            Self::SingleNode => write!(f, "A judge sends at least 2 nodes."),
            Self::ManyNodes { limit } => write!(f, "A judge sends at most {limit} nodes."),
            Self::ManyBallots { limit } => write!(f, "A judge sends at most {limit} ballots in a case."),
            Self::LargeLogoId { limit } => write!(f, "A judge sends logo ids up to {limit}."),
            Self::NoClosingZero => write!(f, "A judge ends the input with a closing 0."),
            Self::AlsoATree => write!(f, "This is also a valid input for the tree problem."),
            Self::FormatIssue(issue) => issue.fmt(f),
            Self::PassedOver => {
                write!(f, "Reroot ignored all text around the numbers, and checked only them.")
            }
        }
    }
}
