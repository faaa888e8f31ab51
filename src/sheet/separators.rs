//! What parts the cells of a text, when its reading does not say.

use std::sync::Arc;

use super::table::{Table, Text, start_of};
use super::{Layout, Reading, ranking};

/// In the order that settles a draw: commas stand in names more often than the others.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '，', '،'];

/// Enough of it to tell.
pub fn start(text: &str) -> &str {
    start_of(text, 1 << 16)
}

/// The start of a text, and those that give most of its rows one width. There is at least one.
pub fn evenest(text: &str) -> (Text, Vec<char>) {
    let start: Text = Arc::new(start(text).to_owned().into());
    // R puts a space between quoted cells.
    let space = (start.starts_with('"') && start.contains("\" \"")).then_some(' ');
    let (mut best, mut most) = (vec![','], 0);
    for separator in SEPARATORS.into_iter().chain(space).filter(|&separator| start.contains(separator)) {
        let evenness = 1 + Table::new(&start, separator).0.evenness;
        if evenness > most {
            (best, most) = (Vec::new(), evenness);
        }
        best.extend((evenness == most).then_some(separator));
    }
    (start, best)
}

/// Another than the evenest, if that one parts the names of a ranking, and no quotes keep those in their cell.
pub fn beside(text: &str, reading: &Reading) -> Option<char> {
    let split_at = reading.split_at.as_ref().filter(|_| reading.layout == Some(Layout::Ranking))?;
    let (start, evenest) = evenest(text);
    let mark = Some(evenest[0]).filter(|&mark| start.contains(mark))?;
    let top = Table::new(&start, mark).0.top;
    let any_cell = |is_so: &dyn Fn(&String) -> bool| top.iter().any(|row| row.cells.iter().any(is_so));
    let count = |cell: &str| ranking::names(cell, split_at).iter().filter(|name| !name.is_empty()).count();
    // As in `1. Oak, 2. Elm`. What parts two names of a ranking parts them all.
    let goes_on = |pair: &[String]| count(&format!("{} {}", pair[0], pair[1])) > count(&pair[0]).max(1);
    let parts_numbered_names =
        top.iter().any(|row| row.cells.windows(2).any(goes_on)) && !any_cell(&|cell| count(cell) > 1);
    if !(split_at.contains(mark) || parts_numbered_names) || any_cell(&|cell| cell.contains(mark)) {
        return None;
    }
    let other = self::evenest(&start.replace(mark, " ")).1[0];
    if other != mark && Table::new(&start, other).0.evenness >= 500 {
        return Some(other);
    }
    // Headings that it cuts too are those of several columns.
    let may_have_headings = reading.heading_row != Some(0) && reading.first_row != Some(1);
    let has_headings = may_have_headings && top.first()?.cells.get(1).is_some_and(|cell| !cell.is_empty());
    let reads_one_column = reading.layout_columns() == [0] && reading.weight.or(reading.voter).is_none();
    (reads_one_column && !has_headings).then_some(if mark == '\t' { ',' } else { '\t' })
}
