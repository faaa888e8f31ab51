//! Searches in a text. Those of `str` are compiled again for each test, which adds kilobytes to the page.

type Test = fn(char) -> bool;

#[inline(never)]
pub fn trim_end(text: &str, test: Test) -> &str {
    text.trim_end_matches(test)
}

/// The text before the first character that passes the test, and the rest.
#[inline(never)]
pub fn split_at_first(text: &str, test: Test) -> (&str, &str) {
    text.split_at(text.find(test).unwrap_or(text.len()))
}

pub fn has(text: &str, test: Test) -> bool {
    !split_at_first(text, test).1.is_empty()
}

/// How many ASCII digits and spaces start `text`. They are nearly all of a long answer, and quick to pass.
pub fn plain_length(text: &str) -> usize {
    text.bytes().position(|byte| !byte.is_ascii_digit() && byte != b' ').unwrap_or(text.len())
}
