//! Looks at a text's start with other separators than the evenest.

use std::rc::Rc;

use super::sample::mostly;
use super::{Headings, merit, proposals};
use crate::input::digit_runs;
use crate::sheet::table::{Table, TopRow};
use crate::sheet::{Layout, Sheet, separators};

/// Another than the evenest, if it gives a better vote: `Ann,Oak;Elm` and `Ann: Oak, Elm` are cut evenly in two ways.
pub fn separator(text: &str) -> Option<char> {
    let (start, evenest) = separators::evenest(text);
    let open = |separator, transposed| Table::open(&start, Some(separator), transposed).ok().map(Rc::new);
    let top = &open(evenest[0], false)?.top;
    let colon = [(": ", ':'), ("：", '：')].into_iter().find(|(mark, _)| has_labels(top, mark));
    if colon.is_none() && evenest.len() == 1 {
        return None;
    }
    let votes_with = |separator| proposals(&mut |transposed| open(separator, transposed));
    let usual = votes_with(evenest[0]);
    if usual
        .iter()
        .any(|vote| vote.headings == Headings::Telling && vote.reading.layout != Some(Layout::Ranking))
    {
        return None;
    }
    // A label takes no choice away, so the colon wins a draw.
    let colon = colon
        .map(|(_, colon)| colon)
        .filter(|&colon| merit(&votes_with(colon)) >= merit(&usual).max(Some(0)));
    colon.or_else(|| evenest[1..].iter().copied().find(|&other| merit(&votes_with(other)) > merit(&usual)))
}

/// Whether most rows start as `Ann: ` does. A name such as `Alien: Romulus` stands at later places too.
fn has_labels(top: &[TopRow], mark: &str) -> bool {
    let lines = Vec::from_iter(top.iter().map(|row| row.cells.join(",")));
    let label_of = |row: &TopRow| Some(row.cells[0][..row.cells[0].find(mark)? + mark.len()].to_owned());
    let stands_later = |label: &String| {
        lines.iter().any(|line| line.split_once(mark).is_some_and(|(_, rest)| rest.contains(label.as_str())))
    };
    let labels = Vec::from_iter(top.iter().map(label_of));
    mostly(&labels, Option::is_some) && !labels.iter().flatten().any(stands_later)
}

/// Rankings in a single column have no separator for a judge's reader to know them by.
pub fn holds_rankings(text: &str) -> bool {
    let mut sheet = Sheet::new(separators::start(text).to_owned());
    let reading = sheet.propose(None);
    let is_record = |name: &str| digit_runs(name).count() > 1 && !name.contains(char::is_alphabetic);
    reading.layout == Some(Layout::Ranking)
        && sheet.form(&reading).count.is_some_and(|count| {
            count.examples.iter().any(|example| example.gives.len() > 1)
                && !count.values().iter().any(|value| is_record(&value.name))
        })
}
