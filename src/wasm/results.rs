//! What the public functions return and throw. The type declarations are derived from these, comments included.
//! Typed arrays are copies, since memory growth would empty a view.

use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::names::{RuleKind, VerdictName, decision_numbers};
use crate::vote::Standing;
use crate::{Error, Note, tree, vote};

// No struct can say that it extends one of JavaScript's own types.
#[wasm_bindgen(typescript_custom_section)]
const BUILT_IN_BASES: &str = "export interface Refusal extends Error {}

/** An outcome for each case. */
export interface Outcomes extends Array<Outcome> {
    /** Where the input differs from what a judge would send. */
    readonly notes: string[];
}";

/// The `Error` thrown on bad input.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Refusal {
    /// Counted from 1.
    line: usize,
    /// Counted from 1, in characters.
    column: usize,
    /// The line's text before the column, shortened.
    before: String,
    /// The line's text from the column on, shortened.
    after: String,
    /// The input is a valid one for the other problem.
    fits_other_problem: bool,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let fits_other_problem = error.fits_other_problem();
        let Error { line, column, before, after, .. } = error;
        Self { line, column, before, after, fits_other_problem }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MinInorder {
    /// Where the climb ends.
    root: u32,
    /// Every root that can give this inorder, ascending.
    #[serde(with = "preserve")]
    optimal_roots: Uint32Array,
    #[serde(with = "preserve")]
    inorder: Uint32Array,
    /// Each node's left child, by id; 0 is no child.
    #[serde(with = "preserve")]
    left: Uint32Array,
    /// Each node's right child, by id; 0 is no child.
    #[serde(with = "preserve")]
    right: Uint32Array,
    /// The nodes from the start to the root.
    #[serde(with = "preserve")]
    climb: Uint32Array,
    /// What was decided at each node of the climb, each a {@link Decision}.
    #[serde(with = "preserve")]
    decisions: Uint8Array,
    /// Where the input differs from what a judge would send.
    notes: Vec<String>,
}

impl From<tree::MinInorder> for MinInorder {
    fn from(best: tree::MinInorder) -> Self {
        Self {
            root: best.root,
            optimal_roots: best.optimal_roots[..].into(),
            inorder: best.inorder[..].into(),
            left: best.left[..].into(),
            right: best.right[..].into(),
            climb: best.climb[..].into(),
            decisions: decision_numbers(&best.decisions),
            notes: in_english(&best.notes),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// Ascending.
    winners: Vec<u32>,
    /// Every logo with a vote, best first; tied ones by id.
    standings: Vec<Standing>,
    decided_by: RuleKind,
}

impl From<vote::Outcome> for Outcome {
    fn from(vote::Outcome { winners, standings, decided_by }: vote::Outcome) -> Self {
        Self { winners, standings, decided_by: decided_by.into() }
    }
}

#[derive(Serialize, Tsify)]
pub struct Report {
    verdict: VerdictName,
    /// Sentences, the most important first.
    explanation: Vec<String>,
    /// What was passed over to read wrong numbers.
    notes: Vec<String>,
}

impl From<crate::Report> for Report {
    fn from(report: crate::Report) -> Self {
        Self {
            verdict: report.verdict.into(),
            explanation: report.sentences(),
            notes: in_english(&report.notes),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct VoteReport {
    #[serde(flatten)]
    report: Report,
    /// The first wrong case, from 0.
    case: Option<usize>,
    /// The logo that shows the mistake.
    logo: Option<u32>,
}

impl From<vote::Check> for VoteReport {
    fn from(vote::Check { report, case, logo }: vote::Check) -> Self {
        Self { report: report.into(), case, logo }
    }
}

pub fn in_english(notes: &[Note]) -> Vec<String> {
    notes.iter().map(Note::to_string).collect()
}
