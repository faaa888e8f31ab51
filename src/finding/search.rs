//! What a search says of a program.

/// How it failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(all(target_arch = "wasm32", feature = "search"), derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(all(target_arch = "wasm32", feature = "search"), serde(tag = "kind", rename_all = "camelCase"))]
pub enum Symptom {
    Rejected,
    /// The numbers are right.
    Presentation,
    Empty,
    IgnoresInput,
    Crash,
    Slow,
    /// It had to be stopped on a small input.
    Endless,
    Flood,
    Memory,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(all(target_arch = "wasm32", feature = "search"), derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(all(target_arch = "wasm32", feature = "search"), serde(tag = "kind", rename_all = "camelCase"))]
pub enum SearchFinding {
    FailsOnTree { nodes: u32 },
    FailsOnVote { ballots: u32 },
    Minimal,
    ComesAndGoes,
    Growth { shape: &'static str, factor: f64 },
    GrowthInHardOrder { factor: f64 },
    NotTheJudges,
    BeyondTheJudge,
}
