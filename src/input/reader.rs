//! Reads the form that both problems share: a count, then that many records of a count and its ids.
//!
//! Either each count and record has a line to itself, or the whole input is one line. Nothing in
//! between is read, so a short or long line cannot shift what follows it.

use super::chars::{digit_runs, first_line, is_blank, is_line_end};
use super::numbers::{Number, Numbers};
use super::plain;
use super::title::Title;
use crate::limits::JUDGE_NODES;
use crate::{Cause, Error};

/// One node's or ballot's line. The caller checks that `announced` is `listed`, and at most 3.
#[derive(Clone, Copy)]
pub struct Record {
    pub at: usize,
    pub announced: u32,
    pub listed: u32,
    /// The first three ids, padded with zeros.
    pub ids: [u32; 3],
    /// Where the line has what may be a thousands separator.
    pub doubt: Option<usize>,
}

pub struct Reader<'a> {
    numbers: Numbers<'a>,
    is_one_line: bool,
    pub title: Title<'a>,
}

impl<'a> Reader<'a> {
    /// Opens an input that holds at least one number.
    pub fn new(text: &'a str) -> Result<Self, Error> {
        let (title, numbers) = Title::split_off(text)?;
        let data = numbers.rest();
        let is_one_line = data[first_line(data).len()..].chars().all(is_blank);

        let mut ahead = numbers.clone();
        let count = ahead.on_line()?;
        if count.is_none_or(|count| count.value == 0) || (!is_one_line && ahead.on_line()?.is_some()) {
            title.blame()?;
        }
        if count.is_none() {
            return Err(ahead.error(0, Cause::Empty));
        }
        Ok(Self { numbers, is_one_line, title })
    }

    pub fn error(&self, at: usize, cause: Cause) -> Error {
        self.numbers.error(at, cause)
    }

    /// A refusal that points at the id in the given slot of the record that starts at `at`.
    pub fn error_at_id(&self, at: usize, slot: usize, cause: Cause) -> Error {
        let mut line = Numbers::new(self.numbers.text, at);
        let id = std::iter::from_fn(|| line.on_line().ok()?).nth(slot + 1);
        self.error(id.map_or(at, |id| id.at), cause)
    }

    /// A refusal that points just past the last thing in the input.
    pub fn error_at_end(&self, cause: Cause) -> Error {
        self.error(self.numbers.text.trim_end_matches(is_blank).len(), cause)
    }

    /// Where the unread text starts, if there is any.
    pub fn leftover(&self) -> Option<usize> {
        let mut ahead = self.numbers.clone();
        ahead.next_line().then_some(ahead.at)
    }

    /// The number of records that follow, unless the input ends here. It must have its line to itself.
    pub fn count(&mut self, if_not_alone: Cause) -> Result<Option<Number>, Error> {
        let Some(count) = self.first_number()? else { return Ok(None) };
        if !self.is_one_line
            && let Some(extra) = self.numbers.on_line()?
        {
            return Err(match self.numbers.grouped() {
                Some(at) => self.error(at, Cause::Thousands),
                None => self.error(extra.at, if_not_alone),
            });
        }
        Ok(Some(count))
    }

    /// How many records to make room for: never more than the unread text could spell.
    pub fn room_for(&self, count: Number, if_too_large: Cause) -> Result<usize, Error> {
        let bytes = self.numbers.rest().len();
        if count.value as usize > bytes {
            return Err(self.error(count.at, if_too_large));
        }
        Ok((count.value as usize).min(bytes / "1 1 ".len() + 1))
    }

    /// The next record, unless the input ends here.
    #[inline(always)]
    pub fn record(&mut self) -> Result<Option<Record>, Error> {
        let at = self.numbers.at;
        let window = self.numbers.text.as_bytes()[at..].first_chunk();
        // Each call has a constant, so that each is compiled for its own case.
        let read = match window {
            Some(window) if self.is_one_line => plain::record(window, true),
            Some(window) => plain::record(window, false),
            None => None,
        };
        if let Some((count, ids, length)) = read {
            self.numbers.at += length;
            let doubt = if self.is_one_line { self.numbers.after_spaced_numbers() } else { None };
            let at = at + usize::from(self.is_one_line);
            return Ok(Some(Record { at, announced: count, listed: count, ids, doubt }));
        }
        self.any_record()
    }

    #[inline(never)]
    fn any_record(&mut self) -> Result<Option<Record>, Error> {
        let Some(count) = self.first_number()? else { return Ok(None) };
        let mut record = Record { at: count.at, announced: count.value, listed: 0, ids: [0; 3], doubt: None };
        while !(self.is_one_line && record.listed == record.announced)
            && let Some(id) = self.numbers.on_line()?
        {
            if let Some(slot) = record.ids.get_mut(record.listed as usize) {
                *slot = id.value;
            }
            record.listed += 1;
        }
        record.doubt = self.numbers.doubt();
        if !self.is_one_line {
            // Stand where the shortcut can take over again.
            self.numbers.next_line();
        }
        Ok(Some(record))
    }

    fn first_number(&mut self) -> Result<Option<Number>, Error> {
        if !self.is_one_line {
            self.numbers.next_line();
        }
        self.numbers.on_line()
    }
}

/// Makes room before the record at `index` is added. A huge count gets all its room only once the input
/// has proved to be long.
#[inline(always)]
pub fn make_room<T>(records: &mut Vec<T>, index: u32, room: usize) {
    const ON_TRUST: u32 = JUDGE_NODES;
    match index {
        0 => records.reserve(room.min(ON_TRUST as usize)),
        ON_TRUST => records.reserve(room.saturating_sub(ON_TRUST as usize)),
        _ => {}
    }
}

/// The numbers of each row below the title, whatever stands between them. A row ends with its line or at a
/// closing bracket. This is for guessing what a refused input is.
pub fn loose_rows(text: &str) -> impl Iterator<Item = impl Iterator<Item = u32>> {
    let data = Title::split_off(text).map_or("", |(_, numbers)| numbers.rest());
    let rows = data.split(|c| is_line_end(c) || matches!(c, ')' | ']' | '}' | '）'));
    rows.filter(|row| digit_runs(row).next().is_some()).map(digit_runs)
}
