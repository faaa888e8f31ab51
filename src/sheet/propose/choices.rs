//! Finds votes that have a column for each choice.

use super::sample::{Sample, distinct};
use super::{Headings, Proposal, hints};
use crate::sheet::names::EMPTY;
use crate::sheet::{Column, Layout, Scale};

/// Headings that differ only in their places.
struct Group {
    letters: String,
    columns: [Option<usize>; 3],
}

pub fn by_headings(sample: &Sample) -> Vec<Proposal> {
    let Some(mut heading) = sample.upper_rows().find(|&row| !groups(sample, row).is_empty()) else {
        return Vec::new();
    };
    // `3 points` may stand over `First choice`.
    if !groups(sample, heading + 1).is_empty() {
        heading += 1;
    }
    let mut votes = Vec::new();
    for group in groups(sample, heading) {
        let columns = Vec::from_iter(group.columns.into_iter().flatten());
        let shares = |other: usize| share_a_name(sample, heading + 1, columns[0], other);
        // R writes the number of each row, and no heading for it.
        if sample.rows[heading].last() == Some(&EMPTY) && sample.counts_rows(heading + 1, columns[0], false) {
            continue;
        }
        // One form service writes `Response` under each.
        let below = sample.rows.get(heading + 1).filter(|below| below[0] == EMPTY && columns[0] > 0);
        let says_nothing = |below: &Vec<usize>| {
            let key = below[columns[0]];
            columns
                .iter()
                .all(|&column| below[column] == key && !sample.filled(heading + 2, column).contains(&key))
                && sample.is_filled(key)
        };
        let last_heading = heading + usize::from(below.is_some_and(says_nothing));
        let proposal = |columns: &[usize]| Proposal {
            is_borne_out: columns.iter().filter(|&&column| shares(column)).count() > 1,
            headings: Headings::Telling,
            ..sample.proposal(Layout::Choices, columns, Some(heading), Some(last_heading))
        };
        let mut vote = proposal(&columns);
        vote.reading.columns = group.columns.map(|column| column.map(Column)).into();
        vote.name = shared_start(sample.cell(heading, columns[0]), sample.cell(heading, columns[1])).into();
        if vote.name.is_empty() {
            vote.name = sample.question_over(heading, columns[0]).into();
        }
        votes.push(vote);

        // `Winner` may stand before `1st runner-up`, and `Choice 1 (1 point)` may be the last.
        let is_free = |&left: &usize| {
            let key = sample.key(heading, left);
            !hints::NAME.is(key)
                && !hints::VOTER.are_in(key)
                && !votes.iter().any(|vote| vote.reading.layout_columns().contains(&left))
        };
        if let Some(left) = columns[0].checked_sub(1).filter(is_free).filter(|&left| shares(left)) {
            votes.push(proposal(&[left, columns[0], columns[1]]));
        }
        let aside = sample
            .key(heading, columns[0])
            .split_once('(')
            .and_then(|(_, aside)| hints::place_in_heading(aside));
        if aside.is_some_and(|(hint, _)| hint.place() == Some(3)) {
            votes.push(proposal(&Vec::from_iter(columns.iter().rev().copied())));
        }
    }
    votes
}

fn groups(sample: &Sample, row: usize) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let mut thirds = Vec::new();
    for column in sample.columns().filter(|_| row == 0 || row + 1 < sample.rows.len()) {
        let Some((place, letters)) = place_over(sample, row, column) else { continue };
        thirds.extend((place == 2).then_some(column));
        match groups.iter_mut().rfind(|group| group.letters == letters) {
            Some(group) if group.columns[place].is_none() => group.columns[place] = Some(column),
            _ => groups.push(Group { letters, columns: [0, 1, 2].map(|at| (at == place).then_some(column)) }),
        }
    }
    groups.retain(|group| group.columns[0].is_some() && group.columns[1].is_some());
    // The third heading may be worded another way.
    let taken = Vec::from_iter(groups.iter().flat_map(|group| group.columns).flatten());
    for Group { columns, .. } in &mut groups {
        if let [Some(first), Some(second), None] = *columns {
            let fits = |&column: &usize| {
                thirds.contains(&column)
                    || [first, second].iter().any(|&other| share_a_name(sample, row + 1, other, column))
            };
            columns[2] =
                (second + 1..sample.table.width).filter(|column| !taken.contains(column)).take(2).find(fits);
        }
    }
    groups
}

/// The place, from 0, that a cell gives its column if it is a heading.
fn place_over(sample: &Sample, row: usize, column: usize) -> Option<(usize, String)> {
    let (own, key) = (&sample.rows[row], sample.key(row, column));
    let (hint, letters) =
        sample.place_as_heading(own[column]).filter(|(hint, _)| matches!(hint.place(), Some(1..=3)))?;
    let speaks_of_choices = hints::CHOICE.are_in(key);
    let below = sample.filled(row + 1, column);
    // `1st XI` may be a name: then it comes again, or has ranks under it.
    let comes_again = sample.rows.iter().any(|other| other != own && other.contains(&own[column]));
    let says_place = |cell: hints::PlaceHint| match cell.scale {
        Some(_) => row > 0 || !speaks_of_choices || hint.scale.is_none() && !letters.is_empty(),
        None => !speaks_of_choices && !letters.is_empty(),
    };
    let is_over_places =
        !below.is_empty() && below.iter().all(|&key| sample.place(key).is_some_and(says_place));
    let is_heading = (hint.scale.is_some() || speaks_of_choices) && !comes_again && !is_over_places;
    is_heading.then_some((hint.place()? as usize - 1, letters.clone()))
}

/// With no headings to go by, the choices are columns that have names in common: each run of three that may be a vote.
pub fn by_shared_names(sample: &Sample, taken: &[usize]) -> Vec<Proposal> {
    const MOST_COLUMNS: usize = 60;
    let counts_rows = |column| sample.rows.len() > 4 && sample.counts_rows(1, column, false);
    let free = sample.columns().filter(|&column| !taken.contains(&column) && !counts_rows(column));
    let mut free = Vec::from_iter(free.take(MOST_COLUMNS));
    let groups = std::iter::from_fn(|| {
        let mut columns = vec![*free.first()?];
        for at in 0.. {
            let Some(&column) = columns.get(at) else { break };
            free.retain(|other| !columns.contains(other));
            columns.extend(free.iter().filter(|&&other| share_a_name(sample, 0, column, other)));
        }
        Some(Vec::from_iter(sample.columns().filter(|column| columns.contains(column))))
    });
    let mut votes = Vec::new();
    for columns in Vec::from_iter(groups) {
        let is_sound = |row: &Vec<usize>| {
            let names = Vec::from_iter(
                columns.iter().map(|&column| row[column]).filter(|&key| sample.is_filled(key)),
            );
            distinct(&names) == names.len()
        };
        let sound_rows = sample.rows.iter().filter(|row| is_sound(row)).count();
        // Under `Question [Name]`, the words that come again may be places that the proposer does not know.
        let mut grid = sample.proposal_of_names(Layout::Candidates, &columns, None);
        if columns.len() > 1
            && columns.iter().all(|&column| sample.heading(&grid.reading, column).ends_with(']'))
        {
            grid.reading.scale = Some(Scale::Ranks);
            votes.push(grid);
        }
        let runs = columns.windows(columns.len().min(3)).step_by(if columns.len() % 3 == 0 { 3 } else { 1 });
        for run in runs.filter(|_| columns.len() > 1 && 3 * sound_rows > 2 * sample.rows.len()) {
            let vote = sample.proposal_of_names(Layout::Choices, run, None);
            let first = sample.heading(&vote.reading, run[0]);
            // `1 star` and `Last` are last choices, and `Film 1` may be.
            let may_rise = hints::place_in_heading(first)
                .is_some_and(|(hint, _)| hint.place() != Some(1) || hint.scale.is_none())
                || hints::LAST.are_in(first);
            votes.push(vote);
            let reversed = Vec::from_iter(run.iter().rev().copied());
            votes.extend(may_rise.then(|| sample.proposal_of_names(Layout::Choices, &reversed, None)));
        }
    }
    votes
}

/// One `James` among many first names and surnames is chance. Two columns of times may share one too.
fn share_a_name(sample: &Sample, from: usize, a: usize, b: usize) -> bool {
    let (own, others) = (sample.filled(from, a), sample.filled(from, b));
    let shared = own.iter().filter(|key| others.contains(key) && !is_time(sample.text(**key))).count();
    shared > 0 && 5 * shared >= own.len().min(others.len())
}

pub fn is_time(key: &str) -> bool {
    key.as_bytes()
        .windows(3)
        .any(|time| time[0].is_ascii_digit() && time[1] == b':' && time[2].is_ascii_digit())
}

/// The whole words that two headings start with.
fn shared_start<'a>(a: &'a str, b: &str) -> &'a str {
    let end = a.char_indices().zip(b.chars()).find(|((_, a), b)| a != b).map_or(a.len(), |((at, _), _)| at);
    let words = &a[..end];
    let cut = words.rfind([':', '：', '[', '(', '-', '—']).or(words.rfind([' ', '_']));
    words[..cut.unwrap_or(0)].trim()
}
