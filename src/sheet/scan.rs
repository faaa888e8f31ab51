//! The one pass over the text. It leaves each row as marks, and each distinct cell folded once.

use super::ids::{Ids, NO_ID};
use super::marks::{Mark, MarkReader, Marks, ScannedRow};
use super::names::{EMPTY, Interner, fold, tidy};
use super::table::Table;
use super::{Column, Layout, Reading};
use crate::finding::SheetError;

pub struct Scan {
    reading: Reading,
    pub rows: Vec<ScannedRow>,
    /// How many of those stand before the first ballot.
    pub skipped_rows: usize,
    marks: Vec<Mark>,
    pub names: Spellings,
    pub places: Spellings,
    /// For each row, if the reading has such a column.
    pub weights: Vec<Option<u32>>,
    pub voters: Ids,
    /// In the layout that has a row for each choice.
    pub ballots: Ids,
    /// For each row, whether it belongs to another vote. It may be empty.
    pub is_of_other_vote: Vec<bool>,
}

/// The distinct cells of one kind.
pub struct Spellings {
    pub written: Interner,
    pub keys: Interner,
    /// For each spelling.
    pub key_of: Vec<usize>,
}

impl Scan {
    /// The reading's rows have been located.
    pub fn new(table: &Table, reading: &Reading, most_rows: Option<usize>) -> Result<Self, SheetError> {
        let reader = MarkReader::new(table, reading, check_columns(table, reading)?);
        let read = match most_rows {
            Some(most) => reader.read(table.whole(), most),
            None => read_all(&reader, table, reading),
        };
        read.check_limits()?;
        let mut ballots = Ids::new(read.ballots);
        // A ballot, or an award, may be named only in its first row, as when its cells are merged.
        for row in 1..ballots.key_of.len() {
            let has_place = read.marks[row].place as usize != EMPTY;
            if ballots.key_of[row] == NO_ID && has_place {
                ballots.key_of[row] = ballots.key_of[row - 1];
            }
        }
        let own_award = fold(&tidy(reading.only.as_ref().map_or("", |(_, award)| award)));
        let (mut is_of_other_vote, mut award) = (Vec::new(), &[][..]);
        for cell in (0..read.awards.len()).map(|row| read.awards.key(row)) {
            if !cell.is_empty() || reading.layout != Some(Layout::Rows) {
                award = cell;
            }
            is_of_other_vote.push(award != own_award.as_bytes());
        }
        Ok(Self {
            reading: reading.clone(),
            rows: read.rows,
            skipped_rows: read.skipped_rows,
            marks: read.marks,
            names: Spellings::new(read.names),
            places: Spellings::new(read.places),
            weights: read.weights,
            voters: Ids::new(read.voters),
            ballots,
            is_of_other_vote,
        })
    }

    /// Whether a scan for this other reading would be the same.
    pub fn serves(&self, other: &Reading) -> bool {
        let own = &self.reading;
        let parts = |r: &Reading| {
            (r.separator, r.transposed, r.heading_row, r.first_row, r.layout, r.weight, r.voter)
        };
        parts(own) == parts(other)
            && own.columns == other.columns
            && own.split_at == other.split_at
            && own.only == other.only
    }

    /// How often each spelling of a name, and of a place, stands in some rows.
    pub fn uses(&self, rows: &[usize]) -> (Vec<u32>, Vec<u32>) {
        let (mut names, mut places) = (vec![0; self.names.written.len()], vec![0; self.places.written.len()]);
        for &row in rows {
            for mark in self.marks_of(&self.rows[row]) {
                names[mark.name as usize] += 1;
                places[mark.place as usize] += 1;
            }
        }
        (names, places)
    }

    #[inline]
    pub fn marks_of(&self, row: &ScannedRow) -> &[Mark] {
        &self.marks[row.marks.start as usize..row.marks.end as usize]
    }
}

#[cfg(target_arch = "wasm32")]
fn read_all(reader: &MarkReader, table: &Table, _: &Reading) -> Marks {
    reader.read(table.whole(), usize::MAX)
}

/// A piece for each core.
#[cfg(not(target_arch = "wasm32"))]
fn read_all(reader: &MarkReader, table: &Table, reading: &Reading) -> Marks {
    // Only the first piece knows the numbers of its rows.
    let starts_in_top = reading.heading_row.max(reading.first_row) <= table.top.last().map(|row| row.number);
    let pieces = if starts_in_top { table.pieces.clone() } else { vec![table.whole()] };
    let pieces = crate::parallel::map(pieces, |piece| reader.read(piece, usize::MAX));
    pieces.into_iter().reduce(Marks::followed_by).expect("a table has a piece")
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
    columns.extend(reading.only.as_ref().map(|(column, _)| column.0));
    match columns.into_iter().find(|&column| column >= table.width.max(table.usual_width)) {
        Some(column) => Err(SheetError::NoSuchColumn { column: Column(column).to_string() }),
        None => Ok(layout),
    }
}
