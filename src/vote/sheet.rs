//! Tells a spreadsheet of ballots from a judge's input. Reading one is `sheet`'s job, so a look at its top is enough here.

use crate::input::{digit_runs, is_blank, is_foreign, is_line_end, is_list_mark, is_workbook_as_text};

const MOST_BYTES: usize = 1 << 20;
const MOST_LINES: usize = 200;
const MOST_TITLE_LINES: usize = 30;
const DELIMITERS: [char; 5] = [',', ';', '\t', '，', '،'];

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
        let has_only_numbers = delimited == lines.len() && count(has_stray_mark) == 0;
        let rows = lines.iter().skip_while(|line| is_worded(line) && !line.contains(DELIMITERS)).count();
        let is_table = (self.rows_of_names() > 0 || has_only_numbers)
            && rows >= 2
            && 2 * count(is_count_or_record) < rows;
        let is_workbook = lines.first().is_some_and(|line| is_workbook_as_text(line));
        is_table || is_workbook || self.headings().is_some()
    }

    pub fn has_only_names(&self) -> bool {
        self.rows_of_names() == MOST_LINES
    }

    /// With the headings.
    pub fn rows_of_names(&self) -> usize {
        self.0.iter().filter(|line| line.contains(DELIMITERS) && is_worded(line)).count()
    }

    /// How many headings a line has, if it has one for each column below it.
    pub fn headings(&self) -> Option<usize> {
        self.0.iter().take(MOST_TITLE_LINES).enumerate().find_map(|(index, header)| {
            let (count, rows) = (cells(header).count(), &self.0[index + 1..]);
            let is_one_value = |cell: &str| is_worded(cell) || digit_runs(cell).count() <= 1;
            let fits = |row: &&str| cells(row).count() <= count && cells(row).all(is_one_value);
            let is_header = count >= 2 && cells(header).all(is_worded);
            let has_columns =
                || rows.iter().any(|row| row.contains(DELIMITERS)) || rows.is_empty() && count >= 3;
            (is_header && has_columns() && rows.iter().all(fits)).then_some(count)
        })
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

/// One that no number, date or time has.
fn has_stray_mark(line: &str) -> bool {
    line.contains(|c| is_foreign(c) && !matches!(c, '-' | '/' | ':' | '.'))
}

fn is_count_or_record(line: &str) -> bool {
    let mut numbers = digit_runs(line);
    let (count, listed) = (numbers.next(), numbers.count() as u32);
    !is_worded(line) && !line.contains(':') && count.is_some_and(|count| listed == 0 || listed == count)
}
