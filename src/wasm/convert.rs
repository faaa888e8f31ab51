//! Carries text, numbers and records across the boundary.

use js_sys::{JsString, Object, TypeError};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::results::Refusal;
use crate::limits::MAX_INPUT_BYTES;
use crate::{BadRecipe, Cause, Error};

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    /// How much of the text fitted.
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// Copies a string in, unless it is too long to be worth the copy.
pub fn text(value: &JsString) -> Result<String, Thrown> {
    if !value.is_string() {
        return Err(Thrown(TypeError::new("expected a string").into()));
    }
    if value.length() as usize > MAX_INPUT_BYTES {
        return Err(Error::at("", 0, Cause::TOO_LONG).into());
    }
    // wasm-bindgen's own conversion copies one character at a time.
    let mut ascii = vec![0; value.length() as usize];
    let is_ascii = TextEncoder::new().encode_into(value, &mut ascii).read() == value.length();
    Ok(is_ascii.then(|| String::from_utf8(ascii).ok()).flatten().unwrap_or_else(|| value.into()))
}

/// A `u32` parameter would wrap or round in silence.
pub fn as_u32(value: f64) -> Option<u32> {
    Some(value as u32).filter(|&whole| f64::from(whole) == value)
}

pub fn whole_number(value: f64, name: &str) -> Result<u32, Thrown> {
    as_u32(value)
        .ok_or_else(|| Thrown::plain(&format!("{name} must be a whole number from 0 to {}", u32::MAX)))
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    // A struct that flattens another is a map to serde.
    value.serialize(&Serializer::new().serialize_maps_as_objects(true)).unwrap_throw()
}

/// A result, under its own name in the type declarations.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// The `Error` that a public function throws.
pub struct Thrown(JsValue);

impl Thrown {
    pub fn plain(message: &str) -> Self {
        Self(js_sys::Error::new(message).into())
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Self(Object::assign(&thrown, to_js(&Refusal::from(error)).unchecked_ref::<Object>()).into())
    }
}

impl From<BadRecipe> for Thrown {
    fn from(error: BadRecipe) -> Self {
        Self::plain(&error.to_string())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
