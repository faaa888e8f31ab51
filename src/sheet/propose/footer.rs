//! Finds a tally or a note under the ballots, for the owner to be asked about.

use super::hints;
use crate::sheet::names::{EMPTY, fold, tidy, whole_number};
use crate::sheet::scan::Scan;
use crate::sheet::table::Table;
use crate::sheet::{Layout, Reading};

const MOST_ROWS: usize = 60;
/// After so many ballots with no name of their own, one that has only new names is a surprise.
const SETTLED: usize = 6;

/// The numbers of its first and its last row.
pub fn footer(table: &Table, scan: &Scan, reading: &Reading) -> Option<(u32, u32)> {
    let rows = &scan.rows[scan.skipped_rows..];
    // With a row for each choice, a row that is no choice is spoilt anyway.
    let earliest = rows.len().saturating_sub(MOST_ROWS).max(2);
    let offset = rows.get(earliest).filter(|_| reading.layout != Some(Layout::Rows))?.offset;
    let mut is_labelled = vec![false; earliest];
    table.each_row(offset as usize, &mut |row| {
        let label = fold(&tidy(row.cell(0)));
        is_labelled.push(hints::TOTAL.are_in(&label));
        true
    });

    let reads_labels = reading.layout_columns().contains(&0);
    let has_names = reading.layout != Some(Layout::Candidates);
    let names = |row: usize| {
        let names = scan.marks_of(&rows[row]).iter().map(|mark| scan.names.key_of[mark.name as usize]);
        names.filter(|&name| name != EMPTY && has_names)
    };
    // For each name: its first row, and how many rows have it.
    let mut seen = vec![(0, 0); scan.names.keys.len()];
    (0..rows.len()).rev().for_each(|row| names(row).for_each(|name| seen[name] = (row, seen[name].1 + 1)));
    let is_number =
        |name: usize| scan.names.keys.get(name).split(' ').next().and_then(whole_number).is_some();
    let first_number = (1..seen.len()).filter(|&name| is_number(name)).map(|name| seen[name].0).min();
    let first_stranger = seen.iter().filter(|seen| seen.1 == 1).map(|seen| seen.0).min();
    let follows_gap = |row: usize| rows[row].number > rows[row - 1].number + 1;
    let first_gap = (1..rows.len()).find(|&row| follows_gap(row));

    let starts_footer = |&start: &usize| {
        let is_new = |name: usize| seen[name].0 >= start;
        // A candidate may be called `Total`, but then it has been named before.
        let is_total =
            |row: usize| is_labelled[row] && (!reads_labels || names(row).next().is_some_and(is_new));
        let is_odd = |row: usize| is_total(row) || names(row).any(is_new);
        let is_blank = |row: usize| scan.marks_of(&rows[row]).is_empty();
        let scores = (start..rows.len()).filter(|&row| names(row).any(is_number) && !names(row).all(is_new));
        let is_tally = first_number >= Some(start) && scores.count() > 1;
        let is_note = start >= SETTLED && first_stranger == Some(start) && names(start).all(is_new);
        is_odd(start)
            && (start..rows.len()).all(|row| is_odd(row) || is_blank(row))
            && (is_total(start) || first_gap == Some(start) || is_tally || is_note)
    };
    let start = (earliest..rows.len()).find(starts_footer)?;
    Some((rows[start].number, rows[rows.len() - 1].number))
}
