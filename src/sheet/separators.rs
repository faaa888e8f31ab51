//! What parts the cells of a text, when its reading does not say.

use std::sync::Arc;

use super::table::{Table, TopRow, start_of};

/// In the order that settles a draw: commas stand in names more often than the others.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '，', '،'];

/// Enough of it to tell.
pub fn start(text: &str) -> &str {
    start_of(text, 1 << 16)
}

/// The start of a text, and those that give most of its rows one width. There is at least one.
pub fn evenest(text: &str) -> (Arc<String>, Vec<char>) {
    let start = Arc::new(start(text).to_owned());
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
pub fn beside(text: &str, split_at: &str) -> Option<char> {
    let (start, evenest) = evenest(text);
    let mark = evenest[0];
    let has_mark = |row: &TopRow| row.cells.iter().any(|cell| cell.contains(mark));
    if !split_at.contains(mark)
        || !start.contains(mark)
        || Table::new(&start, mark).0.top.iter().any(has_mark)
    {
        return None;
    }
    let other = self::evenest(&start.replace(mark, " ")).1[0];
    Some(if other == mark { '\t' } else { other })
}
