//! Turns a byte offset into a line and column. The reader counts neither as it goes.

use super::chars::{first_line, is_line_end, opening, printable};

/// How many characters are quoted on each side of the column.
const QUOTED: usize = 40;

/// A position in a text, with the stretch of its line on either side.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub before: String,
    pub after: String,
}

impl Place {
    pub(crate) fn find(text: &str, offset: usize) -> Self {
        let (above, below) = text.split_at(offset);
        let (mut line, mut line_start) = (1, 0);
        for (at, end) in above.match_indices(is_line_end) {
            line += usize::from(!(end == "\n" && above[..at].ends_with('\r')));
            line_start = at + end.len();
        }
        let head = above[line_start..].trim_start_matches('\u{FEFF}');
        let column = head.chars().count() + 1;
        let hidden = (column - 1).saturating_sub(QUOTED);
        let ellipsis = if hidden > 0 { "…" } else { "" };
        let before = format!("{ellipsis}{}", printable(head.chars().skip(hidden)));
        Self { line, column, before, after: quote(first_line(opening(below))) }
    }
}

/// The start of `text`, safe to print.
pub fn quote(text: &str) -> String {
    let ellipsis = if text.chars().nth(QUOTED).is_some() { "…" } else { "" };
    printable(text.chars().take(QUOTED)) + ellipsis
}
