//! Votes from spreadsheets. In these tests ` / ` ends a line.

mod counting;
mod layouts;
mod or_input;
mod proposals;
#[cfg(feature = "workbook")]
mod workbooks;

use reroot::sheet::{Count, Form, Layout, Reading, Sheet, parse_columns};

const CHOICES: &str = "First choice,Second choice,Third choice";

fn sheet(text: &str) -> Sheet {
    Sheet::new(text.replace(" / ", "\n"))
}

fn reading(layout: Layout, columns: &str) -> Reading {
    Reading { layout: Some(layout), columns: parse_columns(columns).unwrap(), ..Reading::default() }
}

fn proposal(sheet: &mut Sheet) -> Form {
    let reading = sheet.propose(None);
    sheet.form(&reading)
}

fn scores(count: &Count) -> String {
    let row = |standing: &reroot::vote::Standing| format!("{} {}", count.name(standing.id), standing.score);
    Vec::from_iter(count.outcome.standings.iter().map(row)).join(" | ")
}

/// The scores, or else the error.
fn board(text: &str, reading: &Reading) -> String {
    sheet(text).count(reading).map_or_else(|error| format!("{error:?}"), |count| scores(&count))
}
