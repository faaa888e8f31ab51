//! The way in for a judge's input: a problem's own reader, and then a hint at what lies behind a refusal.
//! This is the only reading that knows both problems.

mod hint;

use crate::input::is_other_file;
use crate::tree::{self, MinInorder, Tree};
use crate::vote::{self, Outcome, Top, Votes, tally};
use crate::{Cause, Error, Note};

/// Solves the judge's input in O(n) time.
pub fn min_inorder_with_root(input: &str) -> Result<MinInorder, Error> {
    Tree::parse(input).map(MinInorder::from)
}

/// Solves every case of the judge's input. [`Votes::parse`] gives the notes on it too.
pub fn vote_winners(input: &str) -> Result<Vec<Outcome>, Error> {
    Ok(Votes::parse(input)?.cases().map(tally).collect())
}

impl Tree {
    /// Reads and validates the judge's input.
    pub fn parse(text: &str) -> Result<Self, Error> {
        tree::read(text).map_err(|error| Error { hint: hint::behind_tree(text, &error), ..error })
    }
}

impl Votes {
    /// Reads and validates the judge's input. A spreadsheet is refused, even one that would pass for such an input.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let (top, is_other) = (Top::of(text), is_other_file(text));
        // A judge's input needs four columns for a full ballot, and ends with 0.
        let could_be_sheet = |votes: &Votes| {
            top.headings().is_some_and(|count| count <= 3 || votes.notes.contains(&Note::NoClosingZero))
        };
        // Looking for a hint would take longer than reading a small sheet.
        let parsed =
            if top.has_only_names() && !is_other { vote::read(text) } else { Self::parse_as_input(text) };
        match parsed {
            Ok(votes) if could_be_sheet(&votes) => Err(Error::at(text, 0, Cause::SheetOrInput)),
            Err(error)
                if error.cause != Cause::TOO_LONG
                    && !error.fits_other_problem()
                    && !is_other
                    && top.is_sheet() =>
            {
                Err(Error::at(text, 0, Cause::Sheet))
            }
            read => read,
        }
    }

    /// The same, for a text that its owner says is no spreadsheet.
    pub fn parse_as_input(text: &str) -> Result<Self, Error> {
        let mut votes =
            vote::read(text).map_err(|error| Error { hint: hint::behind_votes(text, &error), ..error })?;
        if hint::is_also_a_tree(text, &votes) {
            votes.notes.push(Note::AlsoATree);
        }
        Ok(votes)
    }
}
