//! Finds a vote that has a row for each choice.

use super::sample::{Sample, distinct, mostly};
use super::{Headings, Proposal, awards, hints};
use crate::sheet::names::EMPTY;
use crate::sheet::{Layout, Scale};

const MOST_COLUMNS: usize = 20;
const MOST_RANK: u32 = 50;

/// A row, as one choice of a ballot.
struct Choice<'a> {
    /// The keys of its ballot and its award.
    ballot: (usize, usize),
    number: u32,
    cells: &'a [usize],
}

pub fn find(sample: &Sample) -> Option<Proposal> {
    let columns = sample.table.width.min(MOST_COLUMNS);
    let with_award = |award| {
        let pairs = (0..columns * columns).map(|pair| (pair % columns, pair / columns));
        let found = pairs.filter_map(|(ballot, place)| with_columns(sample, ballot, place, award));
        // Numbered ballots look like places too, so a heading may have to tell the two apart.
        found.min_by_key(|vote| vote.headings != Headings::Telling)
    };
    // There are fewer awards than voters.
    let likelihood =
        |&column: &usize| (!hints::AWARD.are_in(sample.key(0, column)), distinct(&sample.filled(1, column)));
    with_award(None)
        .or_else(|| with_award(Some(awards::columns(sample, 1).into_iter().min_by_key(likelihood)?)))
}

fn with_columns(sample: &Sample, ballot: usize, place: usize, award: Option<usize>) -> Option<Proposal> {
    let number = |row: &[usize]| Some(sample.place(row[place])?.number).filter(|&number| number <= MOST_RANK);
    let is_first = |row: &[usize]| number(row).is_some() && row[ballot] != EMPTY;
    let first = sample.upper_rows().find(|&row| is_first(&sample.rows[row])).filter(|_| ballot != place)?;
    // A first row whose place cannot be read is no heading.
    let first =
        (0..first).find(|&row| sample.rows[row][ballot] == sample.rows[first][ballot]).unwrap_or(first);
    let heading = first.checked_sub(1);
    let key = |column: usize| heading.map_or("", |row| sample.key(row, column));
    let says_ballot = hints::VOTER.are_in(key(ballot)) || hints::ABOUT_THE_BALLOT.are_in(key(ballot));
    let (mut rows, mut own) = (Vec::new(), EMPTY);
    for cells in &sample.rows[first..] {
        // A ballot may be named only in its first row. But a column of places has gaps too.
        if cells[ballot] != EMPTY || !says_ballot && sample.place(own).is_some() {
            own = cells[ballot];
        }
        let ballot = (own, award.map_or(EMPTY, |award| cells[award]));
        rows.extend(number(cells).filter(|_| own != EMPTY).map(|number| Choice { ballot, number, cells }));
    }

    // How many rows have an earlier one that is alike.
    let repeats = |are_alike: &dyn Fn(&Choice, &Choice) -> bool| {
        (0..rows.len()).filter(|&at| rows[..at].iter().any(|other| are_alike(&rows[at], other))).count()
    };
    // Whether the rows of a ballot nearly always differ in a column.
    let differ = |column: usize| {
        let is_same = |a: usize, b: usize| a == b && sample.is_filled(a);
        10 * repeats(&|a, b| a.ballot == b.ballot && is_same(a.cells[column], b.cells[column])) <= rows.len()
    };
    let says_ranks = hints::RANKING.is(key(place));
    let is_headed = says_ballot && (says_ranks || hints::TOTAL.is(key(place)));
    let is_regular = 10 * rows.len() >= 8 * (sample.rows.len() - first);
    let has_groups = || match is_headed {
        // A long sheet that is sorted some other way may have no ballot twice at its top.
        true => rows.len() > 100 || repeats(&|a, b| a.ballot == b.ballot) > 0,
        false => {
            3 * rows.chunk_by(|a, b| a.ballot == b.ballot).count() <= 2 * rows.len()
                && repeats(&|a, b| a.number == b.number && a.number > 1) > 0
        }
    };
    if !is_regular || !has_groups() || !differ(place) {
        return None;
    }

    let holds_names = |&column: &usize| {
        let names = sample.filled(first, column);
        let is_numbers = names.iter().all(|&name| sample.place(name).is_some());
        let fits = is_headed || !is_numbers && distinct(&names) < names.len();
        ![Some(ballot), Some(place), award].contains(&Some(column))
            && mostly(&rows, |row| row.cells[column] != EMPTY)
            && fits
            && differ(column)
    };
    let says_name = |column: usize| hints::CHOICE.are_in(key(column)) || hints::NAME.is(key(column));
    let likelihood = |&column: &usize| (!says_name(column), distinct(&sample.filled(first, column)));
    let name = sample.columns().take(MOST_COLUMNS).filter(holds_names).min_by_key(likelihood)?;

    let mut proposal = sample.proposal(Layout::Rows, &[ballot, place, name], heading, heading);
    // As points, a ballot that stops at 2 would have no first choice.
    let has_three = |own: &Choice| rows.iter().any(|row| row.ballot == own.ballot && row.number == 3);
    let fits_points = rows.iter().all(|row| row.number <= 3 && has_three(row));
    let worded = sample.place(rows[0].cells[place]).and_then(|hint| hint.scale);
    proposal.reading.scale = worded.or((says_ranks && !fits_points).then_some(Scale::Ranks));
    Some(Proposal { headings: Headings::telling_if(is_headed), needs_awards_in: award, ..proposal })
}
