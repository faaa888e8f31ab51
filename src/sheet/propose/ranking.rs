//! Finds votes that have a whole ranking in one cell.

use super::choices::is_time;
use super::sample::{Sample, mostly};
use super::{Headings, Proposal, hints};
use crate::sheet::names::{EMPTY, Interner};
use crate::sheet::{Layout, ranking};

/// What else a separator stands in.
#[derive(Clone, Copy, PartialEq)]
enum Also {
    Nothing,
    /// Lists of ticked boxes.
    Lists,
    /// Those, and sentences and dates.
    Prose,
    Versions,
}

/// The likeliest first, since a name may hold a later one.
const MARKS: [(Also, &[&str]); 4] = [
    (Also::Nothing, &["->", "=>", ">>", ">", "→", "＞"]),
    (Also::Lists, &[";", "；", "|"]),
    (Also::Prose, &["、", ",", "，", "،", "/", " - "]),
    (Also::Versions, &["1.", "1)", "1、", "1:"]),
];

pub fn find(sample: &Sample, taken: &[usize]) -> Vec<Proposal> {
    let mut votes = Vec::new();
    for column in sample.columns().filter(|column| !taken.contains(column)) {
        let marks = MARKS.iter().flat_map(|&(also, marks)| marks.iter().map(move |&mark| (mark, also)));
        let found = marks.filter_map(|(mark, also)| Some((split_at(sample, column, mark, also)?, also)));
        // In `1. Oak, 2. Elm` the commas leave no name at two places.
        let best = found
            .min_by_key(|(vote, also)| (!vote.is_borne_out, !vote.is_borne_out && *also != Also::Versions));
        votes.extend(best.map(|(vote, _)| vote));
    }
    votes
}

fn split_at(sample: &Sample, column: usize, mark: &str, also: Also) -> Option<Proposal> {
    let cells = Vec::from_iter(
        (0..sample.rows.len()).map(|row| sample.cell(row, column)).filter(|cell| !cell.is_empty()),
    );
    let is_list = |cell: &&str| {
        let names = ranking::names(cell, mark);
        let needs_words = also == Also::Versions || mark == "/";
        names.len() > 1
            && (!needs_words || names[0].contains(char::is_alphabetic))
            && !is_time(cell)
            && !cell.starts_with('{')
    };
    let has_mark = |cell: &&str| cell.contains(mark);
    let under_first = &cells[cells.len().min(2).saturating_sub(1)..];
    if !mostly(under_first, has_mark) || !mostly(under_first, is_list) {
        return None;
    }
    // In a vote, some name stands at two places.
    let mut names = Interner::with_capacity(0);
    let lists =
        Vec::from_iter(cells.iter().map(|cell| names.add_keys(&mut ranking::names(cell, mark).into_iter())));
    let mut places = vec![None; names.len()];
    let mut marks = lists.iter().flat_map(|list| list.iter().enumerate()).filter(|&(_, &name)| name != EMPTY);
    let is_borne_out = marks.any(|(place, &name)| *places[name].get_or_insert(place) != place);

    let mut proposal = sample.proposal_of_names(Layout::Ranking, &[column], Some(mark));
    // In a single column, a title fills as many cells as the heading does.
    let first = sample.first_ballot(&proposal.reading);
    if let Some(row) = sample.table.top.get(first).filter(|row| !row.cells[column].contains(mark))
        && first < sample.rows.len()
        && hints::RANKING.are_in(sample.key(first, column))
    {
        (proposal.reading.heading_row, proposal.reading.first_row) = (Some(row.number), Some(row.number + 1));
    }
    let is_headed = hints::RANKING.are_in(sample.heading(&proposal.reading, column));
    let fits = match also {
        Also::Nothing | Also::Versions => true,
        _ if is_borne_out => !keep_one_order(&lists),
        _ => also == Also::Lists,
    };
    (fits || is_headed).then_some(Proposal {
        name: sample.heading_cell(&proposal.reading, column).into(),
        is_borne_out,
        headings: Headings::telling_if(is_headed),
        ..proposal
    })
}

/// Ticked boxes keep the order of the form: some pairs of names come again, and none the other way round.
fn keep_one_order(lists: &[Vec<usize>]) -> bool {
    let (mut pairs, mut repeats) = (Vec::new(), 0);
    for list in lists.iter().take(40) {
        let names = || list.iter().copied().filter(|&name| name != EMPTY).take(6);
        for (a, b) in names().enumerate().flat_map(|(at, a)| names().skip(at + 1).map(move |b| (a, b))) {
            if pairs.contains(&(b, a)) {
                return false;
            }
            repeats += usize::from(pairs.contains(&(a, b)));
            pairs.push((a, b));
        }
    }
    repeats >= 3 && 5 * repeats >= pairs.len()
}
