//! What a judge would reject in the way an answer is written.

/// Columns count characters.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum FormatIssue {
    StrayText { line: u32, column: u32, text: Box<str> },
    StraySpace { line: u32, column: u32 },
    UnseenCharacter { line: u32, column: u32, code: Box<str> },
    OddSpelling { line: u32, column: u32, text: Box<str>, number: u32 },
    BlankLine { line: u32 },
    IdsOnSeveralLines { line: u32 },
    CasesOnOneLine { line: u32, column: u32 },
}
