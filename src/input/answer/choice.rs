//! Decides which lines are the answer. It goes by labels and counts, and never sees the right answer, so it
//! cannot favour the numbers that happen to be right.

use super::line::{Label, Line, is_colon, lines, take_row};
use super::text::{has, split_at_first};
use super::{Answer, Expected, Opened, line_number};
use crate::finding::{AnswerFinding, Explanation};
use crate::input::chars::{digit_runs, first_line, has_a_word, is_digit, is_foreign, words};
use crate::input::numbers::Numbers;
use crate::{Cause, Error, Report, Verdict};

/// Room for the labels of any real debug output.
const MOST_GROUPS: usize = 64;

/// The lines that share a label. Each place is the start of a line.
struct Group {
    label: Label,
    at: usize,
    second_row: Option<usize>,
    rows: usize,
    numbers: usize,
    /// How many numbers the longest row has, and where the last such row is.
    longest: (usize, usize),
}

pub fn choose(text: &str, expected: Expected) -> Opened<'_> {
    let mut groups = Vec::new();
    let (mut uncounted, mut digits_in_text, mut typo) = (None, None, None);
    for line in lines(text, 0) {
        if let Some((label, mut list)) = line.list() {
            let Some(group) = group_of(&mut groups, label, line.at) else {
                uncounted.get_or_insert(line.at);
                continue;
            };
            while let Some(row) = take_row(text, &mut list) {
                group.add(digit_runs(&text[row]).count(), line.at);
            }
        } else if is_signed_list(&line) {
            return Err(refusal(text, line.at));
        } else {
            digits_in_text = digits_in_text.or(has(line.text, is_digit).then_some(line.at));
            typo = typo.or(may_be_typo(&line).then_some(line.at));
        }
    }

    let best = groups
        .iter()
        .min_by_key(|group| (group.rank(), !group.is_whole(expected), usize::MAX - group.numbers));
    let Some(taken) = best.filter(|best| !best.is_sentence(expected)) else {
        let line = typo.or(best.map(|best| best.at)).or(digits_in_text);
        return line.map_or(Ok(Answer::new(text, expected, Label::Bare)), |at| Err(refusal(text, at)));
    };
    if let Some(at) = typo.filter(|_| !taken.is_whole(expected) || taken.looks_like_debug()) {
        return Err(refusal(text, at));
    }
    if let Some(places) = taken.rival(text, expected, &groups, uncounted) {
        let [line, other_line] = places.map(|at| line_number(text, at));
        let finding =
            AnswerFinding::TwoAnswers { line: line.min(other_line), other_line: line.max(other_line) };
        return Err(Report::new(Verdict::Malformed, vec![Explanation::Answer(finding)], Vec::new()).into());
    }
    let others = groups.iter().filter(|group| group.label != taken.label).map(|group| group.at);
    let passed_over = others.chain(digits_in_text).min();
    Ok(Answer { passed_over, ..Answer::new(text, expected, taken.label.clone()) })
}

/// `None` when there is no room for one more label.
fn group_of(groups: &mut Vec<Group>, label: Label, at: usize) -> Option<&mut Group> {
    let index = groups.iter().position(|group| group.label == label).unwrap_or(groups.len());
    if index == groups.len() && (index < MOST_GROUPS || !matches!(label, Label::Other { .. })) {
        groups.push(Group { label, at, second_row: None, rows: 0, numbers: 0, longest: (0, at) });
    }
    groups.get_mut(index)
}

impl Group {
    fn add(&mut self, numbers: usize, at: usize) {
        self.rows += 1;
        self.numbers += numbers;
        self.longest = self.longest.max((numbers, at));
        if self.rows == 2 {
            self.second_row = Some(at);
        }
    }

    /// The likeliest is lowest.
    fn rank(&self) -> u8 {
        match self.label {
            Label::Bare => 0,
            Label::Named => 1,
            Label::Other { .. } => 2,
        }
    }

    fn is_whole(&self, expected: Expected) -> bool {
        match expected {
            Expected::Ids(ids) => ids == self.numbers,
            Expected::Rows(rows) => rows == self.rows,
        }
    }

    /// Such as `n = 4`, which is the answer only if nothing else can be.
    fn looks_like_debug(&self) -> bool {
        matches!(self.label, Label::Other { .. }) && self.longest.0 == 1
    }

    /// Such as `Sample 1` or `Exit code: 1`. With no colon, only a whole tree shows where the list starts.
    fn is_sentence(&self, expected: Expected) -> bool {
        match &self.label {
            Label::Other { words, has_colon: true } => words.len() > 1 && self.numbers == 1,
            Label::Other { .. } => !matches!(expected, Expected::Ids(ids @ 2..) if ids == self.longest.0),
            _ => false,
        }
    }

    /// Two lines, when it is in doubt which of them holds the answer.
    fn rival(
        &self,
        text: &str,
        expected: Expected,
        groups: &[Group],
        uncounted: Option<usize>,
    ) -> Option<[usize; 2]> {
        let (longest, longest_at) = self.longest;
        if matches!(expected, Expected::Ids(ids) if ids == longest) && self.second_row > Some(self.at) {
            return Some([self.at, if longest_at == self.at { self.second_row? } else { longest_at }]);
        }
        let is_sure = self.label == Label::Bare && self.is_whole(expected);
        let numbers = |group: &Group| Answer::new(text, expected, group.label.clone()).flatten();
        let other = groups.iter().filter(|other| other.label != self.label).find(|other| {
            let is_debug = if is_sure {
                other.label != Label::Named
            } else {
                other.rank() > self.rank() && other.looks_like_debug()
            };
            other.is_whole(expected) && !is_debug && !numbers(other).eq(numbers(self))
        });
        Some([self.at, other.map(|other| other.at).or(uncounted.filter(|_| !is_sure))?])
    }
}

/// Such as `-1`, which is never a debug line.
fn is_signed_list(line: &Line) -> bool {
    let is_integer = |word: &str| !has(word.strip_prefix('-').unwrap_or(word), is_foreign);
    has(line.text, is_digit) && words(line.text).all(is_integer)
}

fn may_be_typo(line: &Line) -> bool {
    line.text.trim_start().starts_with(is_digit)
        || has(line.text, char::is_alphanumeric) && !has_a_word(line.text)
}

/// Points at the first word of the line at `at` that is no number, looking past a label first.
fn refusal(text: &str, at: usize) -> Box<Report> {
    let (label, rest) = split_at_first(first_line(&text[at..]), is_colon);
    let list = rest.chars().next().map_or(at, |colon| at + label.len() + colon.len_utf8());
    let bad_word = |start| Numbers::in_list(text, start).skip_line().err();
    let has_label = !label.trim_start().starts_with(is_digit);
    let error = bad_word(if has_label { list } else { at }).or_else(|| bad_word(at));
    Report::unreadable(error.unwrap_or_else(|| Error::at(text, at, Cause::Empty))).into()
}
