//! How a sheet is to be counted, as plain data.

use std::fmt;
use std::str::FromStr;

use crate::finding::SheetError;
use crate::limits::MAX_SHEET_COLUMNS;

/// How a sheet is counted. Rows count from 1, as in a spreadsheet.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(default, rename_all = "camelCase"))]
pub struct Reading {
    /// The name of a workbook's sheet. It is needed when several hold cells.
    pub worksheet: Option<String>,
    /// What parts the cells. By default, the one that gives most rows the same width.
    pub separator: Option<char>,
    /// Each voter has a column. Rows and columns change places before all that follows.
    pub transposed: bool,
    /// 0 for none. By default, the first row that fills the most of `columns`.
    pub heading_row: Option<u32>,
    /// By default, the row after the headings.
    pub first_row: Option<u32>,
    /// Later rows are set aside.
    pub last_row: Option<u32>,
    /// A column, and what it holds in the rows of this vote. Other rows are set aside.
    pub only: Option<(Column, String)>,
    pub layout: Option<Layout>,
    /// What the layout reads, in its order. A choice that has no column is empty.
    pub columns: Vec<Option<Column>>,
    /// What parts the names of a ranking in one cell. One that starts with 1, such as `1.`, counts up.
    pub split_at: Option<String>,
    /// What the number in a cell means, in the layouts `candidates` and `rows`.
    pub scale: Option<Scale>,
    /// Cells, each with its place from 1 to 3, or 0 for none. These overrule `scale`.
    pub places: Vec<(String, u32)>,
    /// Values, each with the name that it counts as, or with nothing for no vote. A later pair overrules an earlier.
    pub values: Vec<(String, Option<String>)>,
    /// Names that have a row on the board even with no vote.
    pub candidates: Vec<String>,
    /// Holds how many times each ballot counts.
    pub weight: Option<Column>,
    /// No column holds weights, so the page need not ask.
    pub unweighted: bool,
    /// Holds who cast each ballot.
    pub voter: Option<Column>,
    /// Which ballots of one voter count. It is needed when someone voted twice.
    pub repeats: Option<Repeats>,
    /// Rows that do not count.
    pub set_aside: Vec<u32>,
    /// Ballots that break the rules are set aside, and do not stop the count.
    pub set_aside_spoilt: bool,
}

/// `choices`: a column for the first, second and third choice. `candidates`: a column for each, named by its
/// heading. `ranking`: one column of lists. `rows`: a row for each choice, with its ballot, place and name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub enum Layout {
    Choices,
    Candidates,
    Ranking,
    Rows,
}

/// With `ranks`, 1 is best. With `points`, 3 is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub enum Scale {
    Ranks,
    Points,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub enum Repeats {
    First,
    Last,
    All,
}

impl Reading {
    /// The layout's columns, from 0.
    pub(super) fn layout_columns(&self) -> Vec<usize> {
        self.columns.iter().flatten().map(|column| column.0).collect()
    }

    /// Whether the cells say places, and not names alone.
    pub(super) fn has_scale(&self) -> bool {
        matches!(self.layout, Some(Layout::Candidates | Layout::Rows))
    }
}

/// From 0. It is written as a spreadsheet's letters, and may also be read from a number from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(into = "String"), tsify(type = "string"))]
pub struct Column(pub usize);

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            Self(self.0 / 26 - 1).fmt(f)?;
        }
        write!(f, "{}", char::from(b'A' + (self.0 % 26) as u8))
    }
}

impl FromStr for Column {
    type Err = SheetError;

    fn from_str(text: &str) -> Result<Self, SheetError> {
        let from_letters = || {
            text.trim().bytes().try_fold(0_usize, |number, letter| {
                let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase() - b'A' + 1)?;
                number.checked_mul(26)?.checked_add(digit.into())
            })
        };
        match text.trim().parse().ok().or_else(from_letters) {
            Some(number @ 1..=MAX_SHEET_COLUMNS) => Ok(Self(number - 1)),
            _ => Err(SheetError::NoSuchColumn { column: super::names::quoted(text) }),
        }
    }
}

impl From<Column> for String {
    fn from(column: Column) -> Self {
        column.to_string()
    }
}

/// Reads `C,D,E`, `C:F`, `F:C` or `C,,E`.
pub fn parse_columns(list: &str) -> Result<Vec<Option<Column>>, SheetError> {
    let mut columns = Vec::new();
    for part in list.split(',') {
        if part.is_empty() {
            columns.push(None);
            continue;
        }
        let (from, to) = part.split_once(':').unwrap_or((part, part));
        let (Column(from), Column(to)) = (from.parse()?, to.parse()?);
        let step = |steps| if from <= to { from + steps } else { from - steps };
        columns.extend((0..=from.abs_diff(to)).map(|steps| Some(Column(step(steps)))));
    }
    Ok(columns)
}
