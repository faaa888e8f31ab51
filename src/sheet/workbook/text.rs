//! A worksheet's cells as CSV.

use calamine::Data;

use super::TOO_LARGE;
use crate::finding::SheetError;
use crate::limits::{MAX_BALLOTS, MAX_INPUT_BYTES};
use crate::sheet::table::{TOP_ROWS, push_cell};

/// Takes cells in reading order.
#[derive(Default)]
pub struct Csv {
    text: String,
    /// The bytes of the workbook's earlier sheets.
    used: usize,
    row: u32,
    column: u32,
    last_column: u32,
    /// The offset and the column at which each of the top rows ends.
    ends: Vec<(usize, u32)>,
}

impl Csv {
    pub fn after(used: usize) -> Self {
        Self { used, ..Self::default() }
    }

    pub fn add(&mut self, row: u32, column: u32, cell: &Data) -> Result<(), SheetError> {
        let cell = in_words(cell);
        if cell.is_empty() {
            return Ok(());
        } else if (row, column) < (self.row, self.column) {
            return Err(SheetError::BadWorkbook);
        } else if row > MAX_BALLOTS
            || self.used + self.text.len() + column as usize + cell.len() > MAX_INPUT_BYTES
        {
            return Err(TOO_LARGE);
        }
        if row > self.row {
            self.end_row();
            self.text.extend((self.row + 1..row).map(|_| '\n'));
            (self.row, self.column) = (row, 0);
        }
        self.text.extend((self.column..column).map(|_| ','));
        push_cell(&mut self.text, &cell);
        (self.column, self.last_column) = (column, self.last_column.max(column));
        Ok(())
    }

    /// None if it has no cell. The top rows get the full width, so that no row has more cells than the headings.
    pub fn finish(mut self) -> Option<String> {
        if self.text.is_empty() {
            return None;
        }
        self.end_row();
        let (mut top, mut start) = (String::new(), 0);
        for (end, column) in self.ends {
            top += &self.text[start..end];
            top.extend((column..self.last_column).map(|_| ','));
            start = end;
        }
        self.text.replace_range(..start, &top);
        Some(self.text)
    }

    fn end_row(&mut self) {
        if self.ends.len() < TOP_ROWS {
            self.ends.push((self.text.len(), self.column));
        }
        self.text.push('\n');
    }
}

/// A date or a time is written one way, whichever kind of workbook it comes from.
fn in_words(cell: &Data) -> String {
    let (date, time) = match cell {
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let is_date = time.is_datetime() && time.as_f64() >= 1.0;
            let hour = u64::from(hour) + if is_date { 0 } else { 24 * u64::from(time.as_f64() as u32) };
            let date = is_date.then(|| format!("{year}-{month:02}-{day:02}"));
            (date, format!("{hour:02}:{minute:02}:{second:02}"))
        }
        Data::DateTimeIso(text) => {
            let (date, time) = text.split_once('T').unwrap_or((text, "00:00:00"));
            (Some(date.into()), time.into())
        }
        Data::DurationIso(text) if text.starts_with("PT") => {
            (None, text[2..].trim_end_matches('S').replace(['H', 'M'], ":"))
        }
        cell => return cell.to_string(),
    };
    match (date, time.strip_suffix(":00").unwrap_or(&time)) {
        (Some(date), "00:00") => date,
        (Some(date), time) => format!("{date} {time}"),
        (None, time) => time.into(),
    }
}
