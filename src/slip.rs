//! Recognises the usual mix-ups behind a refused input. This is the only code that knows both problems.

use crate::input::Lines;
use crate::tree::{self, Tree};
use crate::vote::{self, Votes};
use crate::{Cause, Error, Note, Slip};

impl Tree {
    /// Reads and validates the judge's input.
    pub fn parse(text: &str) -> Result<Self, Error> {
        tree::read(text)
            .map_err(|error| Error { slip: error.slip.or_else(|| behind_tree(text, &error.cause)), ..error })
    }
}

impl Votes {
    /// Reads and validates the judge's input.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let is_tree = || tree::read(text).is_ok();
        let mut votes = vote::read(text).map_err(|error| Error {
            slip: error.slip.or_else(|| is_tree().then_some(Slip::TreeInput)),
            ..error
        })?;
        if could_be_tree(&votes) && is_tree() {
            votes.notes.push(Note::AlsoATree);
        }
        Ok(votes)
    }
}

fn behind_tree(text: &str, cause: &Cause) -> Option<Slip> {
    // A whole tree was read, so the problem and the format are the right ones.
    if matches!(cause, Cause::AfterLastNode(_)) {
        return None;
    }
    if vote::read(text).is_ok_and(|votes| votes.cases().len() > 0 && !could_be_tree(&votes)) {
        return Some(Slip::VoteInput);
    }
    let lines = Lines::read(text).ok()?;
    let mut rows = lines.iter();
    let (&[nodes] | &[nodes, _]) = rows.next()? else { return None };
    let is_edge_list =
        nodes > 1 && rows.len() == nodes as usize - 1 && rows.all(|row| matches!(row, [a, b] if a != b));
    is_edge_list.then_some(Slip::EdgeList)
}

/// A tree's input, sound or not, reads as one case of ballots with no closing 0.
fn could_be_tree(votes: &Votes) -> bool {
    votes.cases().len() == 1 && votes.notes.contains(&Note::NoClosingZero)
}
