//! Finds votes that have a column for each candidate.

use super::sample::{Sample, mostly};
use super::{Headings, Proposal, hints};
use crate::input::digit_runs;
use crate::sheet::headings::{self, is_record};
use crate::sheet::names::{EMPTY, fold};
use crate::sheet::{Layout, Scale};

const MOST_STRAYS: usize = 4;

pub fn find(sample: &Sample, taken: &[usize]) -> Vec<Proposal> {
    sample
        .upper_rows()
        .map(|row| under(sample, row, taken))
        .find(|votes| !votes.is_empty())
        .unwrap_or_default()
}

/// The votes that there are if a row is the first of the headings.
fn under(sample: &Sample, top: usize, taken: &[usize]) -> Vec<Proposal> {
    let free = Vec::from_iter(sample.columns().filter(|column| !taken.contains(column)));
    let marked = Vec::from_iter(free.iter().copied().filter(|&column| holds_places(sample, top + 1, column)));
    // A column that counts the rows may have no heading.
    let is_named = |&column: &usize| {
        sample.rows[top][column] != EMPTY
            && !sample.filled(top + 1, column).contains(&sample.rows[top][column])
    };
    let is_ballot = marked.iter().map(|&column| sample.rows[top][column]).all(|key| {
        key == EMPTY
            || sample
                .place(key)
                .is_some_and(|hint| hint.scale.is_some() || marked.len() == sample.table.width)
    });
    if 3 * marked.iter().filter(|column| is_named(column)).count() < 2 * marked.len().max(1) || is_ballot {
        return Vec::new();
    }
    let is_headings = |row: usize| {
        marked.iter().all(|&column| sample.is_filled(sample.rows[row][column]))
            && !mostly(&marked, |&column| place_at(sample, row, column).is_some())
    };
    let first = (top + 1..sample.rows.len()).find(|&row| !is_headings(row)).unwrap_or(top + 1);
    let heading = (top..first).rfind(|&row| !is_record(&sample.table.top[row].cells)).unwrap_or(top);
    let grid = Grid { sample, heading, first };

    let question =
        |column: usize| headings::split(sample.cell(heading, column)).map(|(question, _)| question);
    let questions = Vec::from_iter(sample.columns().map(question));
    let mut votes = Vec::new();
    let mut plain = free.clone();
    for (at, &column) in marked.iter().enumerate() {
        let Some(asked) = questions[column] else { continue };
        let columns = Vec::from_iter(free.iter().copied().filter(|&other| questions[other] == Some(asked)));
        if columns.len() > 1 && marked[..at].iter().all(|&other| questions[other] != Some(asked)) {
            plain.retain(|other| !columns.contains(other));
            votes.extend(grid.proposal(&columns, asked));
        }
    }
    // Beside another vote, bare numbers under plain headings are most likely something else.
    let is_worded = |&column: &usize| grid.scales(&[column]).iter().any(Option::is_some);
    let are_worded = marked.iter().any(|column| plain.contains(column) && is_worded(column));
    if are_worded || votes.is_empty() && taken.is_empty() {
        plain.retain(|&column| match sample.filled(first, column).len() {
            0 => sample.rows[heading][column] != EMPTY && !(sample.is_whole() && grid.is_no_name(column)),
            _ => marked.contains(&column) && is_worded(&column) == are_worded,
        });
        // A question may be written once, over the first of its candidates.
        let spans = Vec::from_iter(
            plain.chunk_by(|&a, &b| sample.span_over(heading, a) == sample.span_over(heading, b)),
        );
        let spans = Vec::from_iter(spans.into_iter().filter(|span| span.len() > 1));
        if spans.len() < 2 || grid.proposal(&plain, "").is_some() {
            votes.extend(grid.proposal(&grid.without_strays(plain), ""));
        } else {
            votes.extend(
                spans.iter().filter_map(|span| grid.proposal(span, sample.question_over(heading, span[0]))),
            );
        }
    }
    votes
}

fn place_at(sample: &Sample, row: usize, column: usize) -> Option<u32> {
    let number = sample.place(sample.rows[row][column])?.number;
    Some(number).filter(|&number| number as usize <= sample.table.width.max(3))
}

fn holds_places(sample: &Sample, from: usize, column: usize) -> bool {
    let filled =
        Vec::from_iter((from..sample.rows.len()).filter(|&row| sample.is_filled(sample.rows[row][column])));
    mostly(&filled, |&row| place_at(sample, row, column).is_some())
}

struct Grid<'a> {
    sample: &'a Sample<'a>,
    heading: usize,
    /// The first ballot's row.
    first: usize,
}

impl Grid<'_> {
    fn proposal(&self, columns: &[usize], question: &str) -> Option<Proposal> {
        let Self { sample, heading, first } = *self;
        let ballots = Vec::from_iter((first..sample.rows.len()).map(|row| self.numbers(row, columns)));
        let is_sound = |numbers: &Vec<u32>| {
            let times = [1, 2, 3].map(|place| numbers.iter().filter(|&&number| number == place).count());
            times.iter().all(|&times| times <= 1) && times[0] + times[2] > 0
        };
        let sound = ballots.iter().filter(|numbers| is_sound(numbers)).count();
        let has_several = ballots.iter().any(|numbers| numbers.len() > 1);
        let is_borne_out = 2 * sound > ballots.len();
        if columns.len() < 2 || !(is_borne_out && has_several || !question.is_empty()) {
            return None;
        }
        let mut proposal = sample.proposal(Layout::Candidates, columns, Some(heading), Some(first - 1));
        let scales = self.scales(columns);
        // Numbers past 3 are not this vote's points, but the question may still put the highest first.
        let asked = fold(question);
        let asks_for_ranks = hints::RANKING.are_in(&asked)
            && !hints::MAY_TURN_RANKS.are_in(&asked)
            && digit_runs(&asked).count() == 0;
        let are_ranks = asks_for_ranks && ballots.iter().flatten().any(|&number| number > 3);
        let worded =
            scales.first().copied().flatten().filter(|_| scales.iter().all(|&scale| scale == scales[0]));
        proposal.reading.scale = worded.or(are_ranks.then_some(Scale::Ranks));
        let labels_voters =
            sample.columns().any(|column| !columns.contains(&column) && self.is_no_name(column));
        let headings = if labels_voters && question.is_empty() {
            Headings::OfVoters
        } else {
            Headings::telling_if(!question.is_empty())
        };
        Some(Proposal { name: question.into(), is_borne_out, headings, ..proposal })
    }

    /// Leaves out the few columns, such as `Age` or `Count`, whose numbers do not fit with the others.
    fn without_strays(&self, mut columns: Vec<usize>) -> Vec<usize> {
        let (sample, rows) = (self.sample, self.first..self.sample.rows.len());
        let scores =
            |column: usize| rows.clone().any(|row| matches!(place_at(sample, row, column), Some(1..=3)));
        columns.retain(|&column| {
            scores(column) || sample.filled(self.first, column).is_empty() || !self.is_no_name(column)
        });
        let mut kept = columns.clone();
        for _ in 0..=MOST_STRAYS {
            let ballots = Vec::from_iter(rows.clone().map(|row| self.numbers(row, &kept)));
            // In thousandths of its numbers, and then by its heading.
            let misfit = |column: usize| {
                let own = rows
                    .clone()
                    .zip(&ballots)
                    .filter_map(|(row, ballot)| Some((place_at(sample, row, column)?, ballot)));
                let own = Vec::from_iter(own.filter(|&(number, _)| number > 0));
                let clashes = |(number, ballot): &&(u32, &Vec<u32>)| {
                    *number as usize > kept.len().max(3)
                        || ballot.iter().filter(|&other| other == number).count() > 1
                };
                let (clashes, is_no_name) = (own.iter().filter(clashes).count(), self.is_no_name(column));
                (if clashes > 1 || is_no_name { 1000 * clashes / own.len().max(1) } else { 0 }, is_no_name)
            };
            match kept.iter().map(|&column| (misfit(column), column)).max() {
                Some(((501.., _), stray)) => kept.retain(|&column| column != stray),
                // A sheet that loses most of its columns this way holds something else than ballots.
                _ if 2 * kept.len() > columns.len() => return kept,
                _ => break,
            }
        }
        columns
    }

    fn numbers(&self, row: usize, columns: &[usize]) -> Vec<u32> {
        columns
            .iter()
            .filter_map(|&column| place_at(self.sample, row, column))
            .filter(|&number| number > 0)
            .collect()
    }

    fn scales(&self, columns: &[usize]) -> Vec<Option<Scale>> {
        let keys = columns.iter().flat_map(|&column| self.sample.filled(self.first, column));
        keys.filter_map(|key| self.sample.place(key))
            .filter(|hint| hint.number > 0)
            .map(|hint| hint.scale)
            .collect()
    }

    fn is_no_name(&self, column: usize) -> bool {
        let key = self.sample.key(self.sample.or_above(self.heading, column), column);
        let others = [&hints::VOTER, &hints::ABOUT_THE_BALLOT, &hints::REMARK, &hints::WEIGHT];
        hints::NAME.is(key) || others.iter().any(|words| words.are_in(key))
    }
}
