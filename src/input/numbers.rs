//! Finds the numbers in a text, line by line, however they are spelled.

use super::chars::{Class, class, ends_word, is_blank, is_digit, is_list_mark, opening};
use super::place::quote;
use crate::{Cause, Error};

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// The byte offset of its first digit.
    pub at: usize,
}

/// A cursor over a text.
#[derive(Clone)]
pub struct Numbers<'a> {
    pub text: &'a str,
    pub at: usize,
    line: LineSoFar,
    /// Brackets and quotes part numbers too.
    is_in_list: bool,
}

/// What tells `2,1,234` (three numbers) from `2 1,234` (perhaps two).
#[derive(Clone, Default)]
struct LineSoFar {
    /// Where the previous number starts, and how many digits it has.
    previous: Option<(usize, usize)>,
    /// Where a pair such as `1,234` starts.
    grouped: Option<usize>,
    has_other_gaps: bool,
}

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, line: LineSoFar::default(), is_in_list: false }
    }

    pub fn in_list(text: &'a str, at: usize) -> Self {
        Self { is_in_list: true, ..Self::new(text, at) }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn error(&self, at: usize, cause: Cause) -> Error {
        Error::at(self.text, at, cause)
    }

    /// Where this line has had something like `1,234`.
    pub fn grouped(&self) -> Option<usize> {
        self.line.grouped
    }

    /// The same, but only when the line parts other numbers in another way.
    pub fn doubt(&self) -> Option<usize> {
        self.line.grouped.filter(|_| self.line.has_other_gaps)
    }

    /// Moves on to the next thing to read, as the start of a line. False when there is none.
    pub fn next_line(&mut self) -> bool {
        self.line = LineSoFar::default();
        self.at = self.text.len() - self.rest().trim_start_matches(is_blank).len();
        self.at < self.text.len()
    }

    /// The next number, unless the line ends first.
    pub fn on_line(&mut self) -> Result<Option<Number>, Error> {
        let before = self.rest();
        let is_in_list = self.is_in_list;
        let class = |c| match class(c) {
            Class::Foreign if is_in_list && is_list_mark(c) => Class::Gap,
            class => class,
        };
        let word = before.trim_start_matches(|c| matches!(class(c), Class::Gap | Class::Invisible));
        let gap = &before[..before.len() - word.len()];
        let at = self.at + gap.len();

        let (mut value, mut digits, mut length) = (0_u64, 0, 0);
        for c in word.chars() {
            match class(c) {
                Class::Digit(digit) => {
                    value = value.saturating_mul(10).saturating_add(digit.into());
                    digits += 1;
                }
                Class::Invisible => {}
                Class::Gap | Class::LineEnd => break,
                Class::Foreign => return Err(self.error(at, not_a_number(opening(word)))),
            }
            length += c.len_utf8();
        }
        if digits == 0 {
            return Ok(None);
        }
        self.at = at + length;
        self.watch_for_thousands(gap, value, digits)?;
        self.line.previous = Some((at, digits));
        let value =
            u32::try_from(value).map_err(|_| self.error(at, Cause::NumberTooLarge { limit: u32::MAX }))?;
        Ok(Some(Number { value, at }))
    }

    /// Catches up with numbers that the shortcut has read on this line, and gives its doubt.
    pub fn after_spaced_numbers(&mut self) -> Option<usize> {
        let digits = self.text[..self.at].bytes().rev().take_while(u8::is_ascii_digit).count();
        (self.line.previous, self.line.has_other_gaps) = (Some((self.at - digits, digits)), true);
        self.doubt()
    }

    /// Reads the rest of the line, only to find what is wrong with it.
    pub fn skip_line(mut self) -> Result<(), Error> {
        while self.on_line()?.is_some() {}
        Ok(())
    }

    fn watch_for_thousands(&mut self, gap: &str, value: u64, digits: usize) -> Result<(), Error> {
        let Some((previous, previous_digits)) = self.line.previous else { return Ok(()) };
        let could_be_group = digits == 3 && previous_digits <= 3;
        if could_be_group && value == 0 {
            return Err(self.error(previous, Cause::Thousands));
        }
        if !matches!(gap, "," | "，") {
            self.line.has_other_gaps = true;
        } else if could_be_group {
            self.line.grouped.get_or_insert(previous);
        }
        Ok(())
    }
}

/// Why the word at the start of `text` is no number.
fn not_a_number(text: &str) -> Cause {
    let word = &text[..text.find(ends_word).unwrap_or(text.len())];
    let mut groups = word
        .split(['.', '\'', '’', '_', '٬'])
        .map(|group| if group.chars().all(is_digit) { group.chars().count() } else { 0 });
    if word.contains('\0') {
        Cause::Nul
    } else if matches!(groups.next(), Some(1..=3)) && groups.all(|digits| digits == 3) {
        Cause::Thousands
    } else {
        Cause::NotANumber { word: quote(word).into() }
    }
}
