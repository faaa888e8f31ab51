//! Tells from the words around a list of numbers how likely it is to be the answer.

use super::text::{count, ends, find, has, starts, trim_end, trim_start};
use crate::input::chars::{digit_runs, is_digit, is_letter, is_list_mark, parts_a_list};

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
    let is_case_word = ends(text, char::is_alphabetic) && last_word_among(&CASE_WORDS, text).is_some();
    text.ends_with('#') || is_case_word && !has(text, is_digit)
}

impl Label {
    /// The label that `before` and the words `after` give to `list`, unless together they are only text.
    pub fn of(before: &str, list: &str, after: &str) -> Option<Self> {
        let words = trim_end(before, parts_a_list);
        let other =
            || Self::Other(words.chars().chain(after.chars()).filter(|c| c.is_alphabetic()).collect());
        if words.is_empty() {
            return Some(if after.is_empty() { Self::Bare } else { other() });
        }
        let is_apart = words.len() < before.len();
        if holds_a_list(words) || starts(words, is_digit) && !is_apart {
            return None;
        }
        let answer_word = last_word_among(&ANSWER_WORDS, words);
        let name = answer_word
            .or_else(|| last_word_among(&OUTPUT_WORDS, words))
            .or_else(|| last_word_among(&CASE_WORDS, words).filter(|_| has(words, is_digit)));
        if ends(words, ends_label) || ends(words, is_digit) {
            // `n = 2, ans = 5` is clear, but `ans = 5, n = 2` and `ans = 5, ans = 2` would lose the 5.
            let is_named_once = name.is_some_and(|name| count(words, name) == 1);
            let label = name.filter(|_| after.is_empty()).map_or_else(other, Self::Answer);
            return (is_named_once || !holds_a_value(words)).then_some(label);
        }
        // Anything else that touches the first number may be a sign or a typo.
        if !is_apart && ends(words, |c: char| c.is_ascii() || !is_letter(c)) || holds_a_value(words) {
            return None;
        }
        match answer_word {
            Some(word) => Some(Self::Other(word.into())),
            // One number after a word is a heading, such as `Sample 1`.
            None => (digit_runs(list).nth(1).is_some() || has(before, is_list_mark)).then(other),
        }
    }

    pub fn unlikeliness(&self) -> u8 {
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
    text.split(parts_a_list).filter(|word| !word.is_empty()).any(|word| {
        let is_number = trim_start(word, is_digit).is_empty();
        std::mem::replace(&mut follows_a_number, ends(word, is_digit)) && is_number
    })
}

fn holds_a_value(text: &str) -> bool {
    find(text, ends_label).is_some_and(|at| has(&text[at..], is_digit))
}

fn last_word_among(names: &[&'static str], text: &str) -> Option<&'static str> {
    let mut words = text.rsplit(|c: char| !c.is_alphabetic());
    let word = words.find(|word| !["", "is", "are"].contains(word))?;
    // Chinese and Korean join their words.
    names.iter().copied().find(|&name| match name.is_ascii() {
        true => word.eq_ignore_ascii_case(name) || name == "winner" && word.eq_ignore_ascii_case("winners"),
        false => count(word, name) > 0,
    })
}
