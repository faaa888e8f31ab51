//! `reroot count`: the board of a spreadsheet.

mod flags;
mod proposal;

pub use flags::Flags;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use reroot::finding::SheetError;
use reroot::sheet::workbook::{self, Worksheet};
use reroot::sheet::{self, Count, Reading, Sheet, Totals};
use reroot::vote::Rule;

use crate::source::{self, Source};
use crate::{Status, eprint_line, print};

pub fn count(file: &Path, mut reading: Reading) -> Result<Status> {
    if reading.layout.is_some()
        && let Some(text) = source::map_large_text(file)
    {
        return print_board(file, Sheet::new(text), reading);
    }
    let name = || source::name_of(file);
    let bytes = source::read_bytes(file)?;
    let is_workbook = sheet::is_workbook(&bytes);
    let mut sheets = if is_workbook {
        reading.separator = Some(workbook::SEPARATOR);
        workbook::worksheets(&bytes).with_context(name)?
    } else {
        vec![Worksheet { name: String::new(), text: Source::decode(file, bytes)?.text }]
    };
    let wanted = reading.worksheet.as_deref().filter(|_| is_workbook);
    if reading.layout.is_some() || wanted.is_some() {
        sheets = vec![
            workbook::choose(sheets, wanted).map_err(|error| refusal(file, &error, &error.to_string()))?,
        ];
    }
    if reading.layout.is_none() {
        return proposal::propose(file, sheets, is_workbook, &reading);
    }
    print_board(file, Sheet::new(sheets.remove(0).text), reading)
}

fn print_board(file: &Path, mut sheet: Sheet, mut reading: Reading) -> Result<Status> {
    let count =
        sheet.count(&reading).map_err(|error| refusal(file, &error, &sheet.explain(&error, &reading)))?;
    let line =
        |standing: &reroot::vote::Standing| format!("{}\t{}\n", count.name(standing.id), standing.score);
    print(|out| out.write_all(String::from_iter(count.outcome.standings.iter().map(line)).as_bytes()))?;
    sheet.locate(&mut reading)?;
    for note in [Some(totals(count.totals, &reading)), tie(&count)].into_iter().flatten() {
        eprint_line(format_args!("note: {note}"));
    }
    Ok(Status::Fine)
}

fn refusal(file: &Path, error: &SheetError, message: &str) -> anyhow::Error {
    let advice = match error {
        SheetError::NoWorksheet { .. } => "\nAdd --worksheet and its name.",
        SheetError::HeadingsOrBallot { .. } => "\nAdd --heading-row and its number, or --heading-row 0.",
        SheetError::VotedTwice { .. } => "\nAdd --repeats first, --repeats last or --repeats all.",
        SheetError::SpoiltBallots { .. } => {
            "\nFix them, explain their cells with --no-vote or --place, or add --set-aside-spoilt."
        }
        _ => "",
    };
    anyhow!("{}: {message}{advice}", source::name_of(file))
}

fn totals(totals: Totals, reading: &Reading) -> String {
    let Totals { rows, counted, blank, set_aside, spoilt, repeats, weight, .. } = totals;
    let others = [(blank, "blank"), (set_aside + spoilt, "set aside"), (repeats, "left out as repeats")];
    let others =
        others.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(", {count} {what}"));
    let first = reading.row_name(reading.first_row.unwrap_or(1));
    let rows = format!(
        "{rows} {}{}",
        if reading.transposed { "column" } else { "row" },
        if rows == 1 { "" } else { "s" }
    );
    let weight = reading.weight.map_or(String::new(), |_| format!(" Their weights add up to {weight}."));
    format!("{first} starts the ballots: {counted} counted{}, in {rows}.{weight}", String::from_iter(others))
}

/// The scores alone do not show how a tie at the top fell.
fn tie(count: &Count) -> Option<String> {
    let winner = count.name(count.outcome.winners[0]);
    match count.outcome.decided_by {
        Rule::Score => None,
        Rule::Firsts => Some(format!("{winner} wins on first votes.")),
        Rule::Seconds => Some(format!("{winner} wins on second votes.")),
        Rule::Tie => {
            Some(format!("The first {} tie on every rule, and all win.", count.outcome.winners.len()))
        }
    }
}
