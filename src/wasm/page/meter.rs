//! The metering of a compiled program, for a runner in a browser.

use wasm_bindgen::prelude::*;

use crate::meter::{Metered, meter};

/// @internal
#[wasm_bindgen]
pub struct PageMetered(Metered);

#[wasm_bindgen]
impl PageMetered {
    #[wasm_bindgen(constructor)]
    pub fn new(wasm: &[u8]) -> Result<Self, JsError> {
        meter(wasm).map(Self).map_err(|error| JsError::new(error.message()))
    }

    pub fn wasm(&self) -> Vec<u8> {
        self.0.wasm.clone()
    }

    pub fn origin(&self, offset: u32) -> Option<u32> {
        self.0.origin(offset)
    }
}
