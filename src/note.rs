//! Remarks on text that Reroot reads but a judge would not send or accept.

use std::fmt;

use crate::limits::{JUDGE_BALLOTS, JUDGE_LOGO_ID, JUDGE_NODES};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Note {
    SkippedTitle,
    SingleNode,
    ManyNodes,
    ManyBallots,
    LargeLogoId,
    NoClosingZero,
    AlsoATree,
    CasesOnOneLine,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SkippedTitle => write!(f, "The text above the numbers was skipped as a title."),
            Self::SingleNode => write!(f, "A judge sends at least 2 nodes."),
            Self::ManyNodes => write!(f, "A judge sends at most {JUDGE_NODES} nodes."),
            Self::ManyBallots => write!(f, "A judge sends at most {JUDGE_BALLOTS} ballots in a case."),
            Self::LargeLogoId => write!(f, "A judge sends logo ids up to {JUDGE_LOGO_ID}."),
            Self::NoClosingZero => write!(f, "A judge ends the input with a closing 0."),
            Self::AlsoATree => write!(f, "This is also a valid input for the tree problem."),
            Self::CasesOnOneLine => write!(f, "A judge expects each case's winners on a line of their own."),
        }
    }
}
