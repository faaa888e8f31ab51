//! Cases being built or cut down, before they are written out as input.

use std::fmt;
use std::ops::Range;

use crate::output::{into_text, push_line, push_record};
use crate::vote::{Ballot, Logo, Votes};

/// The ballots of each case. Displays as the judge's input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft(pub Vec<Vec<Ballot>>);

impl Draft {
    pub(crate) fn votes(&self) -> impl Iterator<Item = Logo> {
        self.0.iter().flatten().flatten().copied().filter(|&logo| logo != 0)
    }

    /// Without these votes, counted from 0, unless none would stay.
    pub(crate) fn without(&self, parts: Range<usize>) -> Option<Self> {
        let mut doomed = (0..).map(|index| parts.contains(&index));
        let smaller = self.with_votes(|logo| if doomed.next() == Some(true) { 0 } else { logo });
        (!smaller.0.is_empty()).then_some(smaller)
    }

    pub(crate) fn renumbered(&self) -> Option<Self> {
        let mut logos: Vec<Logo> = self.votes().collect();
        logos.sort_unstable();
        logos.dedup();
        let lower = self.with_votes(|logo| logos.partition_point(|&other| other <= logo) as Logo);
        (lower != *self).then_some(lower)
    }

    /// Replaces each vote in turn. One that becomes 0 goes, with any ballot or case that it leaves empty.
    fn with_votes(&self, mut replace: impl FnMut(Logo) -> Logo) -> Self {
        let mut cases = self.0.clone();
        for ballot in cases.iter_mut().flatten() {
            *ballot = ballot.map(|logo| if logo == 0 { 0 } else { replace(logo) });
            ballot.sort_by_key(|&logo| logo == 0);
        }
        cases.retain_mut(|case| {
            case.retain(|ballot| ballot[0] != 0);
            !case.is_empty()
        });
        Self(cases)
    }
}

impl From<Votes> for Draft {
    fn from(votes: Votes) -> Self {
        Self(votes.cases().map(<[Ballot]>::to_vec).collect())
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Vec::new();
        for case in &self.0 {
            push_line(&mut out, &[case.len() as u32]);
            for &ballot in case {
                push_record(&mut out, ballot);
            }
        }
        push_line(&mut out, &[0]);
        f.write_str(&into_text(out))
    }
}
