//! Mends the quotes that people type and spreadsheets copy, since the `csv` crate would misread them in silence.

use memchr::memchr;

#[derive(Default)]
pub struct Mended {
    /// None when nothing had to change. No line moves.
    pub text: Option<String>,
    /// The offset of the first quote that starts a cell and does not end with it.
    pub unclosed: Option<usize>,
}

/// Drops the spaces around a quoted cell, as in `A, "Oak, green"`, and escapes a cell such as `"Oak" is good`.
pub fn mend(text: &str, separator: u8) -> Mended {
    let bytes = text.as_bytes();
    let is_edge = |at: usize| bytes.get(at).is_none_or(|&byte| [separator, b'\n', b'\r'].contains(&byte));
    let is_padding = |byte: &&u8| **byte == b' ' && separator != b' ';
    let mut mended = Mended::default();
    let (mut at, mut copied) = (0, 0);
    while let Some(open) = next_quote(bytes, at) {
        let start = open - bytes[..open].iter().rev().take_while(is_padding).count();
        at = open + 1;
        if !is_edge(start.wrapping_sub(1)) {
            continue;
        }
        let after_spaces = |at: usize| at + bytes[at..].iter().take_while(is_padding).count();
        // A spreadsheet copies its cells between tabs as they stand, unless they have several lines.
        let spans_tabs = |end: usize| separator == b'\t' && bytes[open..end].contains(&b'\t');
        let end = closing_quote(bytes, at).filter(|&end| is_edge(after_spaces(end)) && !spans_tabs(end));
        let cell = if let Some(end) = end {
            at = after_spaces(end);
            if (start, at) == (open, end) {
                continue;
            }
            text[open..end].to_owned()
        } else {
            mended.unclosed.get_or_insert(open);
            while !is_edge(at) {
                at += 1;
            }
            format!("\"{}\"", text[open..at].replace('"', "\"\""))
        };
        mended.text.get_or_insert_default().extend([&text[copied..start], &cell]);
        copied = at;
    }
    if let Some(mended) = &mut mended.text {
        mended.push_str(&text[copied..]);
    }
    mended
}

fn next_quote(bytes: &[u8], from: usize) -> Option<usize> {
    Some(from + memchr(b'"', &bytes[from..])?)
}

/// The offset just after it.
fn closing_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at = next_quote(bytes, at)? + 1;
        if bytes.get(at) != Some(&b'"') {
            return Some(at);
        }
        at += 1;
    }
}
