//! Suggests how to read a sheet. All of this is guesswork: it fills in a reading, and never counts.

mod awards;
mod candidates;
mod choices;
mod columns;
mod footer;
mod hints;
mod ranking;
mod rows;
mod sample;
mod separator;
mod spellings;

pub use columns::weight_columns;
pub use footer::footer;
pub use separator::{holds_rankings, separator};
pub use spellings::{Suggestion, suggestions};

use std::rc::Rc;

use super::names::fold;
use super::scan::Scan;
use super::table::{TOP_ROWS, Table};
use super::values::number_in;
use super::{Count, Layout, Reading, Scale};
use sample::Sample;

const MOST_PROPOSALS: usize = 50;

/// A way to find one vote in a sheet.
#[derive(Clone)]
pub struct Proposal {
    pub reading: Reading,
    /// What its headings call the vote. It may be empty.
    pub name: String,
    /// Its columns hold names that come again, or places that make sound ballots.
    is_borne_out: bool,
    headings: Headings,
    /// Without this column, a voter has two first places.
    needs_awards_in: Option<usize>,
    /// How many choices it counts in the first rows.
    choices: usize,
}

/// How much they say for a proposal.
#[derive(Clone, Copy, PartialEq)]
enum Headings {
    Plain = 2,
    /// Some other column is about the voter, so each row is likely one.
    OfVoters = 3,
    /// They name places, or a question.
    Telling = 4,
}

impl Headings {
    fn telling_if(is_telling: bool) -> Self {
        if is_telling { Self::Telling } else { Self::Plain }
    }
}

/// The votes of a sheet. `open` gives its table, transposed or not: the one that counts more choices is taken.
pub fn proposals(open: &mut dyn FnMut(bool) -> Option<Rc<Table>>) -> Vec<Proposal> {
    let mut votes_if = |transposed| open(transposed).map_or(Vec::new(), |table| votes_in(&table, transposed));
    let mut straight = votes_if(false);
    if straight.iter().any(|vote| vote.choices > TOP_ROWS) {
        return straight;
    }
    let turned = votes_if(true);
    if merit(&turned) > merit(&straight) {
        return turned;
    }
    // Coaches write a row for each player and a column for each voter, and a square of ranks reads both ways.
    let is_plain_grid =
        |vote: &Proposal| vote.reading.layout == Some(Layout::Candidates) && vote.headings == Headings::Plain;
    if merit(&turned) == merit(&straight) && straight.iter().chain(&turned).all(is_plain_grid) {
        straight.extend(turned);
    }
    straight
}

fn merit(votes: &[Proposal]) -> Option<usize> {
    votes.iter().map(|vote| (vote.choices + 1) * vote.headings as usize).max()
}

fn votes_in(table: &Table, transposed: bool) -> Vec<Proposal> {
    let sample = Sample::new(table);
    let mut votes = choices::by_headings(&sample);
    let taken =
        |votes: &[Proposal]| Vec::from_iter(votes.iter().flat_map(|vote| vote.reading.layout_columns()));
    if votes.is_empty() {
        votes.extend(rows::find(&sample));
    }
    if votes.iter().all(|vote| vote.reading.layout != Some(Layout::Rows)) {
        votes.extend(candidates::find(&sample, &taken(&votes)));
        // Each ballot of a small sheet would pass for a vote of its own.
        let has_voters = !transposed || sample.rows.len() > 2;
        votes.extend(ranking::find(&sample, &taken(&votes)).into_iter().filter(|_| has_voters));
    }
    if votes.iter().all(|vote| !vote.is_borne_out || vote.reading.layout == Some(Layout::Choices)) {
        votes.extend(choices::by_shared_names(&sample, &taken(&votes)));
    }
    // `First name` and `Second name` are headed as choices are, but hold no name twice.
    if votes.iter().any(|vote| vote.is_borne_out) {
        votes.retain(|vote| vote.is_borne_out || sample.rows.len() < 5);
    }
    for whole in std::mem::take(&mut votes).into_iter().take(MOST_PROPOSALS) {
        awards::split(&sample, whole, &mut votes);
    }
    votes.truncate(MOST_PROPOSALS);
    let taken = taken(&votes);
    for Proposal { reading, choices, .. } in &mut votes {
        (reading.separator, reading.transposed) = (table.asked_separator, transposed);
        reading.voter = columns::voter_column(&sample, reading, &taken);
        explain_values(table, reading);
        let as_any_scale = Reading { scale: reading.scale.or(Some(Scale::Ranks)), ..reading.clone() };
        let ballots = count_top(table, &as_any_scale).map_or(Vec::new(), |count| count.written);
        *choices = ballots.as_flattened().iter().filter(|&&value| value != 0).count();
    }
    votes
}

/// Fills in what the cells mean that would otherwise spoil a ballot. No other value is touched, so `None` stays a
/// candidate unless some ballot has it twice.
fn explain_values(table: &Table, reading: &mut Reading) {
    let Some(count) = count_top(table, reading) else { return };
    for place in count.places.iter().filter(|place| place.uses > 0 && reading.layout != Some(Layout::Choices))
    {
        let key = fold(&place.name);
        let meaning =
            hints::place_in_cell(&key).and_then(|hint| hint.place()).filter(|_| number_in(&key).is_none());
        let meaning = meaning.or(hints::means_no_vote(&key).then_some(0));
        reading
            .places
            .extend(meaning.map(|meaning| (place.name.clone(), if meaning > 3 { 0 } else { meaning })));
    }
    for (index, value) in count.values().iter().enumerate() {
        if count.doubled[index] > 0 && hints::means_no_vote(count.names.keys.get(index)) {
            reading.values.push((value.name.clone(), None));
        }
    }
}

/// The count of the first rows alone.
pub fn count_top(table: &Table, reading: &Reading) -> Option<Count> {
    Count::new(table, &Scan::new(table, reading, Some(TOP_ROWS)).ok()?, reading).ok()
}
