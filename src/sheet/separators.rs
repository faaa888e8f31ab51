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
    let cuts_a_ranking = |pair: &[String]| {
        let count = |cell: &str| ranking::names(cell, split_at).len();
        count(&format!("{}{mark} {}", pair[0], pair[1])) > count(&pair[0]).max(1)
            && !pair[1].contains(split_at)
    };
    top.iter().find(|row| row.cells.windows(2).any(cuts_a_ranking))?;
    if top.iter().any(|row| row.cells.iter().any(|cell| cell.contains(mark))) {
        return None;
    }
    let other = self::evenest(&start.replace(mark, " ")).1[0];
    if other != mark && Table::new(&start, other).0.evenness >= 500 {
        return Some(other);
    }
    // Headings that it cuts too are those of several columns.
    let may_have_headings = reading.heading_row != Some(0) && reading.first_row != Some(1);
    let has_headings = may_have_headings && top.first()?.cells.get(1).is_some_and(|cell| !cell.is_empty());
    (reading.layout_columns() == [0] && !has_headings).then_some(if mark == '\t' { ',' } else { '\t' })
}
