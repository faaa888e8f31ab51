//! Searches in a text. Those of `str` are compiled again for each test, which adds kilobytes to the page.

type Test = fn(char) -> bool;

#[inline(never)]
pub fn trim_start(text: &str, test: Test) -> &str {
    text.trim_start_matches(test)
}

#[inline(never)]
pub fn trim_end(text: &str, test: Test) -> &str {
    text.trim_end_matches(test)
}

#[inline(never)]
pub fn find(text: &str, test: Test) -> Option<usize> {
    text.find(test)
}

pub fn has(text: &str, test: Test) -> bool {
    find(text, test).is_some()
}

#[inline(never)]
pub fn starts(text: &str, test: Test) -> bool {
    text.starts_with(test)
}

#[inline(never)]
pub fn ends(text: &str, test: Test) -> bool {
    text.ends_with(test)
}

/// How often `word` is in a short text, in either case.
#[inline(never)]
pub fn count(text: &str, word: &str) -> usize {
    text.as_bytes().windows(word.len()).filter(|window| window.eq_ignore_ascii_case(word.as_bytes())).count()
}
