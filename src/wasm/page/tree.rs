//! A tree's results as typed arrays, laid out by rank.

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::message::{Message, PageThrown, messages};
use super::timed;
use crate::tree::{self, Evidence, Hanging, Runner, Tree, WhatIf};
use crate::wasm::convert::typed;
use crate::wasm::names::{DecisionKind, decision_numbers};
use crate::{Place, Report};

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
    notes: Vec<Message>,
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
    #[tsify(type = "CheckReport")]
    report: Report,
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
    /// Other roots give the same order.
    is_one_of_several: bool,
}

/// @internal Every legal root, best first. Decisions count from 1, and 0 is the choice of the start.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageRace {
    /// Each root's rank.
    #[serde(with = "preserve")]
    ranks: Uint32Array,
    /// Each root's first rank that differs from the best inorder, from 1; or 0.
    #[serde(with = "preserve")]
    loses_at: Uint32Array,
    /// Three ids for each root: its inorder from there on, padded with zeros.
    #[serde(with = "preserve")]
    writes: Uint32Array,
    /// By rank: the decision that beats that root. One past the last for a best root, and -1 for no root.
    #[serde(with = "preserve")]
    beaten_by: Int32Array,
    /// How many roots remain after each decision, which are the first so many.
    #[serde(with = "preserve")]
    remaining: Uint32Array,
}

/// @internal
#[wasm_bindgen]
pub struct PageTreeInput(pub(super) Tree);

#[wasm_bindgen]
impl PageTreeInput {
    #[wasm_bindgen(constructor)]
    pub fn read(input: &[u8]) -> Result<Self, PageThrown> {
        timed("read", || Ok(Self(Tree::parse(str::from_utf8(input)?)?)))
    }

    pub fn nodes(&self) -> u32 {
        self.0.nodes()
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
            notes: messages(&self.0.notes),
        })
    }

    pub fn race(&self) -> Ts<PageRace> {
        let solution = tree::solve(&self.0);
        let (runners, never) = (solution.race(), solution.climb.len() + 1);
        let (mut beaten_by, mut remaining) = (vec![-1; solution.inorder.len()], vec![0; never]);
        let (mut ranks, mut loses_at, mut writes) = (Vec::new(), Vec::new(), Vec::new());
        for Runner { rank, loss, .. } in runners {
            let decision = loss.map_or(never, |loss| loss.climb_index.map_or(0, |index| index as usize + 1));
            beaten_by[rank as usize] = decision as i32;
            ranks.push(rank);
            loses_at.push(loss.map_or(0, |loss| loss.rank + 1));
            writes.extend(loss.map_or([0; 3], |loss| loss.writes));
            if let Some(last_survived) = decision.checked_sub(1) {
                remaining[last_survived] += 1;
            }
        }
        for decision in (1..never).rev() {
            remaining[decision - 1] += remaining[decision];
        }
        typed(&PageRace {
            ranks: ranks[..].into(),
            loses_at: loses_at[..].into(),
            writes: writes[..].into(),
            beaten_by: beaten_by[..].into(),
            remaining: remaining[..].into(),
        })
    }

    pub fn best_starting_with(&self, start: u32) -> Option<Vec<u32>> {
        tree::best_starting_with(&self.0, start)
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
        let solution = tree::solve(&self.0);
        let tree::Check { report, evidence } = tree::check(&solution, str::from_utf8(answer)?);
        let mut check = PageTreeCheck { report, impossible: None, mistake: None };
        match &evidence {
            Some(Evidence::NoSuchHanging { order, witness }) => {
                let witnesses = witness.nodes()[..].into();
                check.impossible = Some(PageImpossible { order: order[..].into(), witnesses });
            }
            Some(Evidence::NotMinimal { yours, mistake }) => {
                let &tree::Mistake { rank, node, climb_index, .. } = mistake;
                let tie = mistake.earlier_tie();
                let tie_index = tie.and_then(|tie| solution.climb.iter().position(|&other| other == tie));
                let (node, climb_index) = (tie.unwrap_or(node), tie_index.or(climb_index));
                check.mistake = Some(PageMistake {
                    layout: yours.into(),
                    loses_at: rank,
                    node,
                    climb_index,
                    is_one_of_several: yours.has_lower_root(),
                });
            }
            None => {}
        }
        Ok(typed(&check))
    }
}

/// @internal Where a valid input describes `node`.
#[wasm_bindgen]
pub fn page_place_of_node(input: &[u8], node: u32) -> Result<Option<Ts<Place>>, PageThrown> {
    Ok(tree::place_of_node(str::from_utf8(input)?, node).map(|place| typed(&place)))
}
