//! What explains a verdict on the tree problem.

/// What a check finds in an order of the nodes. A branch is named by `top`, its node nearest to the one
/// being decided, and `first` is the lowest id that it can start with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum TreeFinding {
    SmallestInorder,

    IdOutOfRange { id: u32, rank: u32, nodes: u32 },
    IdRepeated { id: u32, rank: u32, later_rank: u32 },
    IdRepeatedAndMissing { id: u32, rank: u32, later_rank: u32, missing: u32 },
    IdMissing { id: u32, given: u32, nodes: u32 },

    ImpossibleOrder,
    CannotStart { node: u32 },
    SplitBranch { start: u32, from: u32, top: u32, before: u32, after: u32, intruder: u32 },
    SameSide { start: u32, early: u32, late: u32, child: u32, other_child: u32, node: u32 },
    LateParent { node: u32, parent: u32, found: u32 },

    LosesAtRank { rank: u32, yours: u32, best: u32 },
    LowestStart { best: u32 },
    StartNeedNotBeLeaf { best: u32 },
    LowerBranchHangsRight { node: u32, best_top: u32, best_first: u32, your_top: u32, your_first: u32 },
    LowerBranchGoesLeft { node: u32, best_top: u32, best_first: u32, your_top: u32, your_first: u32 },
    DegreeThreeDecoy { decoy: u32 },
    JudgeByFirst { top: u32, first: u32 },
    MustStop { node: u32, top: u32, first: u32 },
    StoppedWithChildOnRight { top: u32, first: u32 },
    MustClimb { node: u32, top: u32, first: u32 },
    StoppingAtTieGivesYours { root: u32, next: u32 },
    OnlyChildGoesLeft { node: u32, top: u32, first: u32 },
    OnlyChildGoesRight { node: u32, top: u32, first: u32 },
    StoppingAtTieLoses { root: u32, next: u32 },
}
