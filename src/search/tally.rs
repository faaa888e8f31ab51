//! What each input of the plan cost, and its sum by stage.

use std::time::Duration;

use super::plan::Step;
use super::{Ending, Limits, Run, Stage};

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
    pub fn of<T>(run: &Run<T>, has_failed: bool, limits: &Limits) -> Self {
        let mark = match run.ending {
            Ending::Unjudged => Mark::Unjudged,
            _ if has_failed => Mark::Failed,
            _ if limits.is_near_time(run.time) || limits.is_near_memory(run.memory) => Mark::Unjudged,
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

    /// About what the program takes to start.
    pub fn first_time(&self) -> Duration {
        self.costs.first().map_or(Duration::ZERO, |cost| cost.time)
    }

    /// Of the runs that did not fail.
    pub fn slowest(&self) -> Option<Duration> {
        self.costs.iter().filter(|cost| cost.mark != Mark::Failed).map(|cost| cost.time).max()
    }

    pub fn rows(&self, plan: &[Step]) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for (&Step { stage, .. }, cost) in plan.iter().zip(&self.costs) {
            let empty = Row { stage, passed: 0, failed: 0, unjudged: 0, time: Duration::ZERO, memory: 0 };
            let at = rows.iter().position(|row| row.stage == stage).unwrap_or(rows.len());
            rows.resize(rows.len().max(at + 1), empty);
            let row = &mut rows[at];
            match cost.mark {
                Mark::Passed => row.passed += 1,
                Mark::Failed => row.failed += 1,
                Mark::Unjudged => row.unjudged += 1,
            }
            (row.time, row.memory) = (row.time.max(cost.time), row.memory.max(cost.memory));
        }
        rows
    }
}
