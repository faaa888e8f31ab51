//! Each layout is a way to get marks from a row: a name, and a cell that says its place.

use std::ops::Range;

use csv::ByteRecord;

use super::ids::Keys;
use super::names::{Cells, Interner, Recent, whole_number};
use super::table::{Row, Table};
use super::{Column, Layout, Reading, headings, ranking};
use crate::finding::SheetError;
use crate::limits::{MAX_BALLOTS, MAX_SHEET_VALUES};

/// Where the layout gives the place, these stand in for its cell. Their ids are 1 to 4.
pub const PLACES: [&str; 4] = ["1", "2", "3", "0"];

/// Two spellings, by their ids.
#[derive(Clone, Copy)]
pub struct Mark {
    pub name: u32,
    pub place: u32,
}

pub struct ScannedRow {
    pub number: u32,
    pub offset: u32,
    pub marks: Range<u32>,
    pub is_too_wide: bool,
    pub repeats_headings: bool,
}

/// What a piece of a table holds.
pub struct Marks {
    pub rows: Vec<ScannedRow>,
    pub marks: Vec<Mark>,
    pub names: Interner,
    pub places: Interner,
    /// Each has one for each row, if the reading has such a column. A weight must be a whole number.
    pub weights: Vec<Option<u32>>,
    pub voters: Keys,
    pub ballots: Keys,
    pub awards: Keys,
    /// How many of the rows stand before the first ballot. They may name its award.
    pub skipped_rows: usize,
    /// With the empty ones.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "there a table is one piece"))]
    all_rows: u32,
}

impl Marks {
    pub fn check_limits(&self) -> Result<(), SheetError> {
        if self.rows.len() > MAX_BALLOTS as usize {
            Err(SheetError::TooManyRows { limit: MAX_BALLOTS })
        } else if self.names.len().max(self.places.len()) > MAX_SHEET_VALUES {
            Err(SheetError::TooManyValues { limit: MAX_SHEET_VALUES as u32 })
        } else {
            Ok(())
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn followed_by(mut self, next: Self) -> Self {
        let (names, places) = (self.names.add_all(&next.names), self.places.add_all(&next.places));
        let (rows_before, marks_before) = (self.all_rows, self.marks.len() as u32);
        let mark = |mark: Mark| Mark { name: names[mark.name as usize], place: places[mark.place as usize] };
        self.marks.extend(next.marks.into_iter().map(mark));
        self.rows.extend(next.rows.into_iter().map(|row| ScannedRow {
            number: rows_before + row.number,
            marks: marks_before + row.marks.start..marks_before + row.marks.end,
            ..row
        }));
        self.weights.extend(next.weights);
        self.voters.append(&next.voters);
        self.ballots.append(&next.ballots);
        self.awards.append(&next.awards);
        self.all_rows += next.all_rows;
        self
    }
}

/// What is needed only while a piece is being read.
#[derive(Default)]
struct Scratch {
    recent: Recent,
    voters: Cells,
    ballots: Cells,
    awards: Cells,
}

pub struct MarkReader<'a> {
    table: &'a Table,
    reading: &'a Reading,
    layout: Layout,
    columns: Vec<usize>,
    /// Empty when there are no headings.
    headings: ByteRecord,
    heading_cells: Vec<String>,
    /// No cell may be filled past this many.
    width: usize,
    /// Where each column is a candidate's.
    candidates: Vec<String>,
}

impl<'a> MarkReader<'a> {
    pub fn new(table: &'a Table, reading: &'a Reading, layout: Layout) -> Self {
        let (mut cells, mut headings) = (Vec::new(), ByteRecord::new());
        table.each_row(0, &mut |row| {
            if Some(row.number) == reading.heading_row {
                (cells, headings) = (row.cells(), row.record.clone());
            }
            Some(row.number) < reading.heading_row
        });
        let columns = reading.layout_columns();
        let width = columns.iter().fold(cells.len(), |width, column| width.max(column + 1));
        let candidates =
            headings::candidates(&cells, if layout == Layout::Candidates { &columns } else { &[] });
        Self { table, reading, layout, columns, headings, heading_cells: cells, width, candidates }
    }

    pub fn read(&self, piece: Range<usize>, most_rows: usize) -> Marks {
        let (mut names, mut places) = (Interner::with_capacity(0), Interner::with_capacity(0));
        let candidates = Vec::from_iter(self.candidates.iter().map(|name| names.add(name)));
        PLACES.iter().for_each(|place| _ = places.add(place));
        let (rows, marks, weights, voters, ballots, awards) = Default::default();
        let mut read = Marks {
            rows,
            marks,
            names,
            places,
            weights,
            voters,
            ballots,
            awards,
            skipped_rows: 0,
            all_rows: 0,
        };
        let (Reading { first_row, heading_row, .. }, is_first) = (self.reading, piece.start == 0);
        let mut scratch = Scratch::default();
        let all_rows = self.table.each_row_in(piece, &mut |row| {
            let is_skipped = is_first && Some(row.number) < *first_row;
            // With no headings, the table starts at its first ballot.
            let is_heading = || {
                *heading_row == Some(0)
                    || Some(row.number) < *heading_row
                    || headings::is_record(&row.cells())
            };
            if !(is_skipped && is_heading() || is_first && Some(row.number) == *heading_row) {
                self.add(row, &candidates, &mut scratch, &mut read);
                read.skipped_rows += usize::from(is_skipped);
            }
            read.rows.len() - read.skipped_rows < most_rows && read.check_limits().is_ok()
        });
        let [voters, ballots, awards] = [scratch.voters, scratch.ballots, scratch.awards].map(Keys::new);
        Marks { voters, ballots, awards, all_rows, ..read }
    }

    fn add(&self, row: &Row, candidates: &[usize], scratch: &mut Scratch, read: &mut Marks) {
        let Self { reading, columns, .. } = self;
        let Marks { marks, names, places, .. } = read;
        let start = marks.len() as u32;
        let mut mark =
            |name: usize, place: usize| marks.push(Mark { name: name as u32, place: place as u32 });
        let bytes = row.record.as_slice();
        let filled =
            |column: usize| row.record.range(column).filter(|cell| !cell.is_empty()).map(|cell| &bytes[cell]);
        match self.layout {
            Layout::Choices => {
                for (column, place) in reading.columns.iter().zip(1..4) {
                    if let Some(name) = column.and_then(|column| filled(column.0)) {
                        mark(scratch.recent.id(name, names), place);
                    }
                }
            }
            Layout::Candidates => {
                for (&column, &name) in columns.iter().zip(candidates) {
                    if let Some(place) = filled(column) {
                        mark(name, scratch.recent.id(place, places));
                    }
                }
            }
            Layout::Ranking => {
                let split_at = reading.split_at.as_deref().unwrap_or_default();
                for (name, place) in ranking::names(row.cell(columns[0]), split_at).into_iter().zip(1..) {
                    mark(scratch.recent.id(name.as_bytes(), names), place.min(PLACES.len()));
                }
            }
            Layout::Rows => {
                scratch.ballots.push(row.bytes(columns[0]));
                mark(scratch.recent.id(row.bytes(columns[2]), names), places.add(row.cell(columns[1])));
            }
        }
        if let Some(Column(column)) = reading.weight {
            read.weights.push(whole_number(row.cell(column)));
        }
        if let Some(Column(column)) = reading.voter {
            scratch.voters.push(row.bytes(column));
        }
        if let Some((Column(column), _)) = reading.only {
            scratch.awards.push(row.bytes(column));
        }
        read.rows.push(ScannedRow {
            number: row.number,
            offset: row.offset as u32,
            marks: start..read.marks.len() as u32,
            is_too_wide: self.is_too_wide(row),
            repeats_headings: self.repeats_headings(row),
        });
    }

    /// As where two files were joined. The second may bring its byte-order mark, which keeps its quotes in the cell.
    fn repeats_headings(&self, row: &Row) -> bool {
        let is_same = |(own, heading): (&String, &String)| own.trim_matches('"') == heading.trim_matches('"');
        let width = self.heading_cells.len();
        let may_repeat = || {
            row.bytes(width - 1) == &self.headings[width - 1]
                || row.bytes(0).starts_with("\u{feff}".as_bytes())
        };
        width > 0
            && may_repeat()
            && row.width() == width
            && row.cells().iter().zip(&self.heading_cells).all(is_same)
    }

    /// A separator in a name that has no quotes pushes the later cells along.
    fn is_too_wide(&self, row: &Row) -> bool {
        let (cells, usual) = (row.record.len(), self.table.usual_width.max(self.headings.len()));
        if self.headings.is_empty() {
            // Rows of choices may run on past the third.
            return self.layout == Layout::Ranking && cells > usual && row.width() > usual.max(self.width);
        }
        cells > self.width && (cells > usual || !row.bytes(self.width).trim_ascii().is_empty())
    }
}
