//! Carries text, numbers, records and errors across the boundary.

use std::fmt::Display;

use js_sys::{Array, Int32Array, JsString, Object, Reflect, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::limits::MAX_INPUT_BYTES;
use crate::{BadRecipe, Cause, Error, Report, vote};

/// Copies a string in, unless it is too long to be worth the copy.
pub fn text(value: &JsString) -> Result<String, Thrown> {
    if !value.is_string() {
        return Err(Thrown(js_sys::TypeError::new("expected a string").into()));
    }
    if value.length() as usize > MAX_INPUT_BYTES {
        return Err(Error::at("", 0, Cause::TOO_LONG).into());
    }
    Ok(value.into())
}

/// A `u32` parameter would wrap or round in silence.
pub fn whole_number(value: f64, name: &str) -> Result<u32, Thrown> {
    if f64::from(value as u32) == value {
        Ok(value as u32)
    } else {
        Err(Thrown::plain(format_args!("{name} must be a whole number from 0 to {}", u32::MAX)))
    }
}

/// A JavaScript object under construction. Arrays are copied, since memory growth would empty a view.
pub struct Fields(JsValue);

impl Fields {
    pub fn new() -> Self {
        Self(Object::new().into())
    }

    pub fn report(report: &Report) -> Self {
        Self::new()
            .with("verdict", report.verdict.to_string())
            .sentences("explanation", &report.sentences())
            .sentences("notes", &report.notes)
    }

    pub fn vote_report(check: &vote::Check) -> Self {
        Self::report(&check.report).with("case", check.case).with("logo", check.logo)
    }

    pub fn with(self, name: &str, value: impl Into<JsValue>) -> Self {
        Reflect::set(&self.0, &name.into(), &value.into()).unwrap_throw();
        self
    }

    pub fn ids(self, name: &str, ids: &[u32]) -> Self {
        self.with(name, Uint32Array::from(ids))
    }

    pub fn ranks(self, name: &str, ranks: &[i32]) -> Self {
        self.with(name, Int32Array::from(ranks))
    }

    pub fn bytes(self, name: &str, bytes: impl IntoIterator<Item = u8>) -> Self {
        self.with(name, Uint8Array::from(&Vec::from_iter(bytes)[..]))
    }

    pub fn sentences(self, name: &str, sentences: &[impl Display]) -> Self {
        self.with(
            name,
            sentences.iter().map(|sentence| JsValue::from(sentence.to_string())).collect::<Array>(),
        )
    }
}

impl From<Fields> for JsValue {
    fn from(fields: Fields) -> Self {
        fields.0
    }
}

/// What a function throws.
pub struct Thrown(JsValue);

impl Thrown {
    pub fn plain(message: impl Display) -> Self {
        Self(js_sys::Error::new(&message.to_string()).into())
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        let fields = Fields(Self::plain(&error).0)
            .with("line", error.line)
            .with("column", error.column)
            .with("before", &error.before)
            .with("after", &error.after)
            .with("fitsOtherProblem", error.fits_other_problem());
        Self(fields.0)
    }
}

impl From<BadRecipe> for Thrown {
    fn from(error: BadRecipe) -> Self {
        Self::plain(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
