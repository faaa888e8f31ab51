//! The kinds of wrong choice, with the rule that each breaks and the likely reasons for it.

use crate::finding::TreeFinding;
use crate::tree::{Id, Tree};

/// A neighbour, and the lowest id that its branch can start with.
#[derive(Clone, Copy)]
pub struct Through {
    pub top: Id,
    pub first: Id,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Start,
    /// Which of two branches is read first. `decoy` is a low id of degree 3 in the one that you chose.
    Order {
        best: Through,
        yours: Through,
        decoy: Option<Id>,
        on_climb: bool,
    },
    /// The last neighbour should hang on the right, and you wrote it next.
    Stop {
        next: Through,
        /// Whether a hanging that does stop here gives your order too.
        may_have_stopped: bool,
    },
    /// The last neighbour should be the parent, and you hung it. Stopping at `tie` gives your order too.
    Climb {
        next: Through,
        tie: Option<Id>,
    },
    /// Which side an only child takes. You also stopped at `tie`, which no choice of sides can make up for.
    OnlyChild {
        child: Through,
        tie: Option<Id>,
    },
}

impl Choice {
    pub fn tie(self) -> Option<Id> {
        match self {
            Self::Climb { tie, .. } | Self::OnlyChild { tie, .. } => tie,
            _ => None,
        }
    }

    pub fn earlier_tie(self, next: Id) -> Option<TreeFinding> {
        self.tie().map(|root| match self {
            Self::Climb { .. } => TreeFinding::StoppingAtTieGivesYours { root, next },
            _ => TreeFinding::StoppingAtTieLoses { root, next },
        })
    }

    /// The rule broken at `node`, where the answer went on with `written`, and the hints that apply.
    pub fn findings(self, tree: &Tree, node: Id, written: Id) -> (TreeFinding, [Option<TreeFinding>; 2]) {
        use TreeFinding::*;
        match self {
            Self::Start => {
                let chose_a_leaf = tree.degree(node) == 2 && tree.degree(written) == 1;
                (
                    LowestStart { best: node },
                    [chose_a_leaf.then_some(StartNeedNotBeLeaf { best: node }), None],
                )
            }
            Self::Order { best, yours, decoy, on_climb } => {
                let (best_top, best_first, your_top, your_first) =
                    (best.top, best.first, yours.top, yours.first);
                let rule = if on_climb {
                    LowerBranchHangsRight { node, best_top, best_first, your_top, your_first }
                } else {
                    LowerBranchGoesLeft { node, best_top, best_first, your_top, your_first }
                };
                let ids_mislead = your_top < best_top && decoy != Some(your_top);
                let by_first = ids_mislead.then_some(JudgeByFirst { top: best_top, first: best_first });
                (rule, [decoy.map(|decoy| DegreeThreeDecoy { decoy }), by_first])
            }
            Self::Stop { next: Through { top, first }, may_have_stopped } => {
                let stopped = may_have_stopped.then_some(StoppedWithChildOnRight { top, first });
                let first_lies_deep = tree.neighbours(top).all(|neighbour| neighbour != first);
                (
                    MustStop { node, top, first },
                    [stopped, first_lies_deep.then_some(JudgeByFirst { top, first })],
                )
            }
            Self::Climb { next: Through { top, first }, .. } => (MustClimb { node, top, first }, [None; 2]),
            Self::OnlyChild { child: Through { top, first }, .. } => {
                let rule = if first < node {
                    OnlyChildGoesLeft { node, top, first }
                } else {
                    OnlyChildGoesRight { node, top, first }
                };
                let ids_mislead = (top < node) != (first < node);
                (rule, [ids_mislead.then_some(JudgeByFirst { top, first }), None])
            }
        }
    }
}
