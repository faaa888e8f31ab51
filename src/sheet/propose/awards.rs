//! Finds votes that share their columns, and that a column of awards tells apart.

use super::sample::{Sample, distinct};
use super::{Proposal, hints};
use crate::sheet::names::EMPTY;
use crate::sheet::scan::Scan;
use crate::sheet::{Column, Layout};

const MOST_COLUMNS: usize = 12;
/// So many names that come again, always with the same award, are no chance.
const REPEATS: usize = 10;

/// Those that have a few words, and one in every row.
pub fn columns(sample: &Sample, from: usize) -> Vec<usize> {
    let may_hold_awards = |&column: &usize| {
        let cells = sample.filled(from, column);
        cells.len() + from == sample.rows.len()
            && (2..=cells.len() / 2).contains(&distinct(&cells))
            && cells.iter().all(|&key| sample.place(key).is_none())
    };
    sample.columns().take(MOST_COLUMNS).filter(may_hold_awards).collect()
}

/// Adds a vote for each award, and the whole if that can be counted.
pub fn split(sample: &Sample, whole: Proposal, votes: &mut Vec<Proposal>) {
    let first = sample.first_ballot(&whole.reading);
    if let Some(column) = whole.needs_awards_in.or_else(|| parts_names(sample, &whole, first)) {
        let awards = sample.filled(first, column);
        for at in (0..awards.len()).filter(|&at| !awards[..at].contains(&awards[at])) {
            let mut vote = whole.clone();
            vote.name = sample.cell(first + at, column).into();
            vote.reading.only = Some((Column(column), vote.name.clone()));
            votes.push(vote);
        }
    }
    votes.extend(whole.needs_awards_in.is_none().then_some(whole));
}

/// A column that has just one value for each name, and for each ballot.
fn parts_names(sample: &Sample, Proposal { reading, .. }: &Proposal, first: usize) -> Option<usize> {
    let (rows, taken, mut columns) =
        (&sample.rows[first..], reading.layout_columns(), columns(sample, first));
    columns.retain(|column| reading.layout != Some(Layout::Candidates) && !taken.contains(column));
    columns.first()?;
    let scan = Scan::new(sample.table, reading, Some(rows.len())).ok()?;
    let skipped = scan.skipped_rows;
    columns.into_iter().find(|&column| {
        let (mut awards, mut repeats) = (vec![EMPTY; scan.names.keys.len()], 0);
        for (at, (cells, row)) in (skipped..).zip(rows.iter().zip(&scan.rows[skipped..])) {
            let first_row = scan.ballots.key_of.get(at).map_or(at, |&key| key.saturating_sub(1) as usize);
            for name in scan.marks_of(row).iter().map(|mark| scan.names.key_of[mark.name as usize]) {
                let is_known = name != EMPTY && awards[name] != EMPTY;
                if rows[first_row.saturating_sub(skipped)][column] != cells[column]
                    || is_known && awards[name] != cells[column]
                {
                    return false;
                }
                (awards[name], repeats) = (cells[column], repeats + usize::from(is_known));
            }
        }
        repeats >= REPEATS || hints::AWARD.are_in(sample.heading(reading, column))
    })
}
