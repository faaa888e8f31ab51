//! Finds votes that share their columns, and that a column of awards tells apart.

use super::Proposal;
use super::sample::{Sample, distinct};
use crate::sheet::names::EMPTY;
use crate::sheet::scan::Scan;
use crate::sheet::{Column, Layout};

/// Whether a column has a few words, and one in every row.
pub fn may_be_in(sample: &Sample, from: usize, column: usize) -> bool {
    let cells = sample.filled(from, column);
    cells.len() + from == sample.rows.len()
        && (2..=cells.len() / 2).contains(&distinct(&cells))
        && cells.iter().all(|&key| sample.place(key).is_none())
}

/// Adds a vote for each award, and the whole if that can be counted.
pub fn split(sample: &Sample, whole: Proposal, votes: &mut Vec<Proposal>) {
    let first = sample.first_ballot(&whole.reading);
    let needed = whole.reading.only.as_ref().map(|(column, _)| column.0);
    if let Some(column) = needed.or_else(|| parts_names(sample, &whole, first)) {
        let awards = sample.filled(first, column);
        for at in (0..awards.len()).filter(|&at| !awards[..at].contains(&awards[at])) {
            let mut vote = whole.clone();
            vote.name = sample.cell(first + at, column).into();
            vote.reading.only = Some((Column(column), vote.name.clone()));
            votes.push(vote);
        }
    }
    votes.extend(needed.is_none().then_some(whole));
}

/// A column that has just one value for each name, and for each ballot.
fn parts_names(sample: &Sample, Proposal { reading, .. }: &Proposal, first: usize) -> Option<usize> {
    let (rows, taken) = (&sample.rows[first..], reading.layout_columns());
    let is_free = |column: &usize| reading.layout != Some(Layout::Candidates) && !taken.contains(column);
    sample.columns().filter(|column| is_free(column) && may_be_in(sample, first, *column)).find(|&column| {
        let Ok(scan) = Scan::new(sample.table, reading, Some(rows.len())) else { return false };
        let mut awards = vec![EMPTY; scan.names.keys.len()];
        rows.iter().zip(&scan.rows).enumerate().all(|(at, (cells, row))| {
            let ballot = scan.ballots.key_of.get(at).map_or(at, |first| first.saturating_sub(1));
            let names = scan.marks_of(row).iter().map(|mark| scan.names.key_of[mark.name as usize]);
            rows[ballot][column] == cells[column]
                && names.filter(|&name| name != EMPTY).all(|name| {
                    [EMPTY, cells[column]].contains(&std::mem::replace(&mut awards[name], cells[column]))
                })
        })
    })
}
