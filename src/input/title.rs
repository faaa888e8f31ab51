//! Passes over what people copy along with the numbers: a title above, a Markdown fence around.

use super::chars::{is_blank, is_digit, is_line_end};
use super::numbers::Numbers;
use super::title_line::{is_title, numbers_before_date};
use crate::limits::MAX_INPUT_BYTES;
use crate::{Cause, Error, Note};

/// Text that is longer, or has more numbers, is data. So a huge text is never searched for a title's end.
const MOST_BYTES: usize = 64 << 10;
const MOST_NUMBERS: usize = 100;

/// The lines above the data, if there are any.
pub struct Title<'a> {
    text: &'a str,
    pub note: Option<Note>,
    /// The numbers in it, apart from dates.
    pub numbers: Vec<u32>,
    /// Where the line of each of them starts.
    line_starts: Vec<usize>,
    /// The last line with a digit in it, which may have been meant as data.
    suspect: Option<usize>,
}

impl<'a> Title<'a> {
    /// The title, and a cursor on the first line of data.
    pub fn split_off(text: &'a str) -> Result<(Self, Numbers<'a>), Error> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Error::at("", 0, Cause::TOO_LONG));
        }
        // A closing fence of backticks is blank already.
        let unfenced = text.trim_end_matches(is_blank).strip_suffix("~~~");
        let text = unfenced.map_or(text, |rest| rest.trim_end_matches('~'));
        let mut title = Self { text, note: None, numbers: vec![], line_starts: vec![], suspect: None };
        let mut data = Numbers::new(text, 0);
        while data.next_line()
            && let Some(line) = line_within(data.rest(), MOST_BYTES.saturating_sub(data.at))
            && title.take(line, data.at)
        {
            data.at += line.len();
        }
        Ok((title, data))
    }

    /// Adds the line that starts at `at`, unless it is data.
    fn take(&mut self, line: &str, at: usize) -> bool {
        let room = MOST_NUMBERS - self.numbers.len();
        let numbers: Vec<u32> = numbers_before_date(line).take(room + 1).collect();
        if numbers.len() > room || !is_title(line, self.note.as_ref().map(|_| &self.numbers[..])) {
            return false;
        }
        self.note = Some(Note::SkippedTitle);
        self.numbers.extend(numbers);
        self.line_starts.resize(self.numbers.len(), at);
        if line.contains(is_digit) {
            self.suspect = Some(at);
        }
        true
    }

    /// When the data is missing or starts badly, a typo that made its first line a title is the likely cause.
    pub fn blame(&self) -> Result<(), Error> {
        self.suspect.map_or(Ok(()), |at| self.refuse_from(at))
    }

    /// Refuses the title as data, from the line that holds the given one of its `numbers`.
    pub fn blame_number(&self, index: usize) -> Result<(), Error> {
        self.refuse_from(self.line_starts[index])
    }

    fn refuse_from(&self, at: usize) -> Result<(), Error> {
        let mut line = Numbers::new(self.text, at);
        while line.on_line()?.is_some() {}
        Ok(())
    }
}

/// The first line of `text`, unless it is longer than `bytes`.
fn line_within(text: &str, bytes: usize) -> Option<&str> {
    let stop = text.char_indices().find(|&(at, c)| at > bytes || is_line_end(c));
    let length = stop.map_or(text.len(), |(at, _)| at);
    (length <= bytes).then(|| &text[..length])
}
