//! Finds the list of numbers on each line of an answer.

use std::ops::Range;

use super::console::{before_console, is_pause};
use super::label::{self, Label, awaits_case_number};
use super::text::{find, has, trim_end, trim_start};
use crate::input::chars::{first_line, has_a_word, is_blank, is_bracket, is_digit, is_foreign, is_list_mark};

pub struct Line<'a> {
    pub at: usize,
    /// Without its end.
    pub text: &'a str,
    /// Where the next line starts.
    pub next: usize,
}

/// The numbers of a line, with the brackets, quotes and gaps between them.
pub struct List {
    pub label: Label,
    /// In the whole text.
    pub span: Range<usize>,
}

/// The lines of `text`, from the one that starts at `at`.
pub fn lines(text: &str, at: usize) -> impl Iterator<Item = Line<'_>> {
    let line_at = move |at: usize| {
        let rest = Some(&text[at..]).filter(|rest| !rest.is_empty())?;
        let plain = plain_length(rest);
        let length = plain + first_line(&rest[plain..]).len();
        let end = &rest[length..];
        let end_length =
            if end.starts_with("\r\n") { 2 } else { end.chars().next().map_or(0, char::len_utf8) };
        Some(Line { at, text: &rest[..length], next: at + length + end_length })
    };
    let mut next = at;
    std::iter::from_fn(move || line_at(next).inspect(|line| next = line.next))
}

/// How many ASCII digits and spaces start `text`. They are nearly all of a long answer, and quick to pass.
fn plain_length(text: &str) -> usize {
    text.bytes().position(|byte| !byte.is_ascii_digit() && byte != b' ').unwrap_or(text.len())
}

fn is_text(c: char) -> bool {
    is_foreign(c) && !is_list_mark(c)
}

impl<'a> Line<'a> {
    /// The part that the program printed.
    pub fn own_text(&self) -> &'a str {
        if self.is_bare() { self.text } else { before_console(self.text) }
    }

    fn is_bare(&self) -> bool {
        !has(&self.text[plain_length(self.text)..], is_text)
    }

    pub fn list(&self) -> Option<List> {
        let own = self.own_text();
        let end = trim_end(own, |c| !is_digit(c)).len();
        let (body, after) = own.split_at(end);
        let plain = plain_length(body);
        let text_end = trim_end(&body[plain..], |c| !is_text(c)).len();
        let mut start = if text_end == 0 { 0 } else { plain + text_end };
        let next_digit = |from: usize| Some(from + find(&body[from..], is_digit)?);
        if start + trim_end(after, is_blank).len() > label::LONGEST {
            return None;
        }
        if awaits_case_number(&body[..start]) {
            start = body.len() - trim_start(&body[next_digit(start)?..], is_digit).len();
        }
        start = next_digit(start)?;
        let after = match after {
            _ if is_pause(after) || !has(after, char::is_alphanumeric) => "",
            _ if has_a_word(after) => after,
            // One stray letter is more likely a mistyped digit.
            _ => return None,
        };
        let label = Label::of(&body[..start], &body[start..], after)?;
        Some(List { label, span: self.at + start..self.at + end })
    }
}

/// Takes the next row off the front of a list. A bracket ends a row, so `[[2], [2, 3]]` has two.
pub fn take_row(text: &str, list: &mut Range<usize>) -> Option<Range<usize>> {
    let start = list.start + find(&text[list.clone()], is_digit)?;
    let plain_end = start + plain_length(&text[start..list.end]);
    list.start = find(&text[plain_end..list.end], is_bracket).map_or(list.end, |at| plain_end + at);
    Some(start..list.start)
}

/// A cursor over the rows of a text.
#[derive(Clone)]
pub struct Rows<'a> {
    text: &'a str,
    unread_list: Range<usize>,
    next_line: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, unread_list: 0..0, next_line: 0 }
    }

    pub fn next_with(&mut self, is_wanted: impl Fn(&Label) -> bool) -> Option<Range<usize>> {
        loop {
            if let Some(row) = take_row(self.text, &mut self.unread_list) {
                return Some(row);
            }
            let line = lines(self.text, self.next_line).next()?;
            self.next_line = line.next;
            self.unread_list =
                line.list().filter(|list| is_wanted(&list.label)).map_or(0..0, |list| list.span);
        }
    }
}
