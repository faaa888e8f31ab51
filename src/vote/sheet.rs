//! Tells a spreadsheet of ballots from a judge's input. Only the page reads one, so a look at its top is enough here.

use crate::input::{digit_runs, is_blank, is_foreign, is_line_end, is_list_mark};

const MOST_BYTES: usize = 1 << 20;
const MOST_LINES: usize = 200;
const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// How a zip archive and an old Excel file start, when they are read as text.
const WORKBOOKS: [&str; 2] = ["PK\u{3}\u{4}", "\u{FFFD}\u{FFFD}\u{11}"];

/// The first lines of a text that are not blank.
pub struct Top<'a>(Vec<&'a str>);

impl<'a> Top<'a> {
    pub fn of(text: &'a str) -> Self {
        let end = (0..=text.len().min(MOST_BYTES)).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let lines = text[..end].split(is_line_end).filter(|line| !line.chars().all(is_blank));
        Self(lines.filter(|line| !line.starts_with("```")).take(MOST_LINES).collect())
    }

    /// For a text that is no valid input.
    pub fn is_sheet(&self) -> bool {
        let Self(lines) = self;
        let count = |test: fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
        let delimited = count(|line| line.contains(DELIMITERS));
        let has_only_numbers = delimited == lines.len() && count(|line| line.contains(is_foreign)) == 0;
        let rows = lines.iter().skip_while(|line| is_worded(line) && !line.contains(DELIMITERS)).count();
        let is_table = (self.rows_of_names() > 0 || has_only_numbers)
            && rows >= 2
            && 2 * count(is_count_or_record) < rows;
        let is_workbook =
            lines.first().is_some_and(|line| WORKBOOKS.iter().any(|start| line.starts_with(start)));
        is_table || is_workbook || self.headings().is_some()
    }

    /// With the headings.
    pub fn rows_of_names(&self) -> usize {
        self.0.iter().filter(|line| line.contains(DELIMITERS) && is_worded(line)).count()
    }

    /// How many headings stand over the numbers, if the last line of words has one for each of their columns.
    pub fn headings(&self) -> Option<usize> {
        let header = self.0.iter().rposition(|line| is_worded(line))?;
        let (headings, rows) = (Vec::from_iter(cells(self.0[header])), &self.0[header + 1..]);
        let fits = |row: &&str| cells(row).count() == digit_runs(row).count().min(headings.len());
        let is_header = headings.len() >= 2 && headings.iter().all(|heading| is_worded(heading));
        (is_header && rows.iter().any(|row| row.contains(DELIMITERS)) && rows.iter().all(fits))
            .then_some(headings.len())
    }
}

/// Those that are not blank.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(DELIMITERS).filter(|cell| !cell.chars().all(is_blank))
}

/// A name may be in any script, or an emoji.
fn is_worded(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_alphabetic() || !c.is_ascii() && is_foreign(c) && !is_list_mark(c))
}

fn is_count_or_record(line: &str) -> bool {
    let mut numbers = digit_runs(line);
    let (count, listed) = (numbers.next(), numbers.count() as u32);
    !is_worded(line) && count.is_some_and(|count| listed == 0 || listed == count)
}
