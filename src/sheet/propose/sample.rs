//! The top of a table, as the proposer looks at it. Rows and columns are indices from 0.

use std::ops::Range;

use super::hints::{self, PlaceHint};
use super::{Headings, Proposal};
use crate::sheet::headings::{is_record, may_be_ballot};
use crate::sheet::names::{EMPTY, Interner};
use crate::sheet::table::{TOP_ROWS, Table};
use crate::sheet::{Column, Layout, Reading};

const MOST_TITLE_ROWS: usize = 30;
const MOST_CELLS: usize = 6000;

pub struct Sample<'a> {
    pub table: &'a Table,
    /// Each cell as the id of its key.
    pub rows: Vec<Vec<usize>>,
    keys: Interner,
    /// For each key.
    hints: Vec<Hints>,
}

struct Hints {
    is_filled: bool,
    as_cell: Option<PlaceHint>,
    as_heading: Option<(PlaceHint, String)>,
}

impl<'a> Sample<'a> {
    pub fn new(table: &'a Table) -> Self {
        let top = table.top.iter().take((MOST_CELLS / table.width).max(MOST_TITLE_ROWS));
        let mut keys = Interner::with_capacity(0);
        let cells = keys.add_keys(&mut top.flat_map(|row| &row.cells).map(String::as_str));
        let upper_cells = cells.iter().take((MOST_TITLE_ROWS + 1) * table.width);
        let last_upper_key = upper_cells.copied().max().unwrap_or(EMPTY);
        let hints = (0..keys.len()).map(|id| (id, keys.get(id))).map(|(id, key)| Hints {
            is_filled: !key.is_empty() && !hints::means_no_vote(key),
            as_cell: hints::place_in_cell(key),
            as_heading: (id <= last_upper_key).then(|| hints::place_in_heading(key)).flatten(),
        });
        Self { table, rows: cells.chunks(table.width).map(Vec::from).collect(), hints: hints.collect(), keys }
    }

    /// Whether it has every row of the table.
    pub fn is_whole(&self) -> bool {
        self.rows.len() == self.table.top.len() && self.rows.len() < TOP_ROWS
    }

    pub fn columns(&self) -> Range<usize> {
        0..self.table.width
    }

    /// The rows that may hold the headings.
    pub fn upper_rows(&self) -> Range<usize> {
        0..self.rows.len().min(MOST_TITLE_ROWS)
    }

    pub fn cell(&self, row: usize, column: usize) -> &'a str {
        &self.table.top[row].cells[column]
    }

    pub fn key(&self, row: usize, column: usize) -> &str {
        self.keys.get(self.rows[row][column])
    }

    pub fn text(&self, key: usize) -> &str {
        self.keys.get(key)
    }

    pub fn place(&self, key: usize) -> Option<PlaceHint> {
        self.hints[key].as_cell
    }

    pub fn place_as_heading(&self, key: usize) -> Option<&(PlaceHint, String)> {
        self.hints[key].as_heading.as_ref()
    }

    /// The keys in a column from a row on, apart from those that may mean no vote.
    pub fn filled(&self, from: usize, column: usize) -> Vec<usize> {
        self.rows.iter().skip(from).map(|row| row[column]).filter(|&key| self.is_filled(key)).collect()
    }

    pub fn is_filled(&self, key: usize) -> bool {
        self.hints[key].is_filled
    }

    /// Whether it counts 1, 2, 3 or the like. With `may_skip`, it only has to rise.
    pub fn counts_rows(&self, from: usize, column: usize, may_skip: bool) -> bool {
        let numbers = Vec::from_iter(self.filled(from, column).into_iter().map(|key| self.place(key)));
        let rises = |pair: &[Option<PlaceHint>]| match *pair {
            [Some(above), Some(below)] => {
                above.number < below.number && (may_skip || above.number + 1 == below.number)
            }
            _ => false,
        };
        numbers.len() + from == self.rows.len() && numbers.windows(2).all(rises)
    }

    /// Where a reading's ballots start.
    pub fn first_ballot(&self, reading: &Reading) -> usize {
        self.table.top.partition_point(|row| Some(row.number) < reading.first_row)
    }

    /// The key of a reading's heading over a column.
    pub fn heading(&self, reading: &Reading, column: usize) -> &str {
        self.heading_row(reading, column).map_or("", |row| self.key(row, column))
    }

    pub fn heading_cell(&self, reading: &Reading, column: usize) -> &'a str {
        self.heading_row(reading, column).map_or("", |row| self.cell(row, column))
    }

    fn heading_row(&self, reading: &Reading, column: usize) -> Option<usize> {
        let row = self.upper_rows().find(|&row| Some(self.table.top[row].number) == reading.heading_row)?;
        Some(self.or_above(row, column))
    }

    /// Where headings have two rows, some columns have only the upper one.
    pub fn or_above(&self, row: usize, column: usize) -> usize {
        if self.rows[row][column] == EMPTY { row.saturating_sub(1) } else { row }
    }

    /// The column, at or before this one, of the cell that stands over it and over its neighbours' headings.
    pub fn span_over(&self, heading: usize, column: usize) -> Option<usize> {
        self.rows[heading.checked_sub(1)?][..=column].iter().rposition(|&key| key != EMPTY)
    }

    /// What that cell says, unless it is a title at the very start of its row.
    pub fn question_over(&self, heading: usize, column: usize) -> &'a str {
        let has_other = |&span: &usize| span > 0 || self.span_over(heading, self.table.width - 1) > Some(0);
        self.span_over(heading, column).filter(has_other).map_or("", |span| self.cell(heading - 1, span))
    }

    /// The ballots start after the row `last_heading`, and after any records that describe the columns.
    pub fn proposal(
        &self,
        layout: Layout,
        columns: &[usize],
        heading: Option<usize>,
        last_heading: Option<usize>,
    ) -> Proposal {
        let top = &self.table.top;
        let record = last_heading
            .and_then(|last| (last..top.len().min(last + 3)).rfind(|&row| is_record(&top[row].cells)));
        let number = |row: Option<usize>| row.map_or(0, |row| top[row].number);
        let reading = Reading {
            layout: Some(layout),
            columns: columns.iter().map(|&column| Some(Column(column))).collect(),
            heading_row: Some(number(heading)),
            first_row: Some(number(record.or(last_heading)) + 1),
            ..Reading::default()
        };
        Proposal {
            reading,
            name: String::new(),
            is_borne_out: true,
            headings: Headings::Plain,
            needs_awards_in: None,
            choices: 0,
        }
    }

    /// For columns of names: the headings are the first row that fills them, unless a ballot comes before.
    pub fn proposal_of_names(&self, layout: Layout, columns: &[usize], split_at: Option<&str>) -> Proposal {
        let mut names = self.proposal(layout, columns, None, None).reading;
        names.split_at = split_at.map(String::from);
        let is_ballot = |row: usize| may_be_ballot(self.table, row, &names);
        let is_full = |row: usize| columns.iter().all(|&column| self.rows[row][column] != EMPTY);
        let mut proposal = match self.upper_rows().find(|&row| is_full(row) || is_ballot(row)).unwrap_or(0) {
            row if is_ballot(row) => self.proposal(layout, columns, None, row.checked_sub(1)),
            row => self.proposal(layout, columns, Some(row), Some(row)),
        };
        proposal.reading.split_at = names.split_at;
        proposal
    }
}

/// Whether at least half of the items pass, and there is one.
pub fn mostly<T>(items: &[T], passes: impl Fn(&T) -> bool) -> bool {
    !items.is_empty() && 2 * items.iter().filter(|item| passes(item)).count() >= items.len()
}

pub fn distinct(keys: &[usize]) -> usize {
    (0..keys.len()).filter(|&at| !keys[..at].contains(&keys[at])).count()
}
