//! What explains a verdict on the vote problem.

/// What a check finds in the lines of winners. Of two logos, `winner` wins its case, and `yours` does not.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum VoteFinding {
    RightWinners,

    LineCount { lines: u32, cases: u32 },
    LineCountAfterRightLines { lines: u32, cases: u32, last_right_case: u32 },
    MissingLine { case: u32, winners: IdList },
    ExtraLine { yours: IdList },
    WrongLine { case: u32, winners: IdList, yours: IdList },
    ListsDiffer { position: u32 },

    WinnerRepeated { logo: u32 },
    LogoWithoutVotes { logo: u32 },
    MissingWinner { logo: u32, score: u32 },
    SortedAsText,
    NotAscending,
    LowerScore { winner: u32, yours: u32, winner_score: u32, your_score: u32 },
    LowerScoreDespiteFirsts { winner: u32, yours: u32, winner_score: u32, your_score: u32 },
    FewerFirsts { winner: u32, yours: u32, score: u32, winner_firsts: u32, your_firsts: u32 },
    FewerSeconds { winner: u32, yours: u32, score: u32, firsts: u32, winner_seconds: u32, your_seconds: u32 },
    MayKeepState,
}

/// A stretch of a list of ids, short enough to show.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct IdList {
    pub ids: Vec<u32>,
    pub has_more_before: bool,
    pub has_more_after: bool,
}

impl IdList {
    pub(crate) const LONGEST: usize = 12;

    /// `ids` without the first `hidden`, and cut short when there are many.
    pub(crate) fn new(ids: &[u32], hidden: usize) -> Self {
        Self {
            ids: ids.iter().copied().skip(hidden).take(Self::LONGEST).collect(),
            has_more_before: hidden > 0,
            has_more_after: ids.len() > hidden + Self::LONGEST,
        }
    }
}
