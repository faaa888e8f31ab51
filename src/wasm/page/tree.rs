//! A tree's results as typed arrays, laid out by rank.

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::timed;
use super::told::{PageReport, PageThrown, Place, Told, told_notes};
use crate::tree::{self, Evidence, Hanging, Tree, WhatIf};
use crate::wasm::convert::typed;
use crate::wasm::names::{DecisionKind, decision_numbers};

/// @internal A hanging, by rank.
#[derive(Serialize, Tsify)]
struct PageLayout {
    #[serde(with = "preserve")]
    inorder: Uint32Array,
    #[serde(with = "preserve")]
    depth: Int32Array,
    /// 1 where the sides differ from the input line, read as "first listed child on the left".
    #[serde(with = "preserve")]
    swapped: Uint8Array,
}

impl From<&Hanging> for PageLayout {
    fn from(Hanging { inorder, depths, swapped, .. }: &Hanging) -> Self {
        Self { inorder: inorder[..].into(), depth: depths[..].into(), swapped: swapped[..].into() }
    }
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageTree {
    best: PageLayout,
    /// By rank: the lowest id that each node's branch can start with.
    #[serde(with = "preserve")]
    first: Uint32Array,
    /// The ranks from the start to the root.
    #[serde(with = "preserve")]
    climb: Int32Array,
    /// For each node of the climb, an index in `decisionKinds`.
    #[serde(with = "preserve")]
    decisions: Uint8Array,
    decision_kinds: &'static [DecisionKind],
    /// Every root that can give this inorder, ascending.
    #[serde(with = "preserve")]
    optimal_roots: Uint32Array,
    notes: Vec<Told>,
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageWhatIf {
    layout: PageLayout,
    /// The first rank that differs from the best inorder, from 0.
    loses_at: Option<usize>,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct PageTreeCheck {
    #[serde(flatten)]
    report: PageReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    impossible: Option<PageImpossible>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<PageMistake>,
}

/// @internal An order that no hanging gives, and the nodes that show it.
#[derive(Serialize, Tsify)]
struct PageImpossible {
    #[serde(with = "preserve")]
    order: Uint32Array,
    #[serde(with = "preserve")]
    witnesses: Uint32Array,
}

/// @internal A hanging that gives the answer, and the decision at which it loses.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PageMistake {
    layout: PageLayout,
    /// From 0.
    loses_at: usize,
    node: u32,
    /// Undefined for a wrong start.
    climb_index: Option<usize>,
}

/// @internal
#[wasm_bindgen]
pub struct PageTreeInput(Tree);

#[wasm_bindgen]
impl PageTreeInput {
    #[wasm_bindgen(constructor)]
    pub fn read(input: &[u8]) -> Result<Self, PageThrown> {
        timed("read", || Ok(Self(Tree::parse(str::from_utf8(input)?)?)))
    }

    pub fn solve(&self) -> Ts<PageTree> {
        let solution = timed("solve", || tree::solve(&self.0));
        let hanging = timed("lay out", || solution.hanging());
        typed(&PageTree {
            best: (&hanging).into(),
            first: solution.firsts()[..].into(),
            climb: hanging.left_spine()[..].into(),
            decisions: decision_numbers(&solution.decisions),
            decision_kinds: DecisionKind::ALL,
            optimal_roots: solution.optimal_roots()[..].into(),
            notes: told_notes(&self.0.notes),
        })
    }

    pub fn what_if(
        &self,
        root: Option<u32>,
        as_listed: bool,
        flips: Vec<u32>,
    ) -> Result<Ts<PageWhatIf>, PageThrown> {
        let solution = tree::solve(&self.0);
        let hanging = WhatIf { root: root.unwrap_or(solution.root()), as_listed, flips }.hang(&self.0)?;
        let loses_at = tree::first_difference(&hanging.inorder, &solution.inorder);
        Ok(typed(&PageWhatIf { layout: (&hanging).into(), loses_at }))
    }

    pub fn check(&self, answer: &[u8]) -> Result<Ts<PageTreeCheck>, PageThrown> {
        let tree::Check { report, evidence } = tree::check(&tree::solve(&self.0), str::from_utf8(answer)?);
        let mut check = PageTreeCheck { report: report.into(), impossible: None, mistake: None };
        match &evidence {
            Some(Evidence::NoSuchHanging { order, witness }) => {
                let witnesses = witness.nodes()[..].into();
                check.impossible = Some(PageImpossible { order: order[..].into(), witnesses });
            }
            Some(Evidence::NotMinimal { yours, mistake }) => {
                let &tree::Mistake { rank, node, climb_index, .. } = mistake;
                check.mistake = Some(PageMistake { layout: yours.into(), loses_at: rank, node, climb_index });
            }
            None => {}
        }
        Ok(typed(&check))
    }
}

/// @internal Where a valid input describes `node`.
#[wasm_bindgen]
pub fn page_place_of_node(input: &[u8], node: u32) -> Result<Option<Ts<Place>>, PageThrown> {
    Ok(tree::place_of_node(str::from_utf8(input)?, node).map(|place| typed(&place.into())))
}
