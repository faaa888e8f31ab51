//! A tree's results as typed arrays, laid out by rank.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::{timed, utf8};
use crate::tree::{self, Evidence, Hanging, Tree, WhatIf};
use crate::wasm::convert::{Fields, Thrown};

/// @internal
#[wasm_bindgen]
pub struct PageTreeInput(Tree);

#[wasm_bindgen]
impl PageTreeInput {
    #[wasm_bindgen(constructor)]
    pub fn read(input: &[u8]) -> Result<Self, Thrown> {
        timed("read", || Ok(Self(Tree::parse(utf8(input)?)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "PageTree")]
    pub fn solve(&self) -> JsValue {
        let solution = timed("solve", || tree::solve(&self.0));
        let hanging = timed("lay out", || solution.hanging());
        Fields::new()
            .with("best", layout(&hanging))
            .ids("first", &solution.firsts())
            .ranks("climb", &hanging.left_spine())
            .bytes("decisions", solution.decisions.iter().map(|&decision| decision as u8))
            .ids("optimalRoots", &solution.optimal_roots())
            .sentences("notes", &self.0.notes)
            .into()
    }

    #[wasm_bindgen(unchecked_return_type = "PageWhatIf")]
    pub fn what_if(&self, root: Option<u32>, as_listed: bool, flips: Vec<u32>) -> Result<JsValue, Thrown> {
        let solution = tree::solve(&self.0);
        let what_if = WhatIf { root: root.unwrap_or(solution.root()), as_listed, flips };
        let hanging = what_if.hang(&self.0).map_err(Thrown::plain)?;
        Ok(Fields::new()
            .with("layout", layout(&hanging))
            .with("losesAt", tree::first_difference(&hanging.inorder, &solution.inorder))
            .into())
    }

    #[wasm_bindgen(unchecked_return_type = "PageTreeCheck")]
    pub fn check(&self, answer: &[u8]) -> Result<JsValue, Thrown> {
        let check = tree::check(&tree::solve(&self.0), utf8(answer)?);
        let fields = Fields::report(&check.report);
        Ok(match check.evidence {
            None => fields,
            Some(Evidence::NoSuchHanging { order, witness }) => fields
                .with("impossible", Fields::new().ids("order", &order).ids("witnesses", &witness.nodes())),
            Some(Evidence::NotMinimal { yours, mistake }) => fields.with(
                "mistake",
                Fields::new()
                    .with("layout", layout(&yours))
                    .with("losesAt", mistake.rank)
                    .with("node", mistake.node)
                    .with("climbIndex", mistake.climb_index),
            ),
        }
        .into())
    }
}

fn layout(hanging: &Hanging) -> Fields {
    Fields::new()
        .ids("inorder", &hanging.inorder)
        .ranks("depth", &hanging.depths)
        .with("swapped", Uint8Array::from(&hanging.swapped[..]))
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "PagePlace | undefined")]
pub fn page_place_of_node(input: &[u8], node: u32) -> Result<JsValue, Thrown> {
    Ok(tree::place_of_node(utf8(input)?, node).map_or(JsValue::UNDEFINED, |place| {
        Fields::new().with("line", place.line).with("column", place.column).with("after", place.after).into()
    }))
}
