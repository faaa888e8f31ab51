//! Finds the first thing in an answer's text that a judge would reject, whatever the numbers are.

use std::ops::Range;

use super::line::{Line, lines};
use super::text::{split_at_first, trim_end};
use super::{Answer, Expected, line_number};
use crate::finding::FormatIssue;
use crate::input::chars::{digit_runs, is_digit, is_invisible, is_unseen, opening};
use crate::input::place::{Place, quote};

const NO_BREAK_SPACES: [char; 3] = ['\u{A0}', '\u{2007}', '\u{202F}'];

impl Answer<'_> {
    /// `first_case` is after how many numbers the first line should have ended, if it did not.
    pub(super) fn first_issue(&self, first_case: Option<usize>) -> Option<FormatIssue> {
        let text = self.text;
        let inside = fenced(text).filter(|_| self.is_pasted()).unwrap_or(0..text.len());
        let (mut blank, mut follows_numbers) = (None, false);
        for line in lines(&text[..inside.end], inside.start) {
            let content =
                line.text.trim_end_matches(|c| if self.is_pasted() { is_unseen(c) } else { c == ' ' });
            if content.is_empty() {
                blank.get_or_insert(line.at);
            } else if let Some(at) = blank {
                return Some(FormatIssue::BlankLine { line: line_number(text, at) });
            } else if let Some(issue) =
                self.on_line(&line, line.at + content.len(), follows_numbers, first_case)
            {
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
        self.printed.is_none()
    }

    /// `end` is where the line's content ends.
    fn on_line(
        &self,
        line: &Line,
        end: usize,
        follows_numbers: bool,
        first_case: Option<usize>,
    ) -> Option<FormatIssue> {
        let text = self.text;
        let Some(list) = line.list_with(&self.label) else {
            return Some(self.stray(line.at, end));
        };
        if follows_numbers && matches!(self.expected, Expected::Ids(_)) {
            return Some(FormatIssue::IdsOnSeveralLines { line: line_number(text, line.at) });
        }
        if !text[line.at..list.start].chars().all(|c| self.is_excused(c)) {
            return Some(self.stray(line.at, list.start));
        }
        self.in_list(list.start, list.end, first_case).or_else(|| {
            let after = &text[list.end..end];
            (!after.is_empty()).then(|| self.stray(end - after.trim_start_matches(' ').len(), end))
        })
    }

    fn in_list(&self, start: usize, end: usize, first_case: Option<usize>) -> Option<FormatIssue> {
        let text = self.text;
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
                if first_case == Some(count) {
                    let (line, column) = self.place(at + c.len_utf8());
                    return Some(FormatIssue::CasesOnOneLine { line, column });
                }
            } else if !self.is_excused(c) {
                return Some(self.stray(at, at + split_at_first(&text[at..end], is_digit).0.len()));
            }
        }
        None
    }

    fn is_excused(&self, c: char) -> bool {
        self.is_pasted() && is_invisible(c)
    }

    /// What is wrong with a stretch that should not be there.
    fn stray(&self, start: usize, end: usize) -> FormatIssue {
        let stretch = &self.printed.unwrap_or(self.text)[start..end];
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
        let rest = &self.text[at..];
        let (spelling, _) = split_at_first(rest, |c| !is_digit(c) && !is_invisible(c));
        let ((line, column), number) = (self.place(at), digit_runs(rest).next().unwrap_or(0));
        FormatIssue::OddSpelling { line, column, text: quote(spelling).into(), number }
    }

    fn place(&self, at: usize) -> (u32, u32) {
        let Place { line, column, .. } = Place::find(self.text, at);
        (line as u32, column as u32)
    }
}

/// What a Markdown fence around the whole of `text` holds.
fn fenced(text: &str) -> Option<Range<usize>> {
    let opening = lines(text, split_at_first(text, |c| !is_unseen(c)).0.len()).next()?;
    let mark = if opening.text.starts_with("```") { '`' } else { '~' };
    let language = opening.text.trim_start_matches(mark);
    let text = trim_end(text, is_unseen);
    let end = text.trim_end_matches(mark).len();
    let is_fence = opening.text.len() - language.len() >= 3 && text.len() - end >= 3;
    (is_fence && !language.trim_start().starts_with(is_digit) && opening.next <= end)
        .then_some(opening.next..end)
}
