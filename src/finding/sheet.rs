//! Why a sheet has no result.

use crate::limits::MAX_SHEET_COLUMNS;

/// What is wrong with a sheet, or missing from its reading.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum SheetError {
    NoCells,
    NotText,
    NotUtf8,
    OtherFormat { format: String },
    UnclosedQuote { line: u32 },
    TooManyRows { limit: u32 },
    TooManyColumns { limit: u32 },
    TooManyValues { limit: u32 },
    TooMuchWeight { limit: u32 },

    WorkbookAsText,
    BadWorkbook,
    WorkbookTooLarge { mebibytes: u32 },
    NoWorksheet { names: String },

    NoLayout,
    NoSuchColumn { column: String },
    ColumnUsedTwice { column: String },
    HeadingsOrBallot { row: u32 },
    NoScale,
    VotedTwice { voters: u32 },
    SpoiltBallots { count: u32 },
    NoBallots,
}

impl SheetError {
    pub const TOO_MANY_COLUMNS: Self = Self::TooManyColumns { limit: MAX_SHEET_COLUMNS as u32 };
}

/// Why a ballot cannot be counted. It follows the name of its row.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Spoilt {
    NamedTwice { name: String },
    SamePlace { name: String, other: String },
    NotAPlace { cell: String, name: String },
    NotAWeight,
    NoBallotNamed,
    TooManyCells,
    RepeatsHeadings,
}
