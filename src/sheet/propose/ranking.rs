//! Finds votes that have a whole ranking in one cell.

use super::choices::is_time;
use super::sample::{Sample, mostly};
use super::{Headings, Proposal, hints};
use crate::sheet::names::{EMPTY, Interner};
use crate::sheet::{Layout, ranking};

/// The likeliest first, since a name may hold a later one.
const MARKS: [&str; 19] = [
    "1.", "1)", "1、", "1:", "->", "=>", ">>", ">", "→", "＞", ";", "；", "|", "、", ",", "，", "،", "/",
    " - ",
];
const NUMBERS: usize = 4;
/// Lists of ticked boxes have the later ones too.
const ARROWS: usize = 10;
/// Prose and dates have the later ones too.
const LIST_MARKS: usize = 13;
/// So few lists may agree by chance.
const FEW: usize = 2;

pub fn find(sample: &Sample, taken: &[usize]) -> Vec<Proposal> {
    let free = sample.columns().filter(|column| !taken.contains(column));
    free.filter_map(|column| (0..MARKS.len()).find_map(|mark| split_at(sample, column, mark))).collect()
}

fn split_at(sample: &Sample, column: usize, mark: usize) -> Option<Proposal> {
    let cells = Vec::from_iter(
        (0..sample.rows.len()).map(|row| sample.cell(row, column)).filter(|cell| !cell.is_empty()),
    );
    let is_list = |cell: &&str| {
        let names = ranking::names(cell, MARKS[mark]);
        // Dates, versions and addresses are cut so too.
        let needs_words = mark < NUMBERS || MARKS[mark] == "/";
        names.len() > 1
            && (!needs_words || names[0].contains(char::is_alphabetic))
            && !is_time(cell)
            && !cell.starts_with('{')
    };
    if !mostly(&cells[cells.len().min(2).saturating_sub(1)..], is_list) {
        return None;
    }
    let mut keys = Interner::with_capacity(0);
    let tops =
        cells.iter().map(|cell| keys.add_keys(&mut ranking::names(cell, MARKS[mark]).into_iter().take(3)));
    let tops = Vec::from_iter(tops);
    // In a vote, some two names come in both orders. Ticked boxes always keep the order of the form.
    let has = |a, b| tops.iter().any(|top| top.iter().skip_while(|&&name| name != a).any(|&name| name == b));
    let is_turned = |pair: &[usize]| pair[0] != pair[1] && !pair.contains(&EMPTY) && has(pair[1], pair[0]);
    let is_borne_out = tops.iter().any(|top| top.windows(2).any(is_turned));

    let proposal = sample.proposal_of_names(Layout::Ranking, &[column], Some(MARKS[mark]));
    let heading = sample.heading_cell(&proposal.reading, column);
    let is_headed = hints::RANKING.are_in(sample.heading(&proposal.reading, column));
    let is_marked = mark < ARROWS || mark < LIST_MARKS && cells.len() <= FEW + 1;
    (is_borne_out || is_headed || is_marked).then_some(Proposal {
        name: heading.into(),
        is_borne_out,
        headings: Headings::telling_if(is_headed),
        ..proposal
    })
}
