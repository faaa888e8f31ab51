//! Tells a line of a title from data with a typo, a label or a comment. In doubt it is data: a refusal
//! is seen, and a lost case is not.

use super::chars::{digit_runs, has_a_word, is_blank, is_digit, is_foreign, words};

/// `above` holds the numbers in the title so far, and is `None` for the first line.
pub fn is_title(line: &str, above: Option<&[u32]>) -> bool {
    if !line.contains(is_foreign) {
        return false;
    }
    if !line.contains(char::is_numeric) {
        // One stray character is more likely a mistyped digit.
        return line.chars().filter(|&c| !is_blank(c)).nth(1).is_some();
    }
    let starts_with_digit = line.trim_start_matches(['-', '+']).starts_with(is_digit);
    let numbers_above = above.map_or(0, <[u32]>::len);
    if holds_a_record(line, numbers_above > 0) {
        return false;
    }
    if has_a_word(line) {
        let starts_as_a_record = starts_with_digit && digit_runs(line).next() < Some(10);
        let plain_numbers = numbers_before_date(line).filter(|&number| !is_year(number)).take(2).count();
        return !starts_as_a_record || numbers_above + plain_numbers < 2;
    }
    // Such as `#1` or `T1`. Further down, this may be what is left of a ballot.
    let is_tag = above.is_none() && !starts_with_digit && digit_runs(line).take(2).count() == 1;
    is_tag || words(line).next().is_some_and(is_date)
}

pub fn numbers_before_date(line: &str) -> impl Iterator<Item = u32> {
    words(line).take_while(|word| !is_date(word)).flat_map(digit_runs)
}

/// Whether a word of one digit has a number after it, as a record's count does. `March 3, 2016` passes,
/// unless a number before it could be the count of a case.
fn holds_a_record(line: &str, mut follows_digits: bool) -> bool {
    words(line).zip(words(line).skip(1)).any(|(word, next)| {
        let is_record = word.parse().is_ok_and(is_digit)
            && next.starts_with(is_digit)
            && !is_date(next)
            && (follows_digits || !digit_runs(next).all(is_year));
        follows_digits |= word.contains(is_digit);
        is_record
    })
}

/// Such as `2026-12-31`, `31.12.2026` or `2016/17`.
fn is_date(word: &str) -> bool {
    let mut parts = digit_runs(word);
    word.starts_with(is_digit)
        && match [(); 4].map(|()| parts.next()) {
            [Some(first), Some(_), ..] if is_year(first) => true,
            [_, _, Some(last), None] => is_year(last),
            _ => false,
        }
}

/// In the Persian or the Western calendar.
fn is_year(number: u32) -> bool {
    matches!(number, 1300..1500 | 1900..2100)
}
