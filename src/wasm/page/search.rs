//! The search for a failing input, for a runner in a browser.

use std::time::Duration;

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::told::{PageReport, PageThrown};
use crate::search::{Draft, Ending, Fault, Limits, Run, Search, Stage};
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
    /// Undefined once a failure is being shrunk or run again.
    stage: Option<Stage>,
}

/// @internal
#[derive(Serialize, Tsify)]
struct PageRow {
    stage: Stage,
    passed: u32,
    failed: u32,
    unjudged: u32,
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum PageFault {
    Rejected,
    Crash,
    Endless,
    Flood,
    Memory,
    IgnoresInput,
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageFailure {
    fault: PageFault,
    input: String,
    output: String,
    /// Its nodes or ballots.
    size: usize,
    is_minimal: bool,
    comes_and_goes: bool,
    report: Option<PageReport>,
    #[serde(with = "preserve")]
    #[tsify(type = "unknown")]
    trace: JsValue,
}

/// @internal
#[wasm_bindgen]
pub struct PageSearch(Search<JsValue>);

#[wasm_bindgen]
impl PageSearch {
    /// A browser measures neither CPU time nor memory as a judge does, so only the runner ends a run for them.
    #[wasm_bindgen(constructor)]
    pub fn new(
        is_tree: bool,
        patience_ms: u32,
        given: Option<String>,
        is_only: bool,
    ) -> Result<Self, PageThrown> {
        let time = Duration::from_millis(patience_ms.into());
        let limits = Limits { time, too_slow: time, memory: u64::MAX };
        let search = if is_tree { Search::trees(limits, SEED) } else { Search::votes(limits, SEED) };
        let given = match given {
            None => return Ok(Self(search)),
            Some(text) if is_tree => Draft::Tree(Tree::parse(&text)?.into()),
            Some(text) => Draft::Vote(Votes::parse_as_input(&text)?.into()),
        };
        Ok(Self(if is_only { search.only(given) } else { search.starting_with(given) }))
    }

    pub fn next_trial(&mut self) -> Option<Ts<PageTrial>> {
        let trial = self.0.next_trial()?;
        Some(typed(&PageTrial {
            input: trial.input.as_bytes().into(),
            cutoff_ms: trial.cutoff.as_millis() as u32,
            most_output: trial.most_output(),
            stage: self.0.stage(),
        }))
    }

    pub fn tell(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "PageEnding")] how: &str,
        output: Vec<u8>,
        ms: u32,
        has_read: bool,
        trace: JsValue,
    ) {
        let time = Duration::from_millis(ms.into());
        self.0.tell(Run { ending: ending(how), output, time, memory: 0, has_read, trace });
    }

    pub fn is_shrinking(&self) -> bool {
        self.0.is_shrinking()
    }

    pub fn stop_shrinking(&mut self) {
        self.0.stop_shrinking();
    }

    /// How many inputs the plan has.
    pub fn total(&self) -> usize {
        self.0.progress().1
    }

    #[wasm_bindgen(unchecked_return_type = "PageRow[]")]
    pub fn rows(&self) -> JsValue {
        let rows = self.0.rows().into_iter();
        to_js(&Vec::from_iter(rows.map(|row| PageRow {
            stage: row.stage,
            passed: row.passed,
            failed: row.failed,
            unjudged: row.unjudged,
        })))
    }

    pub fn failure(&self) -> Option<Ts<PageFailure>> {
        let failure = self.0.failure()?;
        let (fault, report) = match &failure.fault {
            Fault::Rejected(_) if failure.ignores_input => (PageFault::IgnoresInput, None),
            Fault::Rejected(rejection) => (PageFault::Rejected, Some(rejection.report.clone().into())),
            Fault::Crash => (PageFault::Crash, None),
            Fault::TooSlow | Fault::Asleep => (PageFault::Endless, None),
            Fault::Flood => (PageFault::Flood, None),
            Fault::TooMuchMemory => (PageFault::Memory, None),
        };
        Some(typed(&PageFailure {
            fault,
            input: failure.input.to_string(),
            output: String::from_utf8_lossy(&failure.run.output).into(),
            size: failure.input.size(),
            is_minimal: failure.is_minimal,
            comes_and_goes: failure.comes_and_goes,
            report,
            trace: failure.run.trace.clone(),
        }))
    }
}
