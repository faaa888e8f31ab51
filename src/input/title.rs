//! Passes over what people copy along with the numbers: a title above, a Markdown fence around.

use super::chars::{digit_runs, first_line, has_a_word, is_blank, is_digit, is_foreign, words};
use super::numbers::Numbers;
use crate::limits::MAX_INPUT_BYTES;
use crate::{Cause, Error, Note};

/// Text that is longer, or has more numbers, is data.
const MOST_BYTES: usize = 64 << 10;
const MOST_NUMBERS: usize = 100;

/// The lines above the data, if there are any.
#[derive(Default)]
pub struct Title<'a> {
    pub note: Option<Note>,
    /// The numbers in it, apart from dates.
    pub numbers: Vec<u32>,
    /// The last line with a digit in it, which may have been meant as data.
    suspect: Option<Numbers<'a>>,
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
        let (mut title, mut data) = (Self::default(), Numbers::new(text, 0));
        while data.next_line()
            && let line = first_line(data.rest())
            && data.at + line.len() <= MOST_BYTES
            && line.contains(is_foreign)
            && title.goes_on_with(line)
        {
            title.note = Some(Note::SkippedTitle);
            title.numbers.extend(numbers_before_date(line));
            title.suspect = line.contains(is_digit).then(|| data.clone()).or(title.suspect);
            data.at += line.len();
        }
        Ok((title, data))
    }

    /// A title has words, and nothing in it starts a record. In doubt a line is data: a refusal is seen, and
    /// a lost case is not.
    fn goes_on_with(&self, line: &str) -> bool {
        if !line.contains(char::is_numeric) {
            // One stray character is more likely a mistyped digit.
            return line.chars().filter(|&c| !is_blank(c)).nth(1).is_some();
        }
        let numbers = self.numbers.len() + numbers_before_date(line).count();
        let starts_with_digit = line.trim_start_matches(['-', '+']).starts_with(is_digit);
        let is_tag = self.note.is_none() && digit_runs(line).count() == 1 && !starts_with_digit;
        let is_text = has_a_word(line) || is_tag || words(line).next().is_some_and(is_date);
        let starts_a_record = starts_with_digit
            && numbers_before_date(line).next().is_some_and(|count| count < 10)
            && numbers > 1;
        // `March 3, 2016` is no record, unless a third number could be the count of its case.
        let has_a_third = self.numbers.len() + digit_runs(line).count() > 2;
        let holds_a_record = words(line).zip(words(line).skip(1)).any(|(count, id)| {
            let is_id =
                id.starts_with(is_digit) && !is_date(id) && (has_a_third || !digit_runs(id).all(is_year));
            count.parse().is_ok_and(is_digit) && is_id
        });
        is_text && !starts_a_record && !holds_a_record && numbers <= MOST_NUMBERS
    }

    /// Refuses the title as data. When the data starts badly, a typo in its first line is the likely cause.
    pub fn blame(&self) -> Result<(), Error> {
        self.suspect.clone().map_or(Ok(()), Numbers::skip_line)
    }
}

/// The title of a valid input, with a line end, or else nothing.
#[cfg(target_arch = "wasm32")]
pub fn title_of(text: &str) -> String {
    match Title::split_off(text) {
        Ok((Title { note: Some(_), .. }, data)) => {
            [text[..data.at].trim_end_matches(is_blank), "\n"].concat()
        }
        _ => String::new(),
    }
}

fn numbers_before_date(line: &str) -> impl Iterator<Item = u32> {
    words(line).take_while(|word| !is_date(word)).flat_map(digit_runs)
}

/// Such as `2026-12-31`, `31.12.2026` or `2016/17`.
fn is_date(word: &str) -> bool {
    let mut parts = digit_runs(word);
    word.starts_with(is_digit)
        && match [(); 4].map(|()| parts.next()) {
            [Some(first), Some(_), ..] if is_year(first) => true,
            [_, _, Some(last), None] => is_year(last),
            _ => false,
        }
}

/// In the Persian or the Western calendar.
fn is_year(number: u32) -> bool {
    matches!(number, 1300..1500 | 1900..2100)
}
