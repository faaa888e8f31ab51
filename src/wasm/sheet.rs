//! `count_sheet`, and what it returns.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, text, typed};
use super::names::RuleKind;
use crate::limits::MAX_INPUT_BYTES;
use crate::sheet::{Count, Reading, Sheet, Totals};
use crate::{Cause, Error};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetBoard {
    winners: Vec<String>,
    /// Every candidate, best first.
    standings: Vec<NamedStanding>,
    decided_by: RuleKind,
    totals: Totals,
}

#[derive(Serialize, Tsify)]
struct NamedStanding {
    name: String,
    score: u32,
    firsts: u32,
    seconds: u32,
    thirds: u32,
    /// From 1. Tied candidates share a rank, and the next one skips: 1, 1, 3.
    rank: u32,
}

/// Counts a spreadsheet as the reading says. Throws an `Error` when that gives no result.
#[wasm_bindgen]
pub fn count_sheet(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] bytes: &JsValue,
    reading: Ts<Reading>,
) -> Result<Ts<SheetBoard>, Thrown> {
    #[cfg_attr(not(feature = "workbook"), expect(unused_mut))]
    let mut reading = super::reading::reading(&reading.into())?;
    let text = match bytes.dyn_ref::<Uint8Array>() {
        Some(bytes) if bytes.length() as usize > MAX_INPUT_BYTES => Err(Error::at("", 0, Cause::TOO_LONG))?,
        #[cfg(feature = "workbook")]
        Some(bytes) if crate::sheet::is_workbook(&bytes.slice(0, 4).to_vec()) => {
            use crate::sheet::workbook::{SEPARATOR, choose, worksheets};
            reading.separator = Some(SEPARATOR);
            let sheet =
                worksheets(&bytes.to_vec()).and_then(|sheets| choose(sheets, reading.worksheet.as_deref()));
            sheet.map_err(|error| Thrown::plain(&error.to_string()))?.text
        }
        Some(bytes) => decode(bytes.to_vec()),
        None => text(bytes.unchecked_ref())?,
    };
    let mut sheet = Sheet::new(text);
    let count = sheet.count(&reading).map_err(|error| Thrown::plain(&sheet.explain(&error, &reading)))?;
    Ok(typed(&count.into()))
}

fn decode(bytes: Vec<u8>) -> String {
    // `encoding_rs` would do this in one call, but brings the tables of every encoding into the page.
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
    };
    match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => {
            String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
        }
    }
}

impl From<Count> for SheetBoard {
    fn from(count: Count) -> Self {
        let named = |&crate::vote::Standing { id, score, firsts, seconds, thirds, rank }| NamedStanding {
            name: count.name(id).into(),
            score,
            firsts,
            seconds,
            thirds,
            rank,
        };
        Self {
            winners: count.outcome.winners.iter().map(|&id| count.name(id).into()).collect(),
            standings: count.outcome.standings.iter().map(named).collect(),
            decided_by: count.outcome.decided_by.into(),
            totals: count.totals,
        }
    }
}
