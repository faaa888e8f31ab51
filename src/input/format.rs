//! Tells a file that is no plain text by its first bytes.

const OTHER_FORMATS: [(&str, &str); 7] = [
    ("<!--", "HTML"),
    ("<!doctype html", "HTML"),
    ("<html", "HTML"),
    ("<?xml", "XML"),
    ("%pdf-", "PDF"),
    ("{\"", "JSON"),
    ("[{", "JSON"),
];

/// Whether a file starts as `.xlsx` and `.ods` do.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The same for a file that was read as text. An old `.xls` counts too.
pub fn is_workbook_as_text(text: &str) -> bool {
    is_workbook(text.as_bytes()) || text.starts_with("\u{FFFD}\u{FFFD}\u{11}")
}

/// The name of a format of text that is neither an input nor a table.
pub fn other_format(text: &str) -> Option<&'static str> {
    let visible = |byte: &u8| !byte.is_ascii_whitespace();
    let starts_with = |sign: &str| {
        let mut start = text.trim_start_matches('\u{FEFF}').bytes().take(200).filter(visible);
        sign.bytes()
            .filter(visible)
            .all(|byte| start.next().is_some_and(|own| own.eq_ignore_ascii_case(&byte)))
    };
    OTHER_FORMATS.iter().find(|(sign, _)| starts_with(sign)).map(|&(_, format)| format)
}

/// One of those, or a binary file that is no workbook. UTF-16 has NULs too, but not two in a row.
pub fn is_other_file(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(1000)];
    let controls = start.iter().filter(|byte| matches!(byte, 1..=7 | 14..=25)).count();
    let is_binary =
        (controls > 2 || start.windows(2).any(|pair| pair == [0, 0])) && !is_workbook_as_text(text);
    is_binary || other_format(text).is_some()
}
