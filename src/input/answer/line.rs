//! Reads a line of an answer as a label, a list of numbers, and what follows. Any other line is text.

use std::ops::Range;

use super::text::{has, plain_length, split_at_first, trim_end};
use crate::input::chars::{
    first_line, has_a_word, is_bracket, is_digit, is_foreign, is_letter, is_list_mark, parts_a_list, words,
};

/// The manual's labels. No shape or count tells `ans = 2` from `n = 4` when the answer is one number.
const NAMES: [&str; 6] = ["ans", "answer", "case", "winner", "winners", "答案"];

/// In bytes. Labels are kept, so they must be short.
const LONGEST_LABEL: usize = 200;

pub struct Line<'a> {
    pub at: usize,
    /// Without its end.
    pub text: &'a str,
    /// Where the next line starts.
    pub next: usize,
}

/// The words around a list, without their digits: `Test 1:` and `Test 2:` are one label.
#[derive(Clone, PartialEq)]
pub enum Label {
    Bare,
    Named,
    Other { words: Vec<String>, has_colon: bool },
}

/// The lines of `text`, from the one that starts at `at`.
pub fn lines(text: &str, mut at: usize) -> impl Iterator<Item = Line<'_>> {
    std::iter::from_fn(move || {
        let rest = Some(&text[at..]).filter(|rest| !rest.is_empty())?;
        let plain = plain_length(rest);
        let (text, end) = rest.split_at(plain + first_line(&rest[plain..]).len());
        let end = if end.starts_with("\r\n") { 2 } else { end.chars().next().map_or(0, char::len_utf8) };
        let line = Line { at, text, next: at + text.len() + end };
        at = line.next;
        Some(line)
    })
}

impl Line<'_> {
    /// The label, and where the list is in the whole text.
    pub fn list(&self) -> Option<(Label, Range<usize>)> {
        // A shortcut for the lines of a plain answer, which may be millions.
        if matches!(self.text.as_bytes(), [b'0'..=b'9', ..]) && plain_length(self.text) == self.text.len() {
            return Some((Label::Bare, self.at..self.at + self.text.trim_ascii_end().len()));
        }
        let (before, rest) = self.text.split_at(list_start(self.text)?);
        let plain = plain_length(rest);
        let length = plain + split_at_first(&rest[plain..], is_text).0.len();
        let list = trim_end(&rest[..length], |c| !is_digit(c));
        let label = label(trim_end(before, parts_a_list), own_words(&rest[list.len()..])?)?;
        let start = self.at + before.len();
        Some((label, start..start + list.len()))
    }

    pub fn list_with(&self, wanted: &Label) -> Option<Range<usize>> {
        self.list().filter(|(label, _)| label == wanted).map(|(_, list)| list)
    }
}

/// At the first number, or at the second when the first is inside a label such as `Case 1:`.
fn list_start(line: &str) -> Option<usize> {
    let (before, first) = split_at_first(line, is_digit);
    let (between, second) = split_at_first(split_at_first(first, |c| !is_digit(c)).1, is_digit);
    let is_in_label = has(before, is_text) && !ends_in_colon(before) && ends_in_colon(between);
    let list = if is_in_label { second } else { first };
    (!list.is_empty()).then_some(line.len() - list.len())
}

/// The words after a list that belong with it, as in `4 nodes`. `None` if they may hide more of the list.
fn own_words(after: &str) -> Option<&str> {
    if !has(after, char::is_alphanumeric) {
        return Some("");
    }
    let ends_in_number = trim_end(after, |c| parts_a_list(c) || c == '.').ends_with(is_digit);
    if ends_in_number || !has_a_word(split_at_first(after, is_digit).0) {
        return None;
    }
    // A console writes on the last line if the program did not end it. Its text, such as `me@host:~$` or
    // `Press a key . . .`, starts afresh and has punctuation inside.
    let first_word = trim_end(words(after).find(|word| has(word, is_letter))?, |c| !is_letter(c));
    let starts_afresh = has(first_word, |c| !c.is_lowercase());
    let (_, from_punctuation) = split_at_first(after.trim_end(), |c| is_text(c) && !is_letter(c));
    if starts_afresh && from_punctuation.chars().nth(1).is_some() {
        return Some("");
    }
    (!has(after, is_digit)).then_some(after)
}

fn label(before: &str, after: &str) -> Option<Label> {
    if before.is_empty() && after.is_empty() {
        return Some(Label::Bare);
    }
    let has_colon = ends_in_colon(before);
    // Anything else before the first number may be a sign or a typo.
    let is_label = has_colon || before.is_empty() || has_a_word(before) && before.ends_with(is_letter);
    if !is_label || before.len() + after.len() > LONGEST_LABEL {
        return None;
    }
    let text = [before, after].join(" ").to_ascii_lowercase();
    let words: Vec<String> =
        text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).map(String::from).collect();
    let is_named = has_colon && words.last().is_some_and(|word| NAMES.contains(&word.as_str()));
    Some(if is_named { Label::Named } else { Label::Other { words, has_colon } })
}

/// Takes the next row off the front of a list. A bracket ends a row, so `[[2], [2, 3]]` has two.
pub fn take_row(text: &str, list: &mut Range<usize>) -> Option<Range<usize>> {
    let start = list.start + split_at_first(&text[list.clone()], is_digit).0.len();
    let plain_end = start + plain_length(&text[start..list.end]);
    list.start = plain_end + split_at_first(&text[plain_end..list.end], is_bracket).0.len();
    (start < list.start).then_some(start..list.start)
}

pub fn is_colon(c: char) -> bool {
    matches!(c, ':' | '=' | '：' | '＝')
}

fn ends_in_colon(text: &str) -> bool {
    trim_end(text, parts_a_list).ends_with(is_colon)
}

fn is_text(c: char) -> bool {
    is_foreign(c) && !is_list_mark(c)
}
