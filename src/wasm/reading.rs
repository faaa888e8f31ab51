//! Takes a reading from JavaScript. Serde would pass over a misspelt field, and so change a result in silence.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, as_u32};
use crate::sheet::{Column, Layout, Reading, Repeats, Scale};

pub fn reading(object: &JsValue) -> Result<Reading, Thrown> {
    let object = Object::try_from(object).ok_or_else(|| Thrown::plain("expected a reading"))?;
    let mut reading = Reading::default();
    for entry in Object::entries(object).iter().map(JsCast::unchecked_into::<Array>) {
        let (field, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        if !value.is_null_or_undefined() && set(&mut reading, &field, &value).is_none() {
            return Err(Thrown::plain(&format!("the reading's “{field}” is unknown, or has a wrong value")));
        }
    }
    Ok(reading)
}

fn set(reading: &mut Reading, field: &str, value: &JsValue) -> Option<()> {
    let name = value.as_string();
    match (field, name.as_deref()) {
        ("worksheet", Some(_)) => reading.worksheet = name,
        ("separator", Some(separator)) => reading.separator = Some(separator.parse().ok()?),
        ("transposed", _) => reading.transposed = value.as_bool()?,
        ("headingRow", _) => reading.heading_row = Some(number(value)?),
        ("firstRow", _) => reading.first_row = Some(number(value)?),
        ("lastRow", _) => reading.last_row = Some(number(value)?),
        ("only", _) => {
            let (letter, award) = pair(value)?;
            reading.only = Some((letter.parse().ok()?, award.as_string()?));
        }
        ("layout", Some("choices")) => reading.layout = Some(Layout::Choices),
        ("layout", Some("candidates")) => reading.layout = Some(Layout::Candidates),
        ("layout", Some("ranking")) => reading.layout = Some(Layout::Ranking),
        ("layout", Some("rows")) => reading.layout = Some(Layout::Rows),
        ("splitAt", Some(_)) => reading.split_at = name,
        ("scale", Some("ranks")) => reading.scale = Some(Scale::Ranks),
        ("scale", Some("points")) => reading.scale = Some(Scale::Points),
        ("weight", _) => reading.weight = Some(column(value)?),
        ("unweighted", _) => reading.unweighted = value.as_bool()?,
        ("voter", _) => reading.voter = Some(column(value)?),
        ("repeats", Some("first")) => reading.repeats = Some(Repeats::First),
        ("repeats", Some("last")) => reading.repeats = Some(Repeats::Last),
        ("repeats", Some("all")) => reading.repeats = Some(Repeats::All),
        ("setAsideSpoilt", _) => reading.set_aside_spoilt = value.as_bool()?,
        ("columns" | "places" | "values" | "candidates" | "setAside", _) => {
            value.dyn_ref::<Array>()?.iter().try_for_each(|item| push(reading, field, &item))?;
        }
        _ => return None,
    }
    Some(())
}

fn push(reading: &mut Reading, list: &str, item: &JsValue) -> Option<()> {
    match list {
        "columns" if item.is_null_or_undefined() => reading.columns.push(None),
        "columns" => reading.columns.push(Some(column(item)?)),
        "candidates" => reading.candidates.push(item.as_string()?),
        "setAside" => reading.set_aside.push(number(item)?),
        "places" => {
            let (cell, place) = pair(item)?;
            reading.places.push((cell, number(&place).filter(|&place| place <= 3)?));
        }
        _ => {
            let (value, into) =
                pair(item).filter(|(_, into)| into.is_string() || into.is_null_or_undefined())?;
            reading.values.push((value, into.as_string()));
        }
    }
    Some(())
}

fn pair(value: &JsValue) -> Option<(String, JsValue)> {
    let pair = value.dyn_ref::<Array>()?;
    Some((pair.get(0).as_string()?, pair.get(1)))
}

fn number(value: &JsValue) -> Option<u32> {
    as_u32(value.as_f64()?)
}

fn column(value: &JsValue) -> Option<Column> {
    value.as_string()?.parse().ok()
}
