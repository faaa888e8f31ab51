//! A sheet's form, its result, and what a link may hold of it.

use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::message::{Message, PageThrown};
use super::timed;
use super::vote::PageVoteInput;
use crate::sheet::{
    Count, Example, Question, Reading, RepeatVoter, Shared, Sheet, Suggestion, TopRow, Totals, Value,
};
use crate::wasm::convert::typed;
use crate::wasm::names::RuleKind;

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageForm {
    reading: Reading,
    headings: Vec<String>,
    preview: Vec<TopRow>,
    questions: Vec<Question>,
    suggestions: Vec<Suggestion>,
    count: Option<PageCount>,
    error: Option<Message>,
    is_ready: bool,
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PageCount {
    totals: Totals,
    examples: Vec<Example>,
    spoilt: Vec<PageSpoilt>,
    repeat_voters: Vec<RepeatVoter>,
    values: PageValues,
    places: PageValues,
}

/// @internal
#[derive(Serialize, Tsify)]
struct PageSpoilt {
    row: u32,
    line: u32,
    why: Message,
}

/// @internal In columns, since there may be a million. The first is the empty value.
#[derive(Serialize, Tsify)]
struct PageValues {
    /// A line each.
    names: String,
    #[serde(with = "preserve")]
    uses: Uint32Array,
    /// For a name, the index of the one that it counts as. For a place, 1 to 3. Either is 0 for no vote, and a
    /// place that cannot be read is above 3.
    #[serde(with = "preserve")]
    meanings: Uint32Array,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct PageSheetResult {
    /// A line for each candidate, by id.
    names: String,
    totals: Totals,
    /// For each ballot, or empty.
    #[serde(with = "preserve")]
    weights: Uint32Array,
    /// For each row of the final board: id, score, first, second and third votes, rank, and the index in
    /// `ruleKinds` of what parts it from the row above.
    #[serde(with = "preserve")]
    board: Uint32Array,
}

/// @internal
#[wasm_bindgen]
pub struct PageSheet {
    sheet: Sheet,
    /// That of the last form.
    count: Option<Count>,
}

#[wasm_bindgen]
impl PageSheet {
    #[wasm_bindgen(constructor)]
    pub fn open(text: Vec<u8>) -> Result<Self, PageThrown> {
        let text = String::from_utf8(text).map_err(|error| error.utf8_error())?;
        Ok(Self { sheet: Sheet::new(text), count: None })
    }

    /// The same text as a judge's input.
    pub fn as_input(&self, is_no_sheet: bool) -> Result<PageVoteInput, PageThrown> {
        PageVoteInput::parse(self.sheet.text(), is_no_sheet)
    }

    pub fn headings(&mut self, reading: Ts<Reading>) -> Vec<String> {
        self.sheet.headings(&read(reading))
    }

    /// With `proposes`, the reading gives only the separator.
    pub fn form(&mut self, reading: Ts<Reading>, proposes: bool) -> Ts<PageForm> {
        self.count = None;
        let form = timed("read", || {
            let given = read(reading);
            let reading = if proposes { self.sheet.propose(given.separator) } else { given };
            self.sheet.form(&reading)
        });
        let is_ready = form.is_ready();
        self.count = form.count;
        typed(&PageForm {
            reading: form.reading,
            headings: form.headings,
            preview: form.preview,
            questions: form.questions,
            suggestions: form.suggestions,
            count: self.count.as_ref().map(PageCount::from),
            error: form.error.map(Message::from),
            is_ready,
        })
    }

    /// This and the next two are for a form that is ready.
    pub fn votes(&self) -> PageVoteInput {
        PageVoteInput::of_sheet(self.ready())
    }

    pub fn result(&self) -> Ts<PageSheetResult> {
        let count = self.ready();
        let rows = &count.outcome.standings;
        let board = Vec::from_iter(rows.iter().enumerate().flat_map(|(index, row)| {
            let rule = RuleKind::from(rows[index.saturating_sub(1)].parted_from(row));
            [row.id, row.score, row.firsts, row.seconds, row.thirds, row.rank, rule as u32]
        }));
        typed(&PageSheetResult {
            names: lines(&mut (1..=rows.len() as u32).map(|id| count.name(id))),
            totals: count.totals,
            weights: count.weights[..].into(),
            board: board[..].into(),
        })
    }

    pub fn shared(&self) -> Ts<Shared> {
        typed(&self.ready().shared())
    }

    fn ready(&self) -> &Count {
        self.count.as_ref().expect("the page asks once the form is ready")
    }
}

/// @internal The CSV of each sheet that holds cells.
#[cfg(feature = "workbook")]
#[wasm_bindgen(unchecked_return_type = "Worksheet[]")]
pub fn page_worksheets(bytes: &[u8]) -> Result<JsValue, PageThrown> {
    Ok(crate::wasm::convert::to_js(&crate::sheet::workbook::worksheets(bytes)?))
}

fn read(reading: Ts<Reading>) -> Reading {
    crate::wasm::reading::reading(&reading.into())
        .unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

fn lines(names: &mut dyn Iterator<Item = &str>) -> String {
    Vec::from_iter(names).join("\n")
}

impl From<&Count> for PageCount {
    fn from(count: &Count) -> Self {
        let spoilt = count.spoilt.iter().map(|row| PageSpoilt {
            row: row.row,
            line: row.line,
            why: row.why.clone().into(),
        });
        Self {
            totals: count.totals,
            examples: count.examples.clone(),
            spoilt: spoilt.collect(),
            repeat_voters: count.repeat_voters.clone(),
            values: count.values().into(),
            places: count.places[..].into(),
        }
    }
}

impl From<&[Value]> for PageValues {
    fn from(values: &[Value]) -> Self {
        let column = |field: fn(&Value) -> u32| Vec::from_iter(values.iter().map(field))[..].into();
        Self {
            names: lines(&mut values.iter().map(|value| value.name.as_str())),
            uses: column(|value| value.uses),
            meanings: column(|value| value.meaning.unwrap_or(u32::MAX)),
        }
    }
}
