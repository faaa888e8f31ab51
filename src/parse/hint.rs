//! Recognises the usual mix-ups behind a refused input.

use crate::input::{Reader, is_other_file};
use crate::vote::{self, Votes};
use crate::{Cause, Error, Hint, Note, sheet, tree};

pub fn behind_tree(text: &str, error: &Error) -> Option<Hint> {
    if is_other_file(text) {
        return Some(Hint::OtherFile);
    }
    // After a whole tree, the problem and the format are the right ones.
    if error.hint.is_some() || matches!(error.cause, Cause::AfterLastNode { .. }) {
        return error.hint;
    }
    if vote::read(text).is_ok_and(|votes| votes.cases().len() > 0 && !could_be_tree(&votes)) {
        return Some(Hint::VoteInput);
    }
    if counts_tests(text) {
        return Some(Hint::TestCount);
    }
    let top = vote::Top::of(text);
    if tree::EdgeList::readings(text).next().is_some() && top.rows_of_names() < 2 {
        return Some(Hint::EdgeList);
    }
    top.is_sheet().then_some(Hint::VoteSheet).or_else(|| rankings(text, error))
}

pub fn behind_votes(text: &str, error: &Error) -> Option<Hint> {
    if is_other_file(text) {
        return Some(Hint::OtherFile);
    }
    let hint = counts_cases(text).then_some(Hint::CaseCount).or(error.hint);
    hint.or_else(|| tree::read(text).is_ok().then_some(Hint::TreeInput)).or_else(|| rankings(text, error))
}

/// Other sheets are known by their separators, which is far quicker.
fn rankings(text: &str, error: &Error) -> Option<Hint> {
    let is_no_input = matches!(error.cause, Cause::Empty | Cause::NotANumber { .. });
    (is_no_input && !vote::Top::of(text).is_sheet() && sheet::holds_rankings(text)).then_some(Hint::VoteSheet)
}

pub fn is_also_a_tree(text: &str, votes: &Votes) -> bool {
    could_be_tree(votes) && tree::read(text).is_ok()
}

/// Whether a tree follows the first number, and is all there is just when that number is 1.
fn counts_tests(text: &str) -> bool {
    split_off_count(text).is_some_and(|(tests, rest)| match tree::read(rest) {
        Ok(_) => tests == 1,
        Err(error) => tests > 1 && matches!(error.cause, Cause::AfterLastNode { .. }),
    })
}

fn counts_cases(text: &str) -> bool {
    split_off_count(text).is_some_and(|(cases, rest)| {
        cases > 0 && vote::read(rest).is_ok_and(|votes| votes.cases().len() == cases as usize)
    })
}

fn split_off_count(text: &str) -> Option<(u32, &str)> {
    let mut reader = Reader::new(text).ok()?;
    let count = reader.count(Cause::NodeCountNotAlone).ok()??;
    Some((count.value, &text[reader.leftover()?..]))
}

/// A tree's input, sound or not, reads as one case of ballots with no closing 0.
fn could_be_tree(votes: &Votes) -> bool {
    votes.cases().len() == 1 && votes.notes.contains(&Note::NoClosingZero)
}
