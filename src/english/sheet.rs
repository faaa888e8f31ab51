//! The words for what keeps a sheet from a result.

use std::fmt::{Display, Formatter, Result};

use super::Counted;
use crate::finding::{SheetError, Spoilt};
use crate::sheet::{Column, Reading, Sheet};

impl std::error::Error for SheetError {}

impl Display for SheetError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        const SAVE: &str =
            "In your spreadsheet, choose Save as or Download, then “CSV UTF-8”, and open that file.";
        match self {
            Self::NoCells => write!(f, "Every cell is empty."),
            Self::NotText => {
                write!(f, "This is not plain text, or it is UTF-16 without a byte-order mark.")
            }
            Self::NotUtf8 => write!(f, "Some names are not in UTF-8, so they cannot be told apart. {SAVE}"),
            Self::OtherFormat { format } => {
                write!(
                    f,
                    "This is {format}, and not a table. Export the ballots as CSV, or copy their cells."
                )
            }
            Self::UnclosedQuote { line } => write!(
                f,
                "Line {line} has a quotation mark that does not end with its cell. Close it, or remove it."
            ),
            Self::TooManyRows { limit } => write!(f, "The sheet has more rows than the limit of {limit}."),
            Self::TooManyColumns { limit } => {
                write!(f, "The sheet has more columns than the limit of {limit}.")
            }
            Self::TooManyValues { limit } => {
                write!(f, "These columns hold more different values than the limit of {limit}.")
            }
            Self::TooMuchWeight { limit } => {
                write!(f, "The weights add up to more than the limit of {limit}.")
            }

            Self::WorkbookAsText => write!(f, "This is a workbook, and it cannot be opened here. {SAVE}"),
            Self::BadWorkbook => {
                write!(f, "This archive is damaged, locked, or not an .xlsx or .ods workbook. {SAVE}")
            }
            Self::WorkbookTooLarge { mebibytes } => {
                write!(f, "This workbook unpacks to more than the limit of {mebibytes} MiB. {SAVE}")
            }
            Self::NoWorksheet { names } => write!(f, "Choose one of the workbook's sheets: {names}."),

            Self::NoLayout => write!(f, "Choose the columns that hold the ballots."),
            Self::NoSuchColumn { column } => write!(f, "The sheet has no column “{column}”."),
            Self::ColumnUsedTwice { column } => write!(f, "Column {column} has two roles."),
            Self::HeadingsOrBallot { row } => {
                write!(
                    f,
                    "Row {row} looks like a ballot. Say which row holds the headings, or that none does."
                )
            }
            Self::NoScale => write!(f, "Say whether the numbers are ranks or points."),
            Self::VotedTwice { voters } => {
                write!(f, "{} voted more than once. Say which ballots count.", Counted(*voters, "voter"))
            }
            Self::SpoiltBallots { count } => write!(f, "{} cannot be counted.", Counted(*count, "ballot")),
            Self::NoBallots => write!(f, "The columns that are read hold no ballot that can be counted."),
        }
    }
}

impl Sheet {
    /// An error of [`Sheet::count`], with a line for each of the first rows that it is about.
    pub fn explain(&mut self, error: &SheetError, reading: &Reading) -> String {
        const MOST: usize = 20;
        let is_about_rows = matches!(error, SheetError::SpoiltBallots { .. } | SheetError::VotedTwice { .. });
        let Some(count) = is_about_rows.then(|| self.form(reading).count).flatten() else {
            return error.to_string();
        };
        let mut lines = if matches!(error, SheetError::VotedTwice { .. }) {
            Vec::from_iter(count.repeat_voters.iter().map(|repeat| {
                let rows = Vec::from_iter(repeat.rows.iter().map(|&row| reading.row_name(row)));
                format!("{}: {}", repeat.voter, rows.join(", "))
            }))
        } else {
            Vec::from_iter(
                count.spoilt.iter().map(|row| format!("{} {}", reading.row_name(row.row), row.why)),
            )
        };
        if lines.len() > MOST {
            lines.truncate(MOST);
            lines.push("…".into());
        }
        format!("{error}\n  {}", lines.join("\n  "))
    }
}

impl Reading {
    /// How the sheet's owner knows a row: `Row 3`, or `Column C` in a transposed sheet.
    pub fn row_name(&self, row: u32) -> String {
        let column = Column(row.saturating_sub(1) as usize);
        if self.transposed { format!("Column {column}") } else { format!("Row {row}") }
    }
}

impl Display for Spoilt {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::NamedTwice { name } => write!(f, "names “{name}” twice."),
            Self::SamePlace { name, other } => write!(f, "gives “{name}” and “{other}” the same place."),
            Self::NotAPlace { cell, name } => write!(f, "gives “{cell}” to “{name}”, which is not a place."),
            Self::NotAWeight => write!(f, "has a weight that is not a whole number."),
            Self::NoBallotNamed => write!(f, "does not say which ballot it belongs to."),
            Self::TooManyCells => {
                write!(f, "has more cells than there are headings. A name with a comma needs quotes.")
            }
            Self::RepeatsHeadings => {
                write!(f, "repeats the headings. If another vote starts there, end the rows above it.")
            }
        }
    }
}
