//! Finds the columns beside the ballots that may hold voters or weights.

use super::sample::{Sample, distinct, mostly};
use super::{Proposal, hints};
use crate::input::digit_value;
use crate::sheet::table::Table;
use crate::sheet::{Column, Reading};

const MOST_WEIGHTS: usize = 8;

/// It matters only if someone voted twice, and then the owner is asked.
pub fn voter_column(sample: &Sample, reading: &Reading, taken: &[usize]) -> Option<Column> {
    let cells = |column| sample.filled(sample.first_ballot(reading), column);
    let free = || sample.columns().filter(|column| !taken.contains(column));
    let holds_addresses = |&column: &usize| mostly(&cells(column), |&key| sample.text(key).contains('@'));
    let is_named = |&column: &usize| {
        let (heading, cells) = (sample.heading(reading, column), cells(column));
        // A form may write `anonymous` in every row.
        (hints::VOTER.are_in(heading) || hints::NAME.is(heading)) && distinct(&cells) > 1
    };
    free().find(holds_addresses).or_else(|| free().find(is_named)).map(Column)
}

/// Every column of numbers that no vote reads, unless it numbers the rows or the voters.
pub fn weight_columns<'a>(table: &'a Table, reading: &Reading, votes: &[Proposal]) -> Vec<(Column, &'a str)> {
    let sample = Sample::new(table);
    let first = sample.first_ballot(reading);
    let others = votes
        .iter()
        .map(|vote| &vote.reading)
        .filter(|vote| votes.len() > 1 && vote.transposed == reading.transposed);
    let taken = Vec::from_iter(others.chain([reading]).flat_map(Reading::layout_columns));
    let may_be_weights = |&column: &usize| {
        let cells = Vec::from_iter(sample.filled(first, column).into_iter().map(|key| sample.text(key)));
        let heading = sample.heading(reading, column);
        if hints::WEIGHT.are_in(heading) {
            return cells.is_empty() && !sample.is_whole()
                || mostly(&cells, |cell| cell.chars().next().and_then(digit_value).is_some());
        }
        let is_id = hints::ABOUT_THE_BALLOT.are_in(heading);
        mostly(&cells, |cell| {
            cell.chars().all(|c| digit_value(c).is_some() || c == '.' || c == ',')
                && cell.matches('.').count() < 2
        }) && reading.voter != Some(Column(column))
            && !sample.counts_rows(first, column, is_id && cells.len() > 8)
            && !(is_id && cells.iter().all(|cell| cell.len() > 4))
    };
    let free = sample.columns().filter(|column| !taken.contains(column));
    let (named, others): (Vec<_>, Vec<_>) = free
        .filter(may_be_weights)
        .partition(|&column| hints::WEIGHT.are_in(sample.heading(reading, column)));
    named
        .into_iter()
        .chain(others)
        .take(MOST_WEIGHTS)
        .map(|column| (Column(column), sample.heading_cell(reading, column)))
        .collect()
}
