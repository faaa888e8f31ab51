//! A reading as its owner sees it: the top of the table, what it gives, and the questions that it leaves open.

use std::rc::Rc;

use super::names::shortened;
use super::propose::{self, Proposal, Suggestion};
use super::questions::{Asker, Question};
use super::table::{Table, TopRow};
use super::{Count, Reading, Sheet};
use crate::finding::SheetError;

/// Under the headings.
const PREVIEW_ROWS: usize = 3;
const PREVIEW_CHARACTERS: usize = 200;

#[derive(Default)]
pub struct Form {
    pub reading: Reading,
    pub headings: Vec<String>,
    pub preview: Vec<TopRow>,
    pub questions: Vec<Question>,
    pub suggestions: Vec<Suggestion>,
    /// As far as the reading goes. It is a result only when the form [is ready](Self::is_ready).
    pub count: Option<Count>,
    pub error: Option<SheetError>,
}

impl Form {
    pub fn is_ready(&self) -> bool {
        self.error.is_none() && self.questions.iter().all(|question| !question.is_open)
    }
}

impl Sheet {
    /// A reading for the owner to check. It says nothing where the cells fit several.
    pub fn propose(&mut self, separator: Option<char>) -> Reading {
        let separator = separator.or_else(|| propose::separator(&self.text));
        let mut reading = Reading { separator, ..Reading::default() };
        match &self.proposals(separator)[..] {
            [] => {}
            [only] => reading = only.reading.clone(),
            [Proposal { reading: first, .. }, ..] => {
                (reading.transposed, reading.voter) = (first.transposed, first.voter);
                (reading.heading_row, reading.first_row) = (first.heading_row, first.first_row);
            }
        }
        reading
    }

    pub fn form(&mut self, reading: &Reading) -> Form {
        let mut form = Form { reading: reading.clone(), ..Form::default() };
        form.error = self.fill(&mut form).err();
        form
    }

    /// The rows from the headings to the first ballot, or else the first row, each under its number. While they
    /// stand, an edit keeps the reading.
    pub fn headings(&mut self, reading: &Reading) -> Vec<String> {
        let mut reading = reading.clone();
        let Ok(table) = self.table_with_rows(&mut reading) else { return Vec::new() };
        let is_above = |row: &&TopRow| (reading.heading_row..reading.first_row).contains(&Some(row.number));
        let line = |row: &TopRow| format!("{} {}", row.number, row.cells.join("\t").trim_end());
        let lines = Vec::from_iter(table.top.iter().filter(is_above).map(line));
        if lines.is_empty() { vec![line(&table.top[0])] } else { lines }
    }

    fn fill(&mut self, form: &mut Form) -> Result<(), SheetError> {
        let table = self.table_with_rows(&mut form.reading)?;
        let reading = &form.reading;
        form.headings = self.headings(reading);
        form.preview = preview(&table, reading);

        let votes = self.proposals(reading.separator);
        let mut asker = Asker { sheet: self, reading, questions: &mut form.questions };
        if votes.len() > 1 {
            asker.ask_vote(&votes);
        }
        let scan = asker.sheet.scan(&table, reading)?;
        let count = form.count.insert(Count::new(&table, scan, reading)?);
        let footer = propose::footer(&table, scan, reading);
        form.suggestions = propose::suggestions(count, reading);

        asker.ask_scale(count);
        let weights = propose::weight_columns(&table, reading, &votes);
        if !weights.is_empty() {
            asker.ask_weight(&weights);
        }
        if let Some((first, last)) = footer {
            asker.ask_footer(first, last);
        }
        if count.totals.repeat_voters > 0 {
            asker.ask_repeats();
        }
        count.error(reading).map_or(Ok(()), Err)
    }

    /// The owner sees the rows, so a first row that may be a ballot need not stop anything.
    fn table_with_rows(&mut self, reading: &mut Reading) -> Result<Rc<Table>, SheetError> {
        if self.locate(reading).is_err() {
            reading.heading_row = Some(0);
            self.locate(reading)?;
        }
        self.table(reading)
    }

    fn proposals(&mut self, separator: Option<char>) -> Rc<Vec<Proposal>> {
        if let Some((_, known)) = self.proposals.as_ref().filter(|(asked, _)| *asked == separator) {
            return known.clone();
        }
        let mut open = |transposed| self.table(&Reading { separator, transposed, ..Reading::default() }).ok();
        let proposals = Rc::new(propose::proposals(&mut open));
        self.proposals.insert((separator, proposals)).1.clone()
    }
}

fn preview(table: &Table, reading: &Reading) -> Vec<TopRow> {
    let above = table.top.partition_point(|row| Some(row.number) < reading.first_row);
    let short = |row: &TopRow| TopRow {
        number: row.number,
        cells: row.cells.iter().map(|cell| shortened(cell, PREVIEW_CHARACTERS)).collect(),
    };
    table.top.iter().take(above + PREVIEW_ROWS).map(short).collect()
}
