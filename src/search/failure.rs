//! Decides whether a run failed, and how.

use super::{Draft, Ending, Growth, LARGE_INPUT, Limits, Rejection, Run};
use crate::Verdict;
use crate::finding::{SearchFinding, Symptom};

pub enum Fault {
    Rejected(Rejection),
    Crash,
    TooSlow,
    Asleep,
    Flood,
    TooMuchMemory,
}

impl Fault {
    /// A wrong output comes before what it cost, so that slowness never hides it.
    pub(super) fn find<T>(input: &Draft, run: &Run<T>, limits: &Limits) -> Option<Self> {
        let is_too_big = run.memory > limits.memory;
        match run.ending {
            Ending::Unjudged => None,
            Ending::Flooded => Some(Self::Flood),
            Ending::Finished => (input.reject(&run.output).map(Self::Rejected))
                .or(is_too_big.then_some(Self::TooMuchMemory))
                .or((run.time > limits.too_slow).then_some(Self::TooSlow)),
            Ending::OutOfMemory => Some(Self::TooMuchMemory),
            _ if is_too_big => Some(Self::TooMuchMemory),
            Ending::Crashed => Some(Self::Crash),
            Ending::Stopped => Some(Self::TooSlow),
            Ending::Asleep => Some(Self::Asleep),
        }
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    pub(super) fn is_over_a_limit(&self) -> bool {
        matches!(self, Self::TooSlow | Self::TooMuchMemory)
    }

    pub(super) fn wrong_case(&self) -> Option<usize> {
        if let Self::Rejected(rejection) = self { rejection.case } else { None }
    }
}

pub struct Failure<T> {
    pub input: Draft,
    pub fault: Fault,
    pub run: Run<T>,
    /// No single node or vote can be taken out.
    pub is_minimal: bool,
    /// The same input passed when it was run again.
    pub comes_and_goes: bool,
    /// The program does not read its input at all, which explains the fault.
    pub ignores_input: bool,
    /// For a tree that was too slow.
    pub growth: Option<Growth>,
    /// The plan's input that this is, or was cut from.
    pub(super) step: usize,
}

impl<T> Failure<T> {
    pub fn symptom(&self) -> Symptom {
        match &self.fault {
            Fault::Rejected(_) if self.ignores_input => Symptom::IgnoresInput,
            Fault::Rejected(_) if self.run.output.trim_ascii().is_empty() => Symptom::Empty,
            Fault::Rejected(why) if why.report.verdict == Verdict::Presentation => Symptom::Presentation,
            Fault::Rejected(_) => Symptom::Rejected,
            Fault::Crash => Symptom::Crash,
            Fault::TooSlow if self.is_from_size() || self.run.ending == Ending::Finished => Symptom::Slow,
            Fault::TooSlow | Fault::Asleep => Symptom::Endless,
            Fault::Flood => Symptom::Flood,
            Fault::TooMuchMemory => Symptom::Memory,
        }
    }

    /// What there is to say of the failing input.
    pub fn summary(&self) -> Vec<SearchFinding> {
        let size = self.input.size() as u32;
        let fails = match self.input {
            Draft::Tree(_) => SearchFinding::FailsOnTree { nodes: size },
            Draft::Vote(_) => SearchFinding::FailsOnVote { ballots: size },
        };
        [fails].into_iter().chain(self.is_minimal.then_some(SearchFinding::Minimal)).collect()
    }

    /// What else bears on it.
    pub fn clues(&self) -> Vec<SearchFinding> {
        let growth = self.growth.as_ref().and_then(Growth::finding);
        let comes_and_goes = self.comes_and_goes.then_some(SearchFinding::ComesAndGoes);
        let beyond = (!self.input.is_legal()).then_some(SearchFinding::BeyondTheJudge);
        [beyond, growth, comes_and_goes].into_iter().flatten().collect()
    }

    /// A large input is only over a limit.
    pub fn is_from_size(&self) -> bool {
        self.fault.is_over_a_limit() && self.input.parts() > LARGE_INPUT
    }
}
