//! Counts a vote from a spreadsheet.
//!
//! A count depends on the text and on a [`Reading`], and on nothing else. Only `propose/` knows any words, and
//! all that it does is fill in a reading for the sheet's owner to see.
//!
//! ```
//! use reroot::sheet::{Layout, Reading, Sheet, parse_columns};
//!
//! let mut sheet = Sheet::new("Gold,Silver\nOak,Elm\nOak,\n");
//! let columns = parse_columns("A:B")?;
//! let count = sheet.count(&Reading { layout: Some(Layout::Choices), columns, ..Reading::default() })?;
//! let winner = count.outcome.standings[0];
//! assert_eq!((count.name(winner.id), winner.score), ("Oak", 6));
//! # Ok::<(), reroot::finding::SheetError>(())
//! ```

mod ballot;
mod count;
mod form;
mod headings;
mod ids;
mod marks;
mod names;
mod propose;
mod questions;
mod quotes;
mod ranking;
mod reading;
mod scan;
mod separators;
mod share;
mod table;
mod values;
mod voters;
#[cfg(feature = "workbook")]
pub mod workbook;

pub use crate::input::is_workbook;
pub use count::{Count, Example, SpoiltRow, Totals};
pub use form::Form;
pub use propose::Suggestion;
pub(crate) use propose::holds_rankings;
pub use questions::{Answer, Question, Topic};
pub use reading::{Column, Layout, Reading, Repeats, Scale, parse_columns};
pub use share::Shared;
pub use table::TopRow;
pub use values::Value;
pub use voters::RepeatVoter;

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;

use crate::finding::SheetError;
use propose::Proposal;
use scan::Scan;
use table::{Table, Text};

/// A sheet's text, with what has been read from it. So a change to what values mean needs no second read.
pub struct Sheet {
    text: Text,
    /// As it stands, and transposed.
    tables: [Option<Rc<Table>>; 2],
    scan: Option<Scan>,
    /// With the separator that was asked for.
    proposals: Option<(Option<char>, Rc<Vec<Proposal>>)>,
}

impl Sheet {
    pub fn new(text: impl Into<Cow<'static, str>>) -> Self {
        Self { text: Arc::new(text.into()), tables: [None, None], scan: None, proposals: None }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The result, or what keeps the reading from giving one.
    pub fn count(&mut self, reading: &Reading) -> Result<Count, SheetError> {
        let mut reading = reading.clone();
        self.locate(&mut reading)?;
        let table = self.table(&reading)?;
        let count = Count::new(&table, self.scan(&table, &reading)?, &reading)?;
        count.error(&reading).map_or(Ok(count), Err)
    }

    /// Fills in where the table is, as far as the reading leaves that out.
    pub fn locate(&mut self, reading: &mut Reading) -> Result<(), SheetError> {
        reading.separator = reading.separator.or_else(|| separators::beside(&self.text, reading));
        let (heading_row, first_row) = match reading.heading_row {
            Some(row) => (row, row.saturating_add(1)),
            None => headings::default_rows(&*self.table(reading)?, reading)?,
        };
        reading.heading_row = Some(heading_row);
        reading.first_row.get_or_insert(first_row);
        Ok(())
    }

    fn table(&mut self, reading: &Reading) -> Result<Rc<Table>, SheetError> {
        let index = usize::from(reading.transposed);
        let known = self.tables[index].as_ref().filter(|table| table.asked_separator == reading.separator);
        if let Some(table) = known {
            return Ok(table.clone());
        }
        let table = Rc::new(Table::open(&self.text, reading.separator, reading.transposed)?);
        Ok(self.tables[index].insert(table).clone())
    }

    fn scan(&mut self, table: &Table, reading: &Reading) -> Result<&Scan, SheetError> {
        let scan = match self.scan.take().filter(|scan| scan.serves(reading)) {
            Some(scan) => scan,
            None => Scan::new(table, reading, None)?,
        };
        Ok(self.scan.insert(scan))
    }
}

/// The indices of the keys, in the order of the keys. It shares its sort with the tally, which keeps the page small.
fn order_by(keys: &mut dyn Iterator<Item = u32>) -> Vec<usize> {
    let mut pairs = Vec::from_iter(keys.zip(0..).map(|(key, index)| u64::from(key) << 32 | index));
    pairs.sort_unstable();
    pairs.into_iter().map(|pair| pair as u32 as usize).collect()
}
