//! The one pass over the text. Whatever the layout, it leaves each row as marks: a name, and a cell that says its place.

use std::ops::Range;

use csv::ByteRecord;

use super::names::{Interner, push_tidy_line, whole_number};
use super::table::{Row, Table};
use super::{Column, Layout, Reading, headings};
use crate::finding::SheetError;
use crate::limits::MAX_SHEET_VALUES;

/// Where the layout gives the place, these stand in for its cell.
pub const PLACES: [&str; 4] = ["1", "2", "3", "0"];

pub struct Scan {
    reading: Reading,
    pub rows: Vec<ScannedRow>,
    pub marks: Vec<Mark>,
    pub names: Spellings,
    pub places: Spellings,
    pub voters: Ids,
    /// In the layout that has a row for each choice.
    pub ballots: Ids,
}

pub struct ScannedRow {
    pub number: u32,
    pub offset: u32,
    marks: Range<u32>,
    /// None if its cell is no whole number.
    pub weight: Option<u32>,
    pub is_too_wide: bool,
    pub repeats_headings: bool,
}

/// Two spellings, by their ids.
#[derive(Clone, Copy)]
pub struct Mark {
    pub name: u32,
    pub place: u32,
}

/// The distinct cells of one kind.
pub struct Spellings {
    pub written: Interner,
    pub keys: Interner,
    /// For each spelling.
    pub key_of: Vec<usize>,
}

/// A column that says whose each row is. It is empty when the reading has none.
#[derive(Default)]
pub struct Ids {
    /// A line for each row.
    pub written: String,
    /// For each row.
    pub key_of: Vec<usize>,
}

impl Scan {
    /// The reading's rows have been located.
    pub fn new(table: &Table, reading: &Reading, most_rows: usize) -> Result<Self, SheetError> {
        let layout = check_columns(table, reading)?;
        let (mut headings, mut heading_record) = (Vec::new(), ByteRecord::new());
        table.each_row(0, &mut |row| {
            if Some(row.number) == reading.heading_row {
                (headings, heading_record) = (row.cells(), row.record.clone());
            }
            Some(row.number) < reading.heading_row
        });

        let columns = reading.layout_columns();
        let (mut names, mut places) = (Interner::with_capacity(0), Interner::with_capacity(0));
        let named =
            if layout == Layout::Candidates { headings::candidates(&headings, &columns) } else { Vec::new() };
        let candidates = Vec::from_iter(named.iter().map(|name| names.add(name)));
        let fixed = PLACES.map(|place| places.add(place));
        let split_at = reading.split_at.as_deref().unwrap_or_default();
        let last_heading = columns.iter().fold(headings.len(), |width, column| width.max(column + 1));

        let (mut rows, mut marks) = (Vec::new(), Vec::new());
        let (mut voters, mut ballots) = (Ids::default(), Ids::default());
        table.each_row(0, &mut |row| {
            if Some(row.number) < reading.first_row || Some(row.number) == reading.heading_row {
                return true;
            }
            let start = marks.len() as u32;
            let mut mark =
                |name: usize, place: usize| marks.push(Mark { name: name as u32, place: place as u32 });
            let is_filled = |column: usize| row.record.get(column).is_some_and(|cell| !cell.is_empty());
            match layout {
                Layout::Choices => {
                    for (column, &place) in reading.columns.iter().zip(&fixed[..3]) {
                        if let Some(Column(column)) = column.filter(|column| is_filled(column.0)) {
                            mark(names.add(row.cell(column)), place);
                        }
                    }
                }
                Layout::Candidates => {
                    for (&column, &name) in columns.iter().zip(&candidates).filter(|pair| is_filled(*pair.0))
                    {
                        mark(name, places.add(row.cell(column)));
                    }
                }
                Layout::Ranking => {
                    for (index, name) in row.cell(columns[0]).split(split_at).enumerate() {
                        mark(names.add(name), fixed[index.min(3)]);
                    }
                }
                Layout::Rows => {
                    push_tidy_line(&mut ballots.written, row.cell(columns[0]));
                    mark(names.add(row.cell(columns[2])), places.add(row.cell(columns[1])));
                }
            }
            if let Some(Column(column)) = reading.voter {
                push_tidy_line(&mut voters.written, row.cell(column));
            }
            rows.push(ScannedRow {
                number: row.number,
                offset: row.offset as u32,
                marks: start..marks.len() as u32,
                weight: reading.weight.map_or(Some(1), |Column(column)| whole_number(row.cell(column))),
                is_too_wide: !headings.is_empty() && is_too_wide(row, last_heading, table, &heading_record),
                repeats_headings: *row.record == heading_record,
            });
            rows.len() < most_rows && names.len().max(places.len()) <= MAX_SHEET_VALUES
        });
        if names.len().max(places.len()) > MAX_SHEET_VALUES {
            return Err(SheetError::TooManyValues { limit: MAX_SHEET_VALUES as u32 });
        }

        for ids in [&mut voters, &mut ballots].into_iter().filter(|ids| !ids.written.is_empty()) {
            ids.key_of = Interner::with_capacity(rows.len()).add_keys_of_lines(&ids.written);
        }
        let (names, places) = (Spellings::new(names), Spellings::new(places));
        Ok(Self { reading: reading.clone(), rows, marks, names, places, voters, ballots })
    }

    /// Whether a scan for this other reading would be the same.
    pub fn serves(&self, other: &Reading) -> bool {
        let own = &self.reading;
        let parts = |r: &Reading| {
            (r.separator, r.transposed, r.heading_row, r.first_row, r.layout, r.weight, r.voter)
        };
        parts(own) == parts(other) && own.columns == other.columns && own.split_at == other.split_at
    }

    pub fn marks_of(&self, row: &ScannedRow) -> &[Mark] {
        &self.marks[row.marks.start as usize..row.marks.end as usize]
    }
}

impl Spellings {
    fn new(written: Interner) -> Self {
        let mut keys = Interner::with_capacity(written.len());
        let key_of = keys.add_keys(&mut (0..written.len()).map(|id| written.get(id)));
        Self { written, keys, key_of }
    }
}

fn check_columns(table: &Table, reading: &Reading) -> Result<Layout, SheetError> {
    let mut columns = reading.layout_columns();
    let is_whole = match reading.layout {
        Some(Layout::Choices | Layout::Candidates) => !columns.is_empty(),
        Some(Layout::Ranking) => {
            columns.len() == 1 && reading.split_at.as_ref().is_some_and(|at| !at.is_empty())
        }
        Some(Layout::Rows) => columns.len() == 3,
        None => false,
    };
    let layout = reading.layout.filter(|_| is_whole).ok_or(SheetError::NoLayout)?;
    columns.extend(reading.weight.map(|column| column.0));
    if let Some(at) = (0..columns.len()).find(|&at| columns[..at].contains(&columns[at])) {
        return Err(SheetError::ColumnUsedTwice { column: Column(columns[at]).to_string() });
    }
    columns.extend(reading.voter.map(|column| column.0));
    match columns.into_iter().find(|&column| column >= table.width.max(table.usual_width)) {
        Some(column) => Err(SheetError::NoSuchColumn { column: Column(column).to_string() }),
        None => Ok(layout),
    }
}

/// A separator in a name that has no quotes pushes the later cells along.
fn is_too_wide(row: &Row, last_heading: usize, table: &Table, headings: &ByteRecord) -> bool {
    let cells = row.record.len();
    cells > last_heading && (row.width() > last_heading || cells > table.usual_width.max(headings.len()))
}
