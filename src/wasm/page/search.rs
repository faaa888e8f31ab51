//! The search for a failing input, for a runner in a browser.

use std::time::Duration;

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::message::PageThrown;
use crate::Report;
use crate::finding::{SearchFinding, Symptom};
use crate::search::{Draft, Ending, Fault, Files, Limits, Run, Search, Stage};
use crate::tree::Tree;
use crate::vote::Votes;
use crate::wasm::convert::{to_js, typed};

const SEED: u32 = 1;

/// @internal
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
#[allow(dead_code, reason = "it only names the strings that `ending` takes")]
enum PageEnding {
    Finished,
    Crashed,
    Stopped,
    Flooded,
    OutOfMemory,
    Unjudged,
}

fn ending(name: &str) -> Ending {
    match name {
        "finished" => Ending::Finished,
        "crashed" => Ending::Crashed,
        "stopped" => Ending::Stopped,
        "flooded" => Ending::Flooded,
        "outOfMemory" => Ending::OutOfMemory,
        _ => Ending::Unjudged,
    }
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageTrial {
    #[serde(with = "preserve")]
    input: Uint8Array,
    cutoff_ms: u32,
    most_output: usize,
    has_files: bool,
    /// Every number in it is below 100, so no right program recurses deeply.
    is_tiny: bool,
}

/// @internal A finding of the search, and its English.
#[derive(Serialize, Tsify)]
struct Worded<T> {
    finding: T,
    english: String,
}

fn worded<T: ToString>(finding: T) -> Worded<T> {
    Worded { english: finding.to_string(), finding }
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PageRow {
    stage: Worded<Stage>,
    note: Option<Worded<SearchFinding>>,
    passed: u32,
    failed: u32,
    unjudged: u32,
    is_near_time: bool,
    is_near_memory: bool,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct PageFailure {
    symptom: Worded<Symptom>,
    summary: Vec<Worded<SearchFinding>>,
    clues: Vec<Worded<SearchFinding>>,
    input: String,
    output: String,
    #[tsify(type = "CheckReport | undefined")]
    report: Option<Report>,
    /// Nodes and milliseconds, if they show how its time grows.
    growth: Option<Vec<(u32, f64)>>,
    #[serde(with = "preserve")]
    #[tsify(type = "unknown")]
    trace: JsValue,
}

/// @internal
#[wasm_bindgen]
pub struct PageSearch(Search<JsValue>, Limits);

#[wasm_bindgen]
impl PageSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(is_tree: bool, given: Option<String>, is_only: bool) -> Result<Self, PageThrown> {
        let limits = if is_tree { Limits::TREE } else { Limits::VOTE }.estimated();
        let search = if is_tree { Search::trees(limits, SEED) } else { Search::votes(limits, SEED) };
        let given = match given {
            None => None,
            Some(text) if is_tree => Some(Draft::Tree(Tree::parse(&text)?.into())),
            Some(text) => Some(Draft::Vote(Votes::parse_as_input(&text)?.into())),
        };
        let search = match given {
            Some(given) if is_only => search.only(given),
            Some(given) => search.starting_with(given),
            None => search,
        };
        Ok(Self(search.offering_files(), limits))
    }

    pub fn given_answer(&self) -> Option<String> {
        self.0.given_answer.as_ref().map(|answer| String::from_utf8_lossy(answer).into())
    }

    pub fn uses_files(&self) -> bool {
        self.0.uses_files
    }

    pub fn limit_bytes(&self) -> u32 {
        self.1.memory as u32
    }

    pub fn next_trial(&mut self) -> Option<Ts<PageTrial>> {
        let trial = self.0.next_trial()?;
        Some(typed(&PageTrial {
            input: trial.input.as_bytes().into(),
            cutoff_ms: trial.cutoff.as_millis() as u32,
            most_output: trial.most_output(),
            has_files: trial.has_files,
            is_tiny: trial.input.split_ascii_whitespace().all(|number| number.len() < 3),
        }))
    }

    /// False once a failure has been found.
    pub fn is_in_plan(&self) -> bool {
        self.0.stage().is_some()
    }

    pub fn awaited(&self) -> usize {
        self.0.awaited()
    }

    #[expect(clippy::too_many_arguments, reason = "they are the fields of a run")]
    pub fn tell(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "PageEnding")] how: &str,
        output: Vec<u8>,
        ms: f64,
        bytes: f64,
        has_read: bool,
        has_read_file: bool,
        written: Vec<Uint8Array>,
        trace: JsValue,
    ) {
        let (time, memory) = (Duration::from_secs_f64(ms / 1000.0), bytes as u64);
        let files =
            Files { were_read: has_read_file, written: written.iter().map(Uint8Array::to_vec).collect() };
        self.0.tell(Run { ending: ending(how), output, time, memory, has_read, files, trace });
    }

    pub fn is_shrinking(&self) -> bool {
        self.0.is_shrinking()
    }

    pub fn tell_time(&mut self, ms: f64) {
        self.0.tell_time(Duration::from_secs_f64(ms / 1e3));
    }

    /// How many inputs the plan has.
    pub fn total(&self) -> usize {
        self.0.progress().1
    }

    #[wasm_bindgen(unchecked_return_type = "PageRow[]")]
    pub fn rows(&self) -> JsValue {
        let rows = self.0.rows().into_iter();
        to_js(&Vec::from_iter(rows.map(|row| PageRow {
            stage: worded(row.stage),
            note: row.stage.note().map(worded),
            passed: row.passed,
            failed: row.failed,
            unjudged: row.unjudged,
            is_near_time: self.1.is_near_time(row.time),
            is_near_memory: self.1.is_near_memory(row.memory),
        })))
    }

    pub fn failure(&self) -> Option<Ts<PageFailure>> {
        let failure = self.0.failure()?;
        let growth = failure.growth.as_ref().filter(|growth| growth.factor().is_some());
        Some(typed(&PageFailure {
            symptom: worded(failure.symptom()),
            summary: failure.summary().into_iter().map(worded).collect(),
            clues: failure.clues().into_iter().map(worded).collect(),
            input: failure.input.to_string(),
            output: String::from_utf8_lossy(&failure.run.output).into(),
            report: if let Fault::Rejected(why) = &failure.fault { Some(why.report.clone()) } else { None },
            growth: growth.map(|growth| {
                growth.points.iter().map(|(nodes, time)| (*nodes, 1000.0 * time.as_secs_f64())).collect()
            }),
            trace: failure.run.trace.clone(),
        }))
    }
}
