//! Counts the numbers of an answer by their labels, in one pass and bounded memory.

use super::label::Label;
use super::line::{Line, List, lines, take_row};
use super::text::{has, starts, trim_end, trim_start};
use crate::input::chars::{digit_runs, has_a_word, is_digit, parts_a_list, words};

/// Room for the labels of any real debug output.
const MOST_GROUPS: usize = 64;

/// The lines that share a label.
pub struct Group {
    pub label: Label,
    /// Where its first line starts.
    pub at: usize,
    pub rows: usize,
    pub numbers: usize,
    /// How many numbers the longest row has, and where the line of the last such row starts.
    pub longest: (usize, usize),
    /// Where the line of the second row starts.
    pub second_row: Option<usize>,
}

/// Each place is the start of the first such line.
#[derive(Default)]
pub struct Survey {
    pub groups: Vec<Group>,
    /// A list for whose label there was no room.
    pub uncounted: Option<usize>,
    /// Text with digits in it.
    pub digits_in_text: Option<usize>,
    /// Text that is more likely numbers with a typo.
    pub damaged: Option<usize>,
    /// Nothing but numbers, with a minus sign among them.
    pub negative: Option<usize>,
}

impl Survey {
    pub fn of(text: &str) -> Self {
        let mut survey = Self::default();
        for line in lines(text, 0) {
            match line.list() {
                Some(list) => survey.count(text, line.at, list),
                None => survey.inspect(&line),
            }
        }
        survey
    }

    fn count(&mut self, text: &str, at: usize, List { label, mut span }: List) {
        let known = self.groups.iter().position(|group| group.label == label);
        if known.is_none() {
            // The other kinds of label are few.
            if self.groups.len() >= MOST_GROUPS && matches!(label, Label::Other(_)) {
                self.uncounted.get_or_insert(at);
                return;
            }
            self.groups.push(Group { label, at, rows: 0, numbers: 0, longest: (0, at), second_row: None });
        }
        let index = known.unwrap_or(self.groups.len() - 1);
        let group = &mut self.groups[index];
        while let Some(row) = take_row(text, &mut span) {
            let numbers = digit_runs(&text[row]).count();
            group.rows += 1;
            group.numbers += numbers;
            if numbers >= group.longest.0 {
                group.longest = (numbers, at);
            }
            if group.rows == 2 {
                group.second_row = Some(at);
            }
        }
    }

    fn inspect(&mut self, line: &Line) {
        let text = trim_end(trim_start(line.own_text(), parts_a_list), parts_a_list);
        let has_digits = has(text, is_digit);
        let is_one_character = text.parse::<char>().is_ok();
        let is_integer = |word: &str| trim_start(word.strip_prefix('-').unwrap_or(word), is_digit).is_empty();
        let remember = |place: &mut Option<usize>, holds: bool| *place = place.or(holds.then_some(line.at));
        remember(&mut self.digits_in_text, has_digits);
        remember(&mut self.negative, has_digits && words(text).all(is_integer));
        let is_damaged = starts(text, is_digit) || has_digits && !has_a_word(text) && !text.starts_with('#');
        remember(&mut self.damaged, is_damaged || is_one_character);
    }
}
