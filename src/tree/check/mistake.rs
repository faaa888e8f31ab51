//! Finds the decision at which a real inorder loses to the best one.

use super::choice::{Choice, Through};
use crate::finding::TreeFinding;
use crate::tree::rooting::{Index, Rooting};
use crate::tree::{Decision, Hanging, Id, Solution, Tree};

/// Where a real inorder first leaves the best one.
pub struct Mistake {
    pub rank: usize,
    pub best: Id,
    pub yours: Id,
    /// The node whose decision was wrong: its right choice writes `best` at `rank`, and yours cannot.
    pub node: Id,
    /// The index in the climb of that node, or of the one it hangs under. `None` for a wrong start.
    pub climb_index: Option<usize>,
    choice: Choice,
}

impl Mistake {
    /// Where the order loses, and then why.
    pub(super) fn findings(&self, tree: &Tree) -> Vec<TreeFinding> {
        let &Self { rank, best, yours, node, .. } = self;
        let (rule, hints) = self.choice.findings(tree, node, yours);
        let loss = TreeFinding::LosesAtRank { rank: rank as u32 + 1, yours, best };
        let tie = self.choice.earlier_tie(node);
        [Some(loss), tie, Some(rule)].into_iter().chain(hints).flatten().collect()
    }

    /// The node of an earlier tie, if stopping there gives this order too. That is the earliest wrong decision.
    pub fn earlier_tie(&self) -> Option<Id> {
        self.choice.tie()
    }
}

/// Both orders agree before `rank`, so they part at the top of the smallest branch that holds both next ids.
pub fn mistake(solution: &Solution, rank: usize, hanging: &Hanging) -> Mistake {
    let (best, yours) = (solution.inorder[rank], hanging.inorder[rank]);
    if rank == 0 {
        return Mistake { rank, best, yours, node: best, climb_index: None, choice: Choice::Start };
    }
    let rooting = &solution.tree.from_start;
    let branch = |index: Index| solution.branches[index as usize];
    let through = |index: Index| Through { top: rooting[index].id, first: branch(index).first };
    let (way_down, [towards_best, towards_yours]) = meeting_point(rooting, [best, yours]);
    let fork = way_down[way_down.len() - 1];
    let on_climb = way_down.iter().zip(&solution.climb).take_while(|&(&index, &id)| rooting[index].id == id);
    let fork_step = on_climb.clone().count() - 1;
    // The last node of the climb that both orders have written.
    let step = on_climb.filter(|&(&index, _)| (branch(index).rank as usize) < rank).count() - 1;
    let climber = way_down[step];

    let blame = |index: Index, step, choice| Mistake {
        rank,
        best,
        yours,
        node: rooting[index].id,
        climb_index: Some(step),
        choice,
    };
    if towards_best != 0 && towards_yours != 0 {
        let decoy = rooting.members(towards_yours).min().filter(|&id| id < best);
        let (best, yours) = (through(towards_best), through(towards_yours));
        return blame(fork, step, Choice::Order { best, yours, decoy, on_climb: fork == climber });
    }
    let (next, child) = (through(fork), through(towards_best.max(towards_yours)));
    // The climb's own decision is in question only when the orders part at its last unused neighbour.
    match (rooting[climber].children == [fork, 0]).then(|| solution.decisions[step]) {
        Some(Decision::Stop) => {
            let may_have_stopped = is_plain_path_above(solution.tree, hanging, rank);
            blame(climber, step, Choice::Stop { next, may_have_stopped })
        }
        Some(Decision::Climb) => {
            let tie = (solution.ties_before(step) > 0).then(|| solution.climb[step - 1]);
            blame(climber, step, Choice::Climb { next, tie })
        }
        // Stopping can write the same id as climbing, so what loses this rank is the side.
        Some(Decision::Tie) => {
            let tie = Some(solution.climb[step]).filter(|root| !solution.optimal_roots().contains(root));
            blame(fork, fork_step, Choice::OnlyChild { child, tie })
        }
        _ => blame(fork, step, Choice::OnlyChild { child, tie: None }),
    }
}

/// Whether the climb of `hanging` has no fork from `rank` on. Such a stretch reads the same when it hangs
/// to the right.
fn is_plain_path_above(tree: &Tree, hanging: &Hanging, rank: usize) -> bool {
    let above = hanging.left_spine().into_iter().map(|rank| rank as usize).filter(|&other| other >= rank);
    above.map(|rank| hanging.inorder[rank]).all(|node| tree.degree(node) <= 2)
}

/// The way from the start down to the lowest common ancestor of two nodes, and that ancestor's
/// child towards each (0 when it is that node).
fn meeting_point(rooting: &Rooting, nodes: [Id; 2]) -> (Vec<Index>, [Index; 2]) {
    let [mut a, mut b] = nodes.map(|node| rooting.way_up(rooting.index_of(node)));
    let mut way_down = Vec::new();
    while let Some(shared) = a.pop_if(|top| b.last() == Some(top)) {
        b.pop();
        way_down.push(shared);
    }
    (way_down, [a, b].map(|way| way.last().copied().unwrap_or(0)))
}
