//! Finds votes that have a whole ranking in one cell.

use super::choices::is_time;
use super::sample::{Sample, mostly};
use super::{Headings, Proposal, hints};
use crate::sheet::Layout;
use crate::sheet::names::{EMPTY, Interner};

/// The likeliest first, since a name may hold a later one.
const MARKS: [&str; 15] =
    ["->", "=>", ">>", ">", "→", "＞", ";", "；", "|", "、", ",", "，", "،", "/", " - "];
/// Prose and dates have the later ones too.
const PLAIN_MARKS: usize = 9;

pub fn find(sample: &Sample, taken: &[usize]) -> Vec<Proposal> {
    let free = sample.columns().filter(|column| !taken.contains(column));
    free.filter_map(|column| (0..MARKS.len()).find_map(|mark| split_at(sample, column, mark))).collect()
}

fn split_at(sample: &Sample, column: usize, mark: usize) -> Option<Proposal> {
    let cells = Vec::from_iter(
        (0..sample.rows.len()).map(|row| sample.cell(row, column)).filter(|cell| !cell.is_empty()),
    );
    let is_list = |cell: &&str| cell.contains(MARKS[mark]) && !is_time(cell) && !cell.starts_with('{');
    let is_date = |cell: &&str| MARKS[mark] == "/" && !cell.contains(char::is_alphabetic);
    if !mostly(&cells[cells.len().min(2).saturating_sub(1)..], |cell| is_list(cell) && !is_date(cell)) {
        return None;
    }
    // In a vote, some name stands at two places.
    let mut names = Interner::with_capacity(0);
    let lists = Vec::from_iter(cells.iter().map(|cell| names.add_keys(&mut cell.split(MARKS[mark]))));
    let mut places = vec![None; names.len()];
    let mut marks = lists.iter().flat_map(|list| list.iter().enumerate()).filter(|&(_, &name)| name != EMPTY);
    let is_borne_out = marks.any(|(place, &name)| *places[name].get_or_insert(place) != place);

    let proposal = sample.proposal_of_names(Layout::Ranking, &[column], Some(MARKS[mark]));
    let is_headed = hints::RANKING.are_in(sample.heading(&proposal.reading, column));
    let heading = sample.table.top.iter().find(|row| Some(row.number) == proposal.reading.heading_row);
    let name = heading.map_or(String::new(), |row| row.cells[column].clone());
    (is_borne_out || is_headed || mark < PLAIN_MARKS).then_some(Proposal {
        name,
        is_borne_out,
        headings: Headings::telling_if(is_headed),
        ..proposal
    })
}
