//! Finds the first thing in an answer's text that a judge would reject, whatever the numbers are.

use super::fence::fenced;
use super::line::{Line, lines};
use super::text::find;
use super::{Answer, Expected, line_number};
use crate::finding::FormatIssue;
use crate::input::chars::{Class, class, digit_runs, is_digit, is_unseen, opening};
use crate::input::place::{Place, quote};

const NO_BREAK_SPACES: [char; 3] = ['\u{A0}', '\u{2007}', '\u{202F}'];

pub struct Scan<'a> {
    answer: &'a Answer<'a>,
    /// After how many numbers the first line should have ended, if it did not.
    first_case: Option<usize>,
}

impl<'a> Scan<'a> {
    pub fn new(answer: &'a Answer<'a>, first_case: Option<usize>) -> Self {
        Self { answer, first_case }
    }

    pub fn first_issue(&self) -> Option<FormatIssue> {
        let text = self.answer.text;
        let inside = fenced(text).filter(|_| self.is_pasted()).unwrap_or(0..text.len());
        let (mut blank, mut follows_numbers) = (None, false);
        for line in lines(&text[..inside.end], inside.start) {
            let content =
                line.text.trim_end_matches(|c| if self.is_pasted() { is_unseen(c) } else { c == ' ' });
            if content.is_empty() {
                blank.get_or_insert(line.at);
            } else if let Some(at) = blank {
                return Some(FormatIssue::BlankLine { line: line_number(text, at) });
            } else if let Some(issue) = self.on_line(&line, line.at + content.len(), follows_numbers) {
                return Some(issue);
            } else {
                follows_numbers = true;
            }
            let end = line.at + line.text.len();
            if !self.is_pasted() && !matches!(&text[end..line.next], "" | "\n" | "\r\n") {
                return Some(self.stray(end, line.next));
            }
        }
        None
    }

    fn is_pasted(&self) -> bool {
        self.answer.printed.is_none()
    }

    /// `end` is where the line's content ends.
    fn on_line(&self, line: &Line, end: usize, follows_numbers: bool) -> Option<FormatIssue> {
        let text = self.answer.text;
        let Some(list) = line.list().filter(|list| self.answer.choice.takes(&list.label)) else {
            return Some(self.stray(line.at, end));
        };
        if follows_numbers && matches!(self.answer.expected, Expected::Ids(_)) {
            return Some(FormatIssue::IdsOnSeveralLines { line: line_number(text, line.at) });
        }
        if !text[line.at..list.span.start].chars().all(|c| self.is_excused(c)) {
            return Some(self.stray(line.at, list.span.start));
        }
        self.in_list(list.span.start, list.span.end).or_else(|| {
            let after = &text[list.span.end..end];
            (!after.is_empty()).then(|| self.stray(end - after.trim_start_matches(' ').len(), end))
        })
    }

    fn in_list(&self, start: usize, end: usize) -> Option<FormatIssue> {
        let text = self.answer.text;
        // `number` is where the digits so far start.
        let (mut number, mut count) = (None, 0);
        for (offset, c) in text[start..end].char_indices() {
            let at = start + offset;
            if c.is_ascii_digit() {
                if text.as_bytes()[*number.get_or_insert(at)] == b'0' && number != Some(at) {
                    return Some(self.misspelled(number?));
                }
            } else if is_digit(c) {
                return Some(self.misspelled(number.unwrap_or(at)));
            } else if number.is_some() && (c == ' ' || self.is_pasted() && NO_BREAK_SPACES.contains(&c)) {
                (number, count) = (None, count + 1);
                if self.first_case == Some(count) {
                    let (line, column) = self.place(at + c.len_utf8());
                    return Some(FormatIssue::CasesOnOneLine { line, column });
                }
            } else if !self.is_excused(c) {
                return Some(self.stray(at, at + find(&text[at..end], is_digit)?));
            }
        }
        None
    }

    fn is_excused(&self, c: char) -> bool {
        self.is_pasted() && class(c) == Class::Invisible
    }

    /// What is wrong with a stretch that should not be there.
    fn stray(&self, start: usize, end: usize) -> FormatIssue {
        let stretch = &self.answer.printed.unwrap_or(self.answer.text)[start..end];
        let stretch = stretch.trim_start_matches(|c| self.is_excused(c));
        let is_space = |c| matches!(c, ' ' | '\t') || self.is_pasted() && is_unseen(c);
        // Indented text is rejected as text, and not for its spaces.
        let shown =
            Some(stretch.trim_start_matches(is_space)).filter(|rest| !rest.is_empty()).unwrap_or(stretch);
        let (line, column) = self.place(end - shown.len());
        match shown.chars().next() {
            Some(c) if is_space(c) => FormatIssue::StraySpace { line, column },
            Some(c) if is_unseen(c) || c.is_control() => {
                FormatIssue::UnseenCharacter { line, column, code: format!("U+{:04X}", c as u32).into() }
            }
            _ => FormatIssue::StrayText { line, column, text: quote(opening(shown).trim_end()).into() },
        }
    }

    fn misspelled(&self, at: usize) -> FormatIssue {
        let rest = &self.answer.text[at..];
        let end = rest.find(|c| !is_digit(c) && class(c) != Class::Invisible).unwrap_or(rest.len());
        let ((line, column), number) = (self.place(at), digit_runs(rest).next().unwrap_or(0));
        FormatIssue::OddSpelling { line, column, text: quote(&rest[..end]).into(), number }
    }

    fn place(&self, at: usize) -> (u32, u32) {
        let Place { line, column, .. } = Place::find(self.answer.text, at);
        (line as u32, column as u32)
    }
}
