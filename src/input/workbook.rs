//! Tells a workbook by its first bytes.

/// Whether a file starts as `.xlsx` and `.ods` do.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The same for a file that was read as text. An old `.xls` counts too.
pub fn is_workbook_as_text(text: &str) -> bool {
    is_workbook(text.as_bytes()) || text.starts_with("\u{FFFD}\u{FFFD}\u{11}")
}
