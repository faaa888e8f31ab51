//! The words that explain a verdict on the vote problem.

use std::fmt::{Display, Formatter, Result};

use super::Counted;
use crate::finding::{IdList, VoteFinding};

impl Display for VoteFinding {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::RightWinners => write!(f, "Every case has the right winners."),

            Self::LineCount { lines, cases } => write!(
                f,
                "The answer has {} of numbers, but the input has {}, which need a line each.",
                Counted(*lines, "line"),
                Counted(*cases, "case")
            ),
            Self::LineCountAfterRightLines { lines, cases, last_right_case } => write!(
                f,
                "The answer has {} of numbers, but the input has {}, which need a line each. The lines are right up to case {last_right_case}.",
                Counted(*lines, "line"),
                Counted(*cases, "case")
            ),
            Self::MissingLine { case, winners } => {
                write!(f, "Case {case} should be {winners}, but your answer has no line for it.")
            }
            Self::ExtraLine { yours } => {
                write!(f, "After the line for the last case, your answer goes on with {yours}.")
            }
            Self::WrongLine { case, winners, yours } => {
                write!(f, "Case {case} should be {winners}, but your answer has {yours}.")
            }
            Self::ListsDiffer { position } => write!(f, "The two lists first differ at position {position}."),

            Self::WinnerRepeated { logo } => write!(f, "Logo {logo} is listed more than once."),
            Self::LogoWithoutVotes { logo } => write!(f, "Logo {logo} is on no ballot of this case."),
            Self::MissingWinner { logo, score } => write!(
                f,
                "A joint winner is missing: logo {logo} also has {}, and as many first votes and second votes. All logos that are still tied win.",
                Counted(*score, "point")
            ),
            Self::SortedAsText => {
                write!(f, "The winners are right, but they are sorted as text. Sort the ids as numbers.")
            }
            Self::NotAscending => {
                write!(f, "The winners are right, but their ids must be in increasing order.")
            }
            Self::LowerScore { winner, yours, winner_score, your_score } => write!(
                f,
                "Logo {winner} has a higher score than logo {yours}: {winner_score} against {your_score}. A ballot gives 3, 2 and 1 points, in that order."
            ),
            Self::LowerScoreDespiteFirsts { winner, yours, winner_score, your_score } => write!(
                f,
                "Logo {winner} has a higher score than logo {yours}: {winner_score} against {your_score}. The score comes first; first votes only break a tie on score."
            ),
            Self::FewerFirsts { winner, yours, score, winner_firsts, your_firsts } => write!(
                f,
                "Logos {winner} and {yours} both have {}, so first votes decide: {winner_firsts} against {your_firsts}.",
                Counted(*score, "point")
            ),
            Self::FewerSeconds { winner, yours, score, firsts, winner_seconds, your_seconds } => write!(
                f,
                "Logos {winner} and {yours} both have {} and {}, so second votes decide: {winner_seconds} against {your_seconds}.",
                Counted(*score, "point"),
                Counted(*firsts, "first vote")
            ),
            Self::MayKeepState => write!(
                f,
                "If your program gets this case right on its own, see whether it keeps something from an earlier case."
            ),
        }
    }
}

impl Display for IdList {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Self { ids, has_more_before, has_more_after } = self;
        let mut gap = if *has_more_before { "… " } else { "" };
        for id in ids {
            write!(f, "{gap}{id}")?;
            gap = " ";
        }
        f.write_str(if *has_more_after { " …" } else { "" })
    }
}
