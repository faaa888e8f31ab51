//! Finds a vote that has a row for each choice.

use super::sample::{Sample, distinct, mostly};
use super::{Headings, Proposal, hints};
use crate::sheet::names::EMPTY;
use crate::sheet::{Layout, Scale};

const MOST_COLUMNS: usize = 20;
const MOST_RANK: u32 = 50;

pub fn find(sample: &Sample) -> Option<Proposal> {
    let columns = || sample.columns().take(MOST_COLUMNS);
    let found =
        columns().flat_map(|place| columns().filter_map(move |ballot| with_columns(sample, ballot, place)));
    // Numbered ballots look like places too, so a heading may have to tell the two apart.
    found.min_by_key(|vote| vote.headings != Headings::Telling)
}

fn with_columns(sample: &Sample, ballot: usize, place: usize) -> Option<Proposal> {
    let number =
        |row: &Vec<usize>| Some(sample.place(row[place])?.number).filter(|&number| number <= MOST_RANK);
    let is_choice = |row: &Vec<usize>| number(row).is_some() && row[ballot] != EMPTY;
    let first = sample.upper_rows().find(|&row| is_choice(&sample.rows[row])).filter(|_| ballot != place)?;
    let rows = Vec::from_iter(sample.rows[first..].iter().filter(|row| is_choice(row)));
    let heading = first.checked_sub(1);
    let key = |column: usize| heading.map_or("", |row| sample.key(row, column));

    // Whether the rows of a ballot nearly always differ in a column.
    let differ = |column: usize| {
        let is_same = |a: &[usize], b: &[usize]| {
            a[ballot] == b[ballot] && a[column] == b[column] && sample.is_filled(a[column])
        };
        10 * (0..rows.len()).filter(|&at| rows[..at].iter().any(|other| is_same(rows[at], other))).count()
            <= rows.len()
    };
    let says_ballot = hints::VOTER.are_in(key(ballot)) || hints::ABOUT_THE_BALLOT.are_in(key(ballot));
    let says_ranks = hints::RANKING.is(key(place));
    let is_headed = says_ballot && (says_ranks || hints::TOTAL.is(key(place)));
    let runs = rows.chunk_by(|a, b| a[ballot] == b[ballot]).count();
    let is_regular = 10 * rows.len() >= 8 * (sample.rows.len() - first);
    // A long sheet that is sorted some other way may have no ballot twice at its top.
    let ballots = distinct(&Vec::from_iter(rows.iter().map(|row| row[ballot])));
    let has_groups =
        if is_headed { ballots < rows.len() || ballots > 100 } else { 3 * runs <= 2 * rows.len() };
    if !is_regular || !has_groups || !differ(place) {
        return None;
    }

    let holds_names = |&column: &usize| {
        let names = sample.filled(first, column);
        let is_numbers = names.iter().all(|&name| sample.place(name).is_some());
        let fits = is_headed || !is_numbers && distinct(&names) < names.len();
        column != ballot
            && column != place
            && mostly(&rows, |row| row[column] != EMPTY)
            && fits
            && differ(column)
    };
    let likelihood =
        |&column: &usize| (!hints::CHOICE.are_in(key(column)), distinct(&sample.filled(first, column)));
    let name = sample.columns().take(MOST_COLUMNS).filter(holds_names).min_by_key(likelihood)?;

    let mut proposal = sample.proposal(Layout::Rows, &[ballot, place, name], heading, heading);
    // As points, a ballot that stops at 2 would have no first choice.
    let has_three =
        |own: &&Vec<usize>| rows.iter().any(|row| row[ballot] == own[ballot] && number(row) == Some(3));
    let fits_points = rows.iter().all(|row| number(row) <= Some(3) && has_three(row));
    let worded = sample.place(rows[0][place]).and_then(|hint| hint.scale);
    proposal.reading.scale = worded.or((says_ranks && !fits_points).then_some(Scale::Ranks));
    Some(Proposal { headings: Headings::telling_if(is_headed), ..proposal })
}
