//! Decides which lines are the answer. It goes by labels and counts, and never sees the right answer, so it
//! cannot favour the numbers that happen to be right.

use super::label::{Label, ends_label};
use super::line::{Rows, lines};
use super::line_number;
use super::survey::{Group, Survey};
use super::text::starts;
use crate::finding::{AnswerFinding, Explanation};
use crate::input::chars::{digit_runs, is_digit};
use crate::input::numbers::Numbers;
use crate::{Error, Report, Verdict};

/// How much a whole answer holds.
#[derive(Clone, Copy)]
pub enum Expected {
    /// On one line.
    Ids(usize),
    Rows(usize),
}

impl Expected {
    fn is_met_by(self, groups: &[&Group]) -> bool {
        match self {
            Self::Ids(ids) => ids == groups.iter().map(|group| group.numbers).sum(),
            Self::Rows(rows) => rows == groups.iter().map(|group| group.rows).sum(),
        }
    }
}

#[derive(Clone)]
pub struct Choice {
    labels: Vec<Label>,
    /// Where a line starts that has digits, and is not taken.
    pub passed_over: Option<usize>,
}

impl Choice {
    pub fn takes(&self, label: &Label) -> bool {
        self.labels.contains(label)
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty()
    }
}

pub fn choose(text: &str, expected: Expected) -> Result<Choice, Box<Report>> {
    let survey = Survey::of(text);
    let taken = likeliest(&survey.groups, expected);
    let is_whole = expected.is_met_by(&taken);
    let damaged = survey.damaged.or(survey.digits_in_text.filter(|_| taken.is_empty())).filter(|_| !is_whole);
    if let Some(error) = survey.negative.or(damaged).and_then(|at| refusal(text, at)) {
        return Err(Report::unreadable(error).into());
    }
    if let [group] = taken[..]
        && let Some(mut places) = rival(text, &survey, group, expected)
    {
        places.sort_unstable();
        let [line, other_line] = places.map(|at| line_number(text, at));
        let finding = Explanation::Answer(AnswerFinding::TwoAnswers { line, other_line });
        return Err(Report::new(Verdict::Malformed, vec![finding], Vec::new()).into());
    }
    let labels: Vec<Label> = taken.iter().map(|group| group.label.clone()).collect();
    let others = survey.groups.iter().filter(|group| !labels.contains(&group.label)).map(|group| group.at);
    Ok(Choice { passed_over: others.chain(survey.digits_in_text).min(), labels })
}

/// The group with the likeliest kind of label, and of those one that is whole, or else the largest.
fn likeliest(groups: &[Group], expected: Expected) -> Vec<&Group> {
    let is_whole = |group: &Group| expected.is_met_by(&[group]);
    let order = |group: &&Group| (group.label.unlikeliness(), !is_whole(group), usize::MAX - group.numbers);
    let Some(best) = groups.iter().min_by_key(order) else { return Vec::new() };
    // `ans = 2 1` may go on below, but `n = 2` must not fill a gap in an answer.
    let is_its_start = |group: &&Group| {
        matches!((&group.label, &best.label), (Label::Answer(_), Label::Bare))
            && (group.rows == 1 && group.at < best.at)
            && !is_whole(best)
    };
    groups.iter().find(is_its_start).into_iter().chain([best]).collect()
}

/// Two lines, when it is in doubt which of them holds the answer.
fn rival(text: &str, survey: &Survey, taken: &Group, expected: Expected) -> Option<[usize; 2]> {
    let (longest, longest_at) = taken.longest;
    if matches!(expected, Expected::Ids(ids) if ids == longest) && taken.second_row > Some(taken.at) {
        let other = if longest_at == taken.at { taken.second_row? } else { taken.at };
        return Some([longest_at, other]);
    }
    let is_sure = taken.label == Label::Bare && expected.is_met_by(&[taken]);
    let is_rival = |group: &&Group| {
        let is_as_likely = !matches!(group.label, Label::Other(_)) || matches!(taken.label, Label::Other(_));
        group.label != taken.label
            && expected.is_met_by(&[group])
            && (is_as_likely || !is_sure && group.longest.0 > 1)
            && !numbers(text, group).eq(numbers(text, taken))
    };
    let other = survey.groups.iter().find(is_rival).map(|group| group.at);
    Some([taken.at, other.or(survey.uncounted.filter(|_| !is_sure))?])
}

/// With a `None` after each row.
fn numbers(text: &str, group: &Group) -> impl Iterator<Item = Option<u32>> {
    let mut rows = Rows::new(text);
    let rows = std::iter::from_fn(move || rows.next_with(|label| *label == group.label));
    rows.flat_map(|row| digit_runs(&text[row]).map(Some).chain([None]))
}

/// Why the line that starts at `at` is no list of numbers, looking past a label first.
fn refusal(text: &str, at: usize) -> Option<Error> {
    let line = lines(text, at).next()?.text;
    let after_label = line.split_once(ends_label).filter(|_| !starts(line, is_digit));
    let starts = after_label.map(|(_, list)| at + line.len() - list.len()).into_iter().chain([at]);
    starts
        .map(|start| Numbers::in_list(text, start))
        .find_map(|mut numbers| std::iter::from_fn(|| numbers.on_line().transpose()).find_map(Result::err))
}
