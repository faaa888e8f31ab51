//! Reads an answer as rows of numbers, past whatever is written around them. It keeps none of the numbers,
//! so a long answer costs no memory.

mod choice;
mod format_issue;
mod line;
mod output;
mod text;

pub use output::{Output, judge_accepts};

use std::ops::Range;

use super::chars::is_digit;
use super::numbers::Numbers;
use super::place::Place;
use crate::finding::{AnswerFinding, Explanation};
use crate::limits::MAX_INPUT_BYTES;
use crate::{Cause, Error, Note, Report, Verdict};
use line::{Label, lines, take_row};
use text::has;

/// How much a whole answer holds.
#[derive(Clone, Copy)]
pub enum Expected {
    /// On one line.
    Ids(usize),
    Rows(usize),
}

/// An answer, or the report that its numbers cannot be found.
pub type Opened<'a> = Result<Answer<'a>, Box<Report>>;

/// A cursor over the rows of the answer.
#[derive(Clone)]
pub struct Answer<'a> {
    text: &'a str,
    /// The text as a program printed it, offset for offset, when copying can excuse nothing.
    printed: Option<&'a str>,
    expected: Expected,
    /// That of the answer's lines.
    label: Label,
    /// Where a line starts that has digits, and is not taken.
    passed_over: Option<usize>,
    unread_list: Range<usize>,
    next_line: usize,
}

impl<'a> Answer<'a> {
    pub fn open(text: &'a str, expected: Expected) -> Opened<'a> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Report::unreadable(Error::at("", 0, Cause::TOO_LONG)).into());
        }
        choice::choose(text, expected)
    }

    fn new(text: &'a str, expected: Expected, label: Label) -> Self {
        Self { text, printed: None, expected, label, passed_over: None, unread_list: 0..0, next_line: 0 }
    }

    /// Shows each number of the next row to `visit`. False when no row remains.
    pub fn read_row(&mut self, mut visit: impl FnMut(u32)) -> Result<bool, Error> {
        let Some(mut numbers) = self.next_row() else { return Ok(false) };
        while let Some(number) = numbers.on_line()? {
            visit(number.value);
        }
        numbers.doubt().map_or(Ok(true), |at| Err(numbers.error(at, Cause::Thousands)))
    }

    /// The numbers that remain, whatever their rows. `None` stands for one that cannot be read.
    pub fn flatten(mut self) -> impl Iterator<Item = Option<u32>> {
        std::iter::from_fn(move || self.next_row()).flat_map(|mut numbers| {
            std::iter::from_fn(move || numbers.on_line().transpose().map(|read| Some(read.ok()?.value)))
        })
    }

    fn next_row(&mut self) -> Option<Numbers<'a>> {
        loop {
            if let Some(row) = take_row(self.text, &mut self.unread_list) {
                return Some(Numbers::in_list(&self.text[..row.end], row.start));
            }
            let line = lines(self.text, self.next_line).next()?;
            self.next_line = line.next;
            self.unread_list = line.list_with(&self.label).unwrap_or_default();
        }
    }

    /// For an answer that is too short: points at a line that may hold the rest.
    pub fn doubt(&self) -> Option<Explanation> {
        let line = line_number(self.text, self.passed_over?);
        Some(Explanation::Answer(AnswerFinding::DigitsPassedOver { line }))
    }

    /// The report on right numbers. `first_case` is its number of winners, when other cases share its line.
    pub fn right(&self, praise: Explanation, first_case: Option<usize>) -> Report {
        let Some(issue) = self.first_issue(first_case) else {
            return Report::correct(praise);
        };
        let explanation =
            vec![Explanation::Answer(AnswerFinding::RightNumbers), Explanation::FormatIssue(issue)];
        Report::new(Verdict::Presentation, explanation, Vec::new())
    }

    /// The report on wrong numbers, with a note of what was passed over to read them.
    pub fn wrong(
        &self,
        verdict: Verdict,
        explanation: Vec<Explanation>,
        first_case: Option<usize>,
    ) -> Report {
        let issue = if has(self.text, is_digit) { self.first_issue(first_case) } else { None };
        let notes = issue.map_or(Vec::new(), |issue| vec![Note::FormatIssue(issue), Note::PassedOver]);
        Report::new(verdict, explanation, notes)
    }
}

fn line_number(text: &str, at: usize) -> u32 {
    Place::find(text, at).line as u32
}
