//! Finds the inside of a Markdown fence.

use std::ops::Range;

use super::line::lines;
use super::text::{find, trim_end};
use crate::input::chars::{is_digit, is_unseen};

/// What a fence around the whole of `text` holds.
pub fn fenced(text: &str) -> Option<Range<usize>> {
    let opening = lines(text, find(text, |c| !is_unseen(c))?).next()?;
    let mark = if opening.text.starts_with("```") { '`' } else { '~' };
    let language = opening.text.trim_start_matches(mark);
    let text = trim_end(text, is_unseen);
    let end = text.trim_end_matches(mark).len();
    let is_fence = opening.text.len() - language.len() >= 3 && text.len() - end >= 3;
    (is_fence && !language.trim_start().starts_with(is_digit) && opening.next <= end)
        .then_some(opening.next..end)
}
