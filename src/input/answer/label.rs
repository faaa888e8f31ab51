//! Tells from the words around a list of numbers how likely it is to be the answer.

use crate::input::chars::{digit_runs, ends_word, is_blank, is_digit, is_letter, is_list_mark};

/// Lines with equal labels belong together, as `Case 1:` and `Case 2:` do. The likeliest kind is first.
#[derive(Clone, PartialEq)]
pub enum Label {
    Bare,
    /// Such as `ans =`, by the word that says so.
    Answer(&'static str),
    /// Such as `n =`, by its letters.
    Other(String),
}

/// More text than this, in bytes, is no label.
pub const LONGEST: usize = 200;

const ANSWER_WORDS: [&str; 17] = [
    "ans", "answer", "res", "result", "winner", "order", "inorder", "got", "yours", "答案", "结果", "获胜",
    "답", "결과", "우승", "جواب", "پاسخ",
];
/// With no colon these are headings, as in `Sample Output 1`.
const OUTPUT_WORDS: [&str; 4] = ["output", "输出", "출력", "خروجی"];
/// The number after one of these belongs to the label.
const CASE_WORDS: [&str; 5] = ["case", "test", "组", "케이스", "تست"];

pub fn ends_label(c: char) -> bool {
    matches!(c, ':' | '=' | '：' | '＝')
}

/// Whether the next number counts cases, as after `Case` or `#`.
pub fn awaits_case_number(text: &str) -> bool {
    let is_case_word = text.ends_with(char::is_alphabetic) && last_word_among(&CASE_WORDS, text).is_some();
    text.ends_with('#') || is_case_word && !text.contains(is_digit)
}

impl Label {
    /// The label that `before` and the words `after` give to `list`, unless together they are only text.
    pub fn of(before: &str, list: &str, after: &str) -> Option<Self> {
        let words = before.trim_end_matches(|c| is_blank(c) || is_list_mark(c));
        let other =
            || Self::Other(words.chars().chain(after.chars()).filter(|c| c.is_alphabetic()).collect());
        if words.is_empty() {
            return Some(if after.is_empty() { Self::Bare } else { other() });
        }
        let is_apart = words.len() < before.len();
        if holds_a_list(words) || words.starts_with(is_digit) && !is_apart {
            return None;
        }
        let answer_word = last_word_among(&ANSWER_WORDS, words);
        let name = answer_word
            .or_else(|| last_word_among(&OUTPUT_WORDS, words))
            .or_else(|| last_word_among(&CASE_WORDS, words).filter(|_| words.contains(is_digit)));
        if words.ends_with(ends_label) || words.ends_with(is_digit) {
            // `n = 2, ans = 5` is clear, but `ans = 5, n = 2` and `ans = 5, ans = 2` would lose the 5.
            let is_named_once =
                name.is_some_and(|name| words.to_ascii_lowercase().matches(name).count() == 1);
            let label = name.filter(|_| after.is_empty()).map_or_else(other, Self::Answer);
            return (is_named_once || !holds_a_value(words)).then_some(label);
        }
        // Anything else that touches the first number may be a sign or a typo.
        if !is_apart && words.ends_with(|c: char| c.is_ascii() || !is_letter(c)) || holds_a_value(words) {
            return None;
        }
        match answer_word {
            Some(word) => Some(Self::Other(word.into())),
            // One number after a word is a heading, such as `Sample 1`.
            None => (digit_runs(list).nth(1).is_some() || before.contains(is_list_mark)).then(other),
        }
    }

    pub fn rank(&self) -> u8 {
        match self {
            Self::Bare => 0,
            Self::Answer(_) => 1,
            Self::Other(_) => 2,
        }
    }
}

/// Whether the text starts with a number, or has two in a row.
fn holds_a_list(text: &str) -> bool {
    let mut follows_a_number = true;
    text.split(|c| ends_word(c) || is_list_mark(c)).filter(|word| !word.is_empty()).any(|word| {
        let is_number = word.chars().all(is_digit);
        std::mem::replace(&mut follows_a_number, word.ends_with(is_digit)) && is_number
    })
}

fn holds_a_value(text: &str) -> bool {
    text.split(ends_label).skip(1).any(|value| value.contains(is_digit))
}

fn last_word_among(names: &[&'static str], text: &str) -> Option<&'static str> {
    let mut words = text.rsplit(|c: char| !c.is_alphabetic());
    let word = words.find(|word| !["", "is", "are"].contains(word))?.to_ascii_lowercase();
    // Chinese and Korean join their words.
    names.iter().copied().find(|&name| match name.is_ascii() {
        true => word == name || name == "winner" && word == "winners",
        false => word.contains(name),
    })
}
