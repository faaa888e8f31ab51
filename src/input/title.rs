//! Passes over what people copy along with the numbers: a label above, a Markdown fence around.

use super::chars::{ends_word, first_line, is_blank, is_digit, is_foreign};
use super::numbers::Numbers;
use crate::limits::MAX_INPUT_BYTES;
use crate::{Cause, Error, Note};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `2016 finals` may be a title: an input that loses just its count this way is refused anyway.
    Input,
    /// A line that starts with a digit is always data, since nothing would show that it was lost.
    Answer,
}

pub struct Body<'a> {
    /// Stands on the first line of data.
    pub numbers: Numbers<'a>,
    pub notes: Vec<Note>,
    /// The last skipped line with a digit in it, which may have been meant as data.
    suspect: Option<usize>,
}

impl<'a> Body<'a> {
    pub fn find(text: &'a str, kind: Kind) -> Result<Self, Error> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Error::at("", 0, Cause::TooLong));
        }
        // A closing fence of backticks is blank already.
        let unfenced = text.trim_end_matches(is_blank).strip_suffix("~~~");
        let mut numbers = Numbers::new(unfenced.map_or(text, |rest| rest.trim_end_matches('~')), 0);
        let (mut notes, mut suspect) = (Vec::new(), None);
        while numbers.next_line() {
            let line = first_line(numbers.rest());
            if is_data(line, kind, suspect.is_some()) {
                break;
            }
            notes = vec![Note::SkippedTitle];
            if line.contains(is_digit) {
                suspect = Some(numbers.at);
            }
            numbers.at += line.len();
        }
        Ok(Self { numbers, notes, suspect })
    }

    /// When the data is missing or starts badly, a typo that made its first line a title is the likely cause.
    pub fn blame_title(&self) -> Result<(), Error> {
        if let Some(at) = self.suspect {
            let mut line = Numbers::new(self.numbers.text, at);
            while line.on_line()?.is_some() {}
        }
        Ok(())
    }
}

/// Data with a typo or a comment in it is still data, to be refused and not skipped.
fn is_data(line: &str, kind: Kind, follows_digits: bool) -> bool {
    let unsigned = line.trim_start_matches(['-', '+']).trim_end_matches(is_blank);
    let starts_with_digit = unsigned.starts_with(is_digit);
    let is_one_number = unsigned.chars().all(|c| is_digit(c) || c == '.');
    !line.contains(is_foreign)
        || starts_with_digit && (is_one_number || kind == Kind::Answer)
        || (starts_with_digit || follows_digits) && holds_a_record(line)
}

/// Whether a word of one digit has a number after it, as a record's count does.
fn holds_a_record(line: &str) -> bool {
    let words = line.split(ends_word).filter(|word| !word.is_empty());
    let is_count = |word: &str| word.parse().is_ok_and(is_digit);
    words.clone().zip(words.skip(1)).any(|(word, next)| is_count(word) && next.starts_with(is_digit))
}
