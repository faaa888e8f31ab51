//! What each character means to the reader.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Digit(u8),
    /// Parts two numbers on a line.
    Gap,
    /// Has no width, so the reader sees what the user sees by passing over it.
    Invisible,
    LineEnd,
    Foreign,
}

/// The zero of the full-width, Arabic, Persian, Devanagari and Bengali digits.
const ZEROS: [char; 5] = ['０', '٠', '۰', '०', '০'];

pub fn class(c: char) -> Class {
    match c {
        '0'..='9' => Class::Digit(c as u8 - b'0'),
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineEnd,
        // Quotes come from spreadsheets, and backticks from Markdown.
        ' ' | ',' | ';' | '"' | '`' | '，' | '；' | '、' | '،' | '؛' => Class::Gap,
        // The DOS end-of-file mark, soft hyphen, joiners, direction marks, variation selectors and BOM.
        '\u{1A}' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{FEFF}' => Class::Invisible,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => Class::Invisible,
        '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' => Class::Invisible,
        _ if c.is_whitespace() => Class::Gap,
        _ => ZEROS
            .iter()
            .map(|&zero| (c as u32).wrapping_sub(zero as u32))
            .find(|&digit| digit < 10)
            .map_or(Class::Foreign, |digit| Class::Digit(digit as u8)),
    }
}

pub fn is_digit(c: char) -> bool {
    matches!(class(c), Class::Digit(_))
}

pub fn digit_value(c: char) -> Option<u8> {
    match class(c) {
        Class::Digit(digit) => Some(digit),
        _ => None,
    }
}

pub fn is_invisible(c: char) -> bool {
    class(c) == Class::Invisible
}

pub fn is_line_end(c: char) -> bool {
    class(c) == Class::LineEnd
}

pub fn is_foreign(c: char) -> bool {
    class(c) == Class::Foreign
}

pub fn is_blank(c: char) -> bool {
    matches!(class(c), Class::Gap | Class::Invisible | Class::LineEnd)
}

/// White space, or a mark that has no width.
pub fn is_unseen(c: char) -> bool {
    c.is_whitespace() || class(c) == Class::Invisible
}

pub fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '（' | '）' | '【' | '】')
}

/// What a printed list has besides numbers and gaps. Only an answer may have these.
pub fn is_list_mark(c: char) -> bool {
    is_bracket(c) || matches!(c, '\'' | '‘' | '’' | '“' | '”')
}

pub fn parts_a_list(c: char) -> bool {
    is_blank(c) || is_list_mark(c)
}

/// Two letters in a row.
pub fn has_a_word(line: &str) -> bool {
    let letters = line.chars().map(is_letter);
    letters.clone().zip(letters.skip(1)).any(|(letter, next)| letter && next)
}

/// Those of an unknown encoding arrive as replacement characters.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

pub fn ends_word(c: char) -> bool {
    matches!(class(c), Class::Gap | Class::LineEnd)
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(ends_word).filter(|word| !word.is_empty())
}

/// The value of each run of digits, whatever stands between them. One that is too large is `u32::MAX`.
pub fn digit_runs(text: &str) -> impl Iterator<Item = u32> {
    let runs = text.split(|c| !matches!(class(c), Class::Digit(_) | Class::Invisible));
    runs.filter_map(|run| {
        let digits = run.chars().filter_map(digit_value).map(u32::from);
        digits.reduce(|value, digit| value.saturating_mul(10).saturating_add(digit))
    })
}

/// `text` up to its first line end.
pub fn first_line(text: &str) -> &str {
    // A whole input may be on it, so blocks of printable ASCII are passed at once.
    let is_printable =
        |block: &&[u8; 16]| block.iter().fold(true, |all, byte| all & (byte.cast_signed() >= 0x20));
    let plain = 16 * text.as_bytes().as_chunks().0.iter().take_while(is_printable).count();
    &text[..text[plain..].find(is_line_end).map_or(text.len(), |at| plain + at)]
}

/// As much of `text` as a message can use, so that a huge line or word is not read to its end.
pub fn opening(text: &str) -> &str {
    &text[..text.char_indices().nth(100).map_or(text.len(), |(at, _)| at)]
}

/// Drops or replaces what would steer a terminal or reorder the text around it.
pub fn printable(text: impl Iterator<Item = char>) -> String {
    text.filter(|&c| class(c) != Class::Invisible)
        .map(|c| match c {
            _ if c.is_whitespace() => ' ',
            _ if c.is_control() => char::REPLACEMENT_CHARACTER,
            _ => c,
        })
        .collect()
}
