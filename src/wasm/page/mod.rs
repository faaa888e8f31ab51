//! What the page needs beyond the public functions. Texts come in as UTF-8, and an input is read only once.

mod edit;
mod message;
#[cfg(feature = "search")]
mod meter;
#[cfg(feature = "search")]
mod search;
mod sheet;
mod tree;
mod vote;

use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::convert::{as_u32, typed};
use crate::input::{Answer, Expected};
use crate::limits::MAX_INPUT_BYTES;
use crate::{BadRecipe, exercise};
use message::PageThrown;
pub use message::as_messages;

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageLimits {
    /// The longest input or answer.
    input_bytes: usize,
}

/// @internal
#[wasm_bindgen]
pub fn page_limits() -> Ts<PageLimits> {
    typed(&PageLimits { input_bytes: MAX_INPUT_BYTES })
}

/// @internal The number in a search, read as the numbers of an input are.
#[wasm_bindgen]
pub fn page_read_number(query: &str) -> Option<u32> {
    let mut numbers = Answer::open(query, Expected::Ids(1)).ok()?.flatten();
    numbers.next()?.filter(|_| numbers.next().is_none())
}

/// @internal Whether an answer's numbers can be found in a text, for so many nodes or cases.
#[wasm_bindgen]
pub fn page_reads_answer(text: &[u8], is_tree: bool, size: usize) -> Result<bool, PageThrown> {
    let expected = if is_tree { Expected::Ids(size) } else { Expected::Rows(size) };
    Ok(Answer::open(str::from_utf8(text)?, expected).is_ok_and(|answer| {
        let mut numbers = answer.flatten().peekable();
        numbers.peek().is_some() && numbers.all(|number| number.is_some())
    }))
}

/// @internal Refuses what {@link generate_tree} would.
#[wasm_bindgen]
pub fn page_check_tree_recipe(shape: &str, nodes: f64, seed: f64) -> Result<(), PageThrown> {
    shape.parse::<crate::tree::Shape>()?;
    check_seed(seed)?;
    Ok(crate::tree::check_size(size(nodes))?)
}

/// @internal Refuses what {@link generate_vote} would.
#[wasm_bindgen]
pub fn page_check_vote_recipe(shape: &str, ballots: f64, cases: f64, seed: f64) -> Result<(), PageThrown> {
    check_seed(seed)?;
    Ok(crate::vote::check_sizes(shape.parse()?, size(ballots), size(cases))?)
}

/// @internal An input to practise on, of so many nodes, or of so many ballots a case.
#[wasm_bindgen]
pub fn page_exercise(is_tree: bool, size: u32, seed: u32) -> String {
    if is_tree { exercise::tree(size, seed).to_string() } else { exercise::vote(size, seed).to_string() }
}

/// No size may be 0, so a number that is not whole is refused with the range that is allowed.
fn size(value: f64) -> u32 {
    as_u32(value).unwrap_or(0)
}

fn check_seed(seed: f64) -> Result<u32, BadRecipe> {
    as_u32(seed).ok_or(BadRecipe::SeedOutOfRange { most: u32::MAX })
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
