//! The only code that knows JavaScript. This file holds the module's public functions.

mod convert;
mod page;

use js_sys::{JsString, Object};
use wasm_bindgen::prelude::*;

use crate::tree::{self, Tree};
use crate::vote::{self, Votes};
use convert::{Fields, Thrown, text, whole_number};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Hangs a tree so that its inorder is smallest. Throws a {@link Refusal} on bad input.
#[wasm_bindgen(unchecked_return_type = "MinInorder")]
pub fn min_inorder_with_root(input: &JsString) -> Result<JsValue, Thrown> {
    // In two statements, so that the solver reuses the memory of the text.
    let tree = Tree::parse(&text(input)?)?;
    let best = tree::MinInorder::from(tree);
    Ok(Fields::new()
        .with("root", best.root)
        .ids("optimalRoots", &best.optimal_roots)
        .ids("inorder", &best.inorder)
        .ids("left", &best.left)
        .ids("right", &best.right)
        .ids("climb", &best.climb)
        .bytes("decisions", best.decisions.iter().map(|&decision| decision as u8))
        .sentences("notes", &best.notes)
        .into())
}

/// Finds the winners of every case. Throws a {@link Refusal} on bad input.
#[wasm_bindgen(unchecked_return_type = "Outcomes")]
pub fn vote_winners(input: &JsString) -> Result<JsValue, Thrown> {
    let votes = Votes::parse(&text(input)?)?;
    let outcomes: Vec<_> = votes.cases().map(vote::tally).collect();
    let list: Object = serde_wasm_bindgen::to_value(&outcomes).map_err(Thrown::plain)?.unchecked_into();
    // Not enumerable, so that the list still compares and iterates as a plain one.
    let notes = JsValue::from(Fields::new().sentences("value", &votes.notes));
    Ok(Object::define_property(&list, &"notes".into(), notes.unchecked_ref()).into())
}

/// Judges an answer to the tree problem. Throws a {@link Refusal} on bad input, but not on a bad answer.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn check_tree(input: &JsString, answer: &JsString) -> Result<JsValue, Thrown> {
    let tree = Tree::parse(&text(input)?)?;
    Ok(Fields::report(&tree::check(&tree::solve(&tree), &text(answer)?).report).into())
}

/// Judges an answer to the vote problem. Throws a {@link Refusal} on bad input, but not on a bad answer.
#[wasm_bindgen(unchecked_return_type = "VoteReport")]
pub fn check_vote(input: &JsString, answer: &JsString) -> Result<JsValue, Thrown> {
    let check = vote::check(&Votes::parse(&text(input)?)?, &text(answer)?);
    Ok(Fields::vote_report(&check).into())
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
