//! What each input of the plan cost, and its sum by stage.

use std::time::Duration;

use super::plan::Step;
use super::{Ending, Run, Stage};

/// The runs of one stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Row {
    pub stage: Stage,
    pub passed: u32,
    pub failed: u32,
    pub unjudged: u32,
    /// Of the slowest run.
    pub time: Duration,
    /// Of the largest run, in bytes.
    pub memory: u64,
}

#[derive(Clone, Copy)]
pub struct Cost {
    mark: Mark,
    pub time: Duration,
    memory: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Passed,
    Failed,
    Unjudged,
}

impl Cost {
    pub fn of<T>(run: &Run<T>, has_failed: bool) -> Self {
        let mark = match run.ending {
            Ending::Unjudged => Mark::Unjudged,
            _ if has_failed => Mark::Failed,
            _ => Mark::Passed,
        };
        Self { mark, time: run.time, memory: run.memory }
    }

    pub fn is_unjudged(&self) -> bool {
        self.mark == Mark::Unjudged
    }
}

#[derive(Default)]
pub struct Tally {
    /// In the order of the plan.
    costs: Vec<Cost>,
    pub false_alarms: u32,
}

impl Tally {
    pub fn tried(&self) -> usize {
        self.costs.len()
    }

    pub fn push(&mut self, cost: Cost) {
        self.costs.push(cost);
    }

    /// Replaces a run that was too slow with one that was not.
    pub fn record_false_alarm(&mut self, step: usize, cost: Cost) {
        self.costs[step] = cost;
        self.false_alarms += 1;
    }

    pub fn slowest_pass(&self) -> Duration {
        let passes = self.costs.iter().filter(|cost| cost.mark == Mark::Passed);
        passes.map(|cost| cost.time).max().unwrap_or_default()
    }

    pub fn rows(&self, plan: &[Step]) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for (&Step { stage, .. }, cost) in plan.iter().zip(&self.costs) {
            let empty = Row { stage, passed: 0, failed: 0, unjudged: 0, time: Duration::ZERO, memory: 0 };
            let mut row = rows.pop_if(|row| row.stage == stage).unwrap_or(empty);
            match cost.mark {
                Mark::Passed => row.passed += 1,
                Mark::Failed => row.failed += 1,
                Mark::Unjudged => row.unjudged += 1,
            }
            rows.push(Row { time: row.time.max(cost.time), memory: row.memory.max(cost.memory), ..row });
        }
        rows
    }
}
