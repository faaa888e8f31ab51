//! Where the headings are when a reading does not say, and the candidates that they name.

use super::names::{EMPTY, Interner, fold};
use super::table::{Table, TopRow};
use super::values::number_in;
use super::{Column, Layout, Reading, ranking};
use crate::finding::SheetError;

/// The heading row and the first row. A title fills fewer of the columns than the headings do.
pub fn default_rows(table: &Table, reading: &Reading) -> Result<(u32, u32), SheetError> {
    let columns = reading.layout_columns();
    let filled = |row: &TopRow| cells(row, &columns).count();
    let is_above_first =
        |(_, row): &(usize, &TopRow)| reading.first_row.is_none_or(|first| row.number < first);
    let is_skipped_ballot =
        |index| reading.first_row.is_some() && !reading.has_scale() && may_be_ballot(table, index, reading);
    let above = table.top.iter().enumerate().take_while(is_above_first);
    let above = Vec::from_iter(above.take_while(|&(index, _)| !is_skipped_ballot(index)));
    let Some((index, headings)) = above.into_iter().rev().max_by_key(|row| filled(row.1)) else {
        return Ok((0, 1));
    };
    if reading.layout == Some(Layout::Candidates) {
        let is_place = |cell: &str| {
            let key = fold(cell);
            number_in(&key).is_some() || reading.places.iter().any(|(listed, _)| fold(listed) == key)
        };
        let is_headings = |row: &TopRow| {
            // `NA,NA,NA` is a ballot.
            let names = Vec::from_iter(cells(row, &columns));
            let differ =
                is_record(&row.cells) || (1..names.len()).all(|at| !names[..at].contains(&names[at]));
            names.len() == columns.len() && differ && !names.into_iter().any(is_place)
        };
        let rows = &table.top[index..];
        let more = rows[1..].iter().position(|row| !is_headings(row)).unwrap_or(0);
        let named = rows[..=more].iter().rfind(|row| !is_record(&row.cells)).unwrap_or(headings);
        return Ok((named.number, rows[more].number + 1));
    }
    match (0..=index).find(|&index| reading.first_row.is_none() && may_be_ballot(table, index, reading)) {
        Some(index) => Err(SheetError::HeadingsOrBallot { row: table.top[index].number }),
        None => Ok((headings.number, headings.number + 1)),
    }
}

fn cells<'a>(row: &'a TopRow, columns: &[usize]) -> impl Iterator<Item = &'a str> {
    columns
        .iter()
        .filter_map(|&column| row.cells.get(column))
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}

/// Whether most of what a row holds in the layout's columns comes again in rows that differ from it.
pub fn may_be_ballot(table: &Table, index: usize, reading: &Reading) -> bool {
    let (columns, own) = (reading.layout_columns(), &table.top[index]);
    let mut keys = Interner::with_capacity(0);
    let mut keys_in = |rows: &mut dyn Iterator<Item = &TopRow>| {
        let cells = rows.flat_map(|row| cells(row, &columns));
        let mut names =
            cells.flat_map(|cell| ranking::names(cell, reading.split_at.as_deref().unwrap_or("\n")));
        Vec::from_iter(keys.add_keys(&mut names).into_iter().filter(|&key| key != EMPTY))
    };
    let below = keys_in(&mut table.top[index + 1..].iter().filter(|row| row.cells != own.cells));
    let own = keys_in(&mut [own].into_iter());
    2 * own.iter().filter(|key| below.contains(key)).count() > own.len()
}

/// Some form services describe their columns in a row of JSON.
pub fn is_record(cells: &[String]) -> bool {
    cells.iter().all(|cell| cell.is_empty() || cell.starts_with("{\""))
}

/// The two parts of `Question [Name]`, `Question - Name` or `Question: Name`.
pub fn split(heading: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    let opens_last_bracket = |c| {
        depth += i32::from(c == ']') - i32::from(c == '[');
        depth == 0
    };
    let (question, name) = match heading.strip_suffix(']') {
        Some(open) => heading.rfind(opens_last_bracket).map(|at| (&open[..at], &open[at + 1..]))?,
        None => [" - ", " – ", "—", ": ", "："].iter().find_map(|mark| heading.split_once(mark))?,
    };
    Some((question.trim(), name.trim())).filter(|(_, name)| !name.is_empty())
}

/// The candidate over each column. A question that they all share is no part of their names.
pub fn candidates(headings: &[String], columns: &[usize]) -> Vec<String> {
    let heading = |column: usize| headings.get(column).map_or("", String::as_str);
    let question = |column: usize| split(heading(column)).map(|(question, _)| question);
    let share_one = columns.iter().all(|&column| question(column) == question(columns[0]));
    let name = |&column: &usize| {
        split(heading(column)).filter(|_| share_one).map_or(heading(column), |parts| parts.1)
    };
    let keys = Interner::with_capacity(0).add_keys(&mut columns.iter().map(name));
    let named = |(column, &key): (&usize, &usize)| match keys.iter().filter(|&&other| other == key).count() {
        _ if key == EMPTY => Column(*column).to_string(),
        1 => name(column).into(),
        // Two columns are two candidates, until their owner merges them.
        _ => format!("{} ({})", name(column), Column(*column)),
    };
    columns.iter().zip(&keys).map(named).collect()
}
