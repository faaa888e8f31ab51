//! The only code that knows JavaScript. This file and `sheet.rs` hold the module's public functions.

mod convert;
mod names;
mod page;
mod reading;
mod results;
mod sheet;

use js_sys::{Array, JsString, Object};
use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::tree::{self, Tree};
use crate::vote::{self, Votes};
use convert::{Thrown, text, to_js, typed, whole_number};
pub(crate) use page::as_messages;
use results::{MinInorder, Outcome, Report, VoteReport, in_english};

/// A case of 6 bytes becomes hundreds in JavaScript's heap, and filling that ends the whole process.
const MOST_OUTCOMES: usize = 1_000_000;

/// Smaller and quicker than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Describes a property that is not enumerable.
#[derive(Serialize)]
struct Hidden<T> {
    value: T,
}

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Hangs a tree so that its inorder is smallest. Throws a {@link Refusal} on bad input.
#[wasm_bindgen]
pub fn min_inorder_with_root(input: &JsString) -> Result<Ts<MinInorder>, Thrown> {
    // In two statements, so that the solver reuses the memory of the text.
    let tree = Tree::parse(&text(input)?)?;
    Ok(typed(&tree::MinInorder::from(tree).into()))
}

/// Finds the winners of every case. Throws a {@link Refusal} on bad input, and a plain error above 10⁶ cases.
#[wasm_bindgen(unchecked_return_type = "Outcomes")]
pub fn vote_winners(input: &JsString) -> Result<JsValue, Thrown> {
    let votes = Votes::parse(&text(input)?)?;
    if votes.cases().len() > MOST_OUTCOMES {
        return Err(Thrown::plain(&format!("vote_winners takes at most {MOST_OUTCOMES} cases")));
    }
    // One at a time, since the module's memory never shrinks.
    let list = Array::new();
    for (index, case) in (0..).zip(votes.cases()) {
        list.set(index, to_js(&Outcome::from(vote::tally(case))));
    }
    // Hidden, so that the list still compares and iterates as a plain one.
    let notes = to_js(&Hidden { value: in_english(&votes.notes) });
    Ok(Object::define_property(list.unchecked_ref::<Object>(), &"notes".into(), notes.unchecked_ref()).into())
}

/// Judges an answer to the tree problem. Throws a {@link Refusal} on bad input, but not on a bad answer.
#[wasm_bindgen]
pub fn check_tree(input: &JsString, answer: &JsString) -> Result<Ts<Report>, Thrown> {
    let tree = Tree::parse(&text(input)?)?;
    Ok(typed(&tree::check(&tree::solve(&tree), &text(answer)?).report.into()))
}

/// Judges an answer to the vote problem. Throws a {@link Refusal} on bad input, but not on a bad answer.
#[wasm_bindgen]
pub fn check_vote(input: &JsString, answer: &JsString) -> Result<Ts<VoteReport>, Thrown> {
    let check = vote::check(&Votes::parse(&text(input)?)?, &text(answer)?);
    Ok(typed(&check.into()))
}

/// Makes an input for the tree problem. The same arguments always give the same text.
#[wasm_bindgen]
pub fn generate_tree(
    #[wasm_bindgen(unchecked_param_type = "TreeShape")] shape: &JsString,
    nodes: f64,
    seed: f64,
) -> Result<String, Thrown> {
    let (nodes, seed) = (whole_number(nodes, "nodes")?, whole_number(seed, "seed")?);
    Ok(tree::generate(text(shape)?.parse()?, nodes, seed)?.to_string())
}

/// Makes an input for the vote problem. The same arguments always give the same text.
#[wasm_bindgen]
pub fn generate_vote(
    #[wasm_bindgen(unchecked_param_type = "VoteShape")] shape: &JsString,
    ballots: f64,
    cases: f64,
    seed: f64,
) -> Result<String, Thrown> {
    let (ballots, cases) = (whole_number(ballots, "ballots")?, whole_number(cases, "cases")?);
    Ok(vote::generate(text(shape)?.parse()?, ballots, cases, whole_number(seed, "seed")?)?.to_string())
}
