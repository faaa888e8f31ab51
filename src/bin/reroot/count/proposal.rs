//! With no reading, `count` prints a command for each way to answer the sheet's questions, and counts nothing.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use reroot::finding::SheetError;
use reroot::sheet::workbook::Worksheet;
use reroot::sheet::{Answer, Example, Form, Question, Reading, Repeats, Scale, Sheet, Suggestion, Topic};

use super::flags::arguments;
use crate::shell::{own_name, quoted};
use crate::{Status, print, source};

const MOST_COMMANDS: usize = 24;

/// A command's reading, under the comments that say what it does.
type Offer = (Vec<String>, Reading);

pub fn propose(file: &Path, sheets: Vec<Worksheet>, is_workbook: bool, given: &Reading) -> Result<Status> {
    let (mut offers, mut error) = (Vec::new(), SheetError::NoLayout);
    let has_several = sheets.len() > 1;
    for Worksheet { name, text } in sheets {
        let mut sheet = Sheet::new(text);
        let mut reading = sheet.propose(given.separator);
        reading.worksheet = given.worksheet.clone().or(has_several.then_some(name));
        if let Err(cause) = add_offers(&mut sheet, &reading, given, Vec::new(), &mut offers) {
            error = cause;
        }
    }
    let name = source::name_of(file);
    if offers.is_empty() && error == SheetError::NoLayout {
        bail!(
            "{name}: No columns of ballots were found. If it is a table, name them: see `reroot count --help`."
        );
    } else if offers.is_empty() {
        bail!("{name}: {error}");
    }

    let mut text = Vec::new();
    for (comments, reading) in offers.iter_mut().take(MOST_COMMANDS) {
        reading.separator.take_if(|_| is_workbook);
        let words =
            ["count".into(), file.to_string_lossy().into_owned()].into_iter().chain(arguments(reading));
        let words = words.map(|word| quoted(&word)).collect::<Result<Vec<_>>>()?;
        let comments = String::from_iter(comments.iter().map(|comment| format!("# {comment}\n")));
        text.push(format!("{comments}{} {}\n", own_name(), words.join(" ")));
    }
    print(|out| out.write_all(text.join("\n").as_bytes()))?;
    match offers.len() {
        1 => bail!("nothing was counted yet. If that reads {name} rightly, run it."),
        ..=MOST_COMMANDS => bail!("nothing was counted yet. Run the command that reads {name} rightly."),
        _ => bail!(
            "nothing was counted yet. These are the first of the ways to read {name}: change one to fit."
        ),
    }
}

fn add_offers(
    sheet: &mut Sheet,
    reading: &Reading,
    given: &Reading,
    mut comments: Vec<String>,
    offers: &mut Vec<Offer>,
) -> Result<(), SheetError> {
    let form = sheet.form(&with_given(reading, given));
    if let Some(question) = form.questions.iter().find(|question| question.is_open) {
        let mut result = Ok(());
        for answer in &question.answers {
            if offers.len() <= MOST_COMMANDS {
                let comments = [&comments[..], &[describe(question, answer)]].concat();
                result = add_offers(sheet, &answer.reading, given, comments, offers);
            }
        }
        return result;
    }
    let Form { mut reading, suggestions, count, error, .. } = form;
    let count = match (count, error) {
        (Some(count), None | Some(SheetError::SpoiltBallots { .. })) => count,
        (_, error) => return Err(error.unwrap_or(SheetError::NoLayout)),
    };
    comments.extend(count.examples.first().map(|example| in_words(example, &reading)));
    comments.extend(suggestions.iter().map(|Suggestion { value, into }| match into {
        Some(into) => format!("If “{value}” is the same as “{into}”, add --merge."),
        None => format!("If “{value}” is no vote, add --no-vote."),
    }));
    if let Some(first) = count.spoilt.first() {
        let (spoilt, row) = (count.totals.spoilt, reading.row_name(first.row));
        comments.push(format!("{row} {} Ballots that cannot be counted: {spoilt}.", first.why));
    }

    let unsaid = Reading { heading_row: None, first_row: None, ..reading.clone() };
    let mut located = unsaid.clone();
    if sheet.locate(&mut located).is_ok() && located == reading {
        reading = unsaid;
    }
    offers.push((comments, reading));
    Ok(())
}

/// What the flags say overrules the proposal.
fn with_given(proposed: &Reading, given: &Reading) -> Reading {
    fn joined<T: Clone + PartialEq>(proposed: &[T], given: &[T]) -> Vec<T> {
        proposed.iter().filter(|item| !given.contains(item)).chain(given).cloned().collect()
    }
    Reading {
        heading_row: given.heading_row.or(proposed.heading_row),
        first_row: given.first_row.or(proposed.first_row.filter(|_| given.heading_row.is_none())),
        last_row: given.last_row.or(proposed.last_row),
        only: given.only.clone().or(proposed.only.clone()),
        places: joined(&proposed.places, &given.places),
        values: joined(&proposed.values, &given.values),
        candidates: given.candidates.clone(),
        weight: given.weight.or(proposed.weight),
        voter: given.voter.or(proposed.voter),
        repeats: given.repeats.or(proposed.repeats),
        set_aside: given.set_aside.clone(),
        set_aside_spoilt: given.set_aside_spoilt,
        ..proposed.clone()
    }
}

fn describe(question: &Question, Answer { reading, label, .. }: &Answer) -> String {
    let has_awards = question.answers.iter().any(|answer| answer.reading.only.is_some());
    match question.topic {
        Topic::Vote if has_awards && reading.only.is_none() => "All the awards together.".into(),
        Topic::Vote if !label.is_empty() => format!("The vote on “{label}”."),
        Topic::Vote if reading.transposed => "Each voter has a column.".into(),
        Topic::Vote => "Each voter has a row.".into(),
        Topic::Scale if reading.scale == Some(Scale::Points) => format!("As points: {label} is best."),
        Topic::Scale => "As ranks: 1 is best.".into(),
        Topic::Weight => match reading.weight {
            Some(column) => format!("Each ballot counts as often as column {column}, “{label}”, says."),
            None => "Each ballot counts once.".into(),
        },
        Topic::Footer => {
            let first = label.parse().unwrap_or(1);
            let what = if reading.last_row < Some(first) { "a total or a note" } else { "ballots too" };
            format!("{} and what follows are {what}.", reading.row_name(first))
        }
        Topic::Repeats => match reading.repeats {
            Some(Repeats::First) => "Of someone who voted twice, the first ballot counts.".into(),
            Some(Repeats::Last) => "Of someone who voted twice, the last ballot counts.".into(),
            _ => "Of someone who voted twice, every ballot counts.".into(),
        },
    }
}

/// `Row 2 gives Falcon 3 points, Wave 2 and Oak 1.`
fn in_words(Example { row, gives }: &Example, reading: &Reading) -> String {
    let part = |(index, (name, points)): (usize, &(String, u32))| match index {
        0 => format!("{name} {points} point{}", if *points == 1 { "" } else { "s" }),
        _ if index + 1 == gives.len() => format!(" and {name} {points}"),
        _ => format!(", {name} {points}"),
    };
    format!("{} gives {}.", reading.row_name(*row), String::from_iter(gives.iter().enumerate().map(part)))
}
