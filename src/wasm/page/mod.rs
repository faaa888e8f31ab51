//! What the page needs beyond the public functions. Texts come in as UTF-8, and an input is read only once.

mod tree;
mod vote;

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::convert::{Thrown, text, whole_number};
use crate::input::Answer;

/// @internal The number in a search, read as the numbers of an input are.
#[wasm_bindgen]
pub fn page_read_number(query: &str) -> Option<u32> {
    let mut numbers = Answer::open(query).ok()?.flatten();
    numbers.next()?.filter(|_| numbers.next().is_none())
}

/// @internal Throws what {@link generate_tree} would.
#[wasm_bindgen]
pub fn page_check_tree_recipe(shape: &JsString, nodes: f64, seed: f64) -> Result<(), Thrown> {
    text(shape)?.parse::<crate::tree::Shape>()?;
    whole_number(seed, "seed")?;
    Ok(crate::tree::check_size(size(nodes))?)
}

/// @internal Throws what {@link generate_vote} would.
#[wasm_bindgen]
pub fn page_check_vote_recipe(shape: &JsString, ballots: f64, cases: f64, seed: f64) -> Result<(), Thrown> {
    whole_number(seed, "seed")?;
    Ok(crate::vote::check_sizes(text(shape)?.parse()?, size(ballots), size(cases))?)
}

/// No size may be 0, so a number that is not whole is refused with the range that is allowed.
fn size(value: f64) -> u32 {
    whole_number(value, "size").unwrap_or(0)
}

fn utf8(bytes: &[u8]) -> Result<&str, Thrown> {
    str::from_utf8(bytes).map_err(Thrown::plain)
}

/// Shows `work` on the browser's performance timeline.
fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let timeline: Performance =
        Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw().unchecked_into();
    timeline.mark(name).unwrap_throw();
    let result = work();
    timeline.measure_with_start_mark(name, name).unwrap_throw();
    result
}
