//! An input of either problem, so that the search need not tell them apart.

use std::fmt;
use std::ops::Range;

use crate::limits::{JUDGE_BALLOTS, JUDGE_LOGO_ID, JUDGE_NODES};
use crate::tree::{self, Tree};
use crate::vote::{self, Votes};
use crate::{Report, Verdict};

/// Displays as the judge's input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Draft {
    Tree(tree::Draft),
    Vote(vote::Draft),
}

/// Why a judge rejects an output.
pub struct Rejection {
    pub report: Report,
    /// The first wrong case of a vote, from 0.
    pub case: Option<usize>,
    /// Whether a picture shows the mistake: a hanging, an impossible order, or a leaderboard.
    pub can_be_drawn: bool,
}

impl Draft {
    /// Nodes, or ballots.
    pub fn size(&self) -> usize {
        match self {
            Self::Tree(_) => self.parts(),
            Self::Vote(cases) => cases.0.iter().map(Vec::len).sum(),
        }
    }

    /// Whether a judge could send it.
    pub(super) fn is_legal(&self) -> bool {
        match self {
            Self::Tree(tree) => (2..=JUDGE_NODES).contains(&tree.nodes()),
            Self::Vote(cases) => {
                !cases.0.is_empty()
                    && cases.0.iter().all(|case| case.len() <= JUDGE_BALLOTS as usize)
                    && cases.votes().all(|logo| logo <= JUDGE_LOGO_ID)
            }
        }
    }

    /// Nodes, or single votes.
    pub fn parts(&self) -> usize {
        match self {
            Self::Tree(tree) => tree.nodes() as usize,
            Self::Vote(cases) => cases.votes().count(),
        }
    }

    /// The input without as many of these parts as it can lose, or `None` when that is none.
    pub fn without(&self, parts: Range<usize>) -> Option<Self> {
        match self {
            Self::Tree(tree) => tree.without(parts).map(Self::Tree),
            Self::Vote(cases) => cases.without(parts).map(Self::Vote),
        }
    }

    /// The same input with lower ids, if there is one.
    pub fn renumbered(&self) -> Option<Self> {
        match self {
            Self::Tree(_) => None,
            Self::Vote(cases) => cases.renumbered().map(Self::Vote),
        }
    }

    /// Only these cases of a vote, unless that is all of it.
    pub(super) fn cut_to(&self, kept: Range<usize>) -> Option<Self> {
        let Self::Vote(vote::Draft(cases)) = self else { return None };
        cases
            .get(kept)
            .filter(|kept| kept.len() < cases.len())
            .map(|kept| Self::Vote(vote::Draft(kept.to_vec())))
    }

    pub(super) fn reject(&self, output: &[u8]) -> Option<Rejection> {
        const VALID: &str = "a draft is a valid input";
        let input = self.to_string();
        let rejection = match self {
            Self::Tree(_) => {
                let check = tree::check_output(&tree::solve(&Tree::parse(&input).expect(VALID)), output);
                Rejection { report: check.report, case: None, can_be_drawn: check.evidence.is_some() }
            }
            Self::Vote(_) => {
                let check = vote::check_output(&Votes::parse(&input).expect(VALID), output);
                let can_be_drawn = check.report.verdict == Verdict::Wrong;
                Rejection { report: check.report, case: check.case, can_be_drawn }
            }
        };
        (rejection.report.verdict != Verdict::Correct).then_some(rejection)
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tree(tree) => tree.fmt(f),
            Self::Vote(cases) => cases.fmt(f),
        }
    }
}
