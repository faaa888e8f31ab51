//! The two passes that build a hanging: measure branches upwards, then rank nodes downwards.

use std::hint::select_unpredictable as select;

use crate::tree::Id;
use crate::tree::rooting::{Index, Node, Rooting};

/// A node and everything below it.
#[derive(Clone, Copy)]
pub struct Branch {
    /// The lowest id that the branch's inorder can start with.
    pub first: Id,
    size: u32,
    /// Where the branch starts, until the downward pass reaches it; then its top node's rank.
    pub rank: u32,
}

/// The order in which a node and its two branches, present or not, are read.
pub struct Reading {
    /// Which of the node's `children` is read first: 0 or 1.
    pub leader: usize,
    /// On the climb a node comes before both, and the second is really its parent. Elsewhere it stands between.
    pub node_first: bool,
}

/// Every node's branch, by its index in `rooting`.
pub fn measure(rooting: &Rooting) -> Vec<Branch> {
    let mut branches = Vec::with_capacity(rooting.nodes.len());
    branches.push(Branch { first: Id::MAX, size: 0, rank: 0 });
    for (_, node) in rooting.upwards() {
        let [a, b] = node.children.map(|child| branches[child as usize]);
        // A node with two children never comes first, since one of them is on its left.
        let rival = select(node.children[1] == 0, node.id, b.first);
        branches.push(Branch { first: a.first.min(rival), size: a.size + b.size + 1, rank: 0 });
    }
    branches
}

/// Which child goes left in the smallest inorder of a branch: the one that gives it its `first`.
pub fn best_left(index: Index, node: &Node, branches: &[Branch]) -> usize {
    usize::from(branches[node.children[0] as usize].first != branches[index as usize].first)
}

/// Ranks every node, parents first, as `reading` says. Returns the inorder.
pub fn place(
    rooting: &Rooting,
    branches: &mut [Branch],
    mut reading: impl FnMut(Index, &Node, &[Branch]) -> Reading,
) -> Vec<Id> {
    // No store's address here depends on a cache miss, or the loads after it would have to wait.
    for (index, node) in rooting.upwards().rev() {
        let Reading { leader, node_first } = reading(index, node, branches);
        let [a, b] = node.children.map(|child| child as usize);
        let start = branches[index as usize].rank;
        let leader_size = select(leader == 0, branches[a].size, branches[b].size);
        let (early, late) = (start + u32::from(node_first), start + leader_size + 1);
        branches[a].rank = select(leader == 0, early, late);
        branches[b].rank = select(leader == 0, late, early);
        branches[index as usize].rank = if node_first { start } else { start + leader_size };
    }
    let mut inorder = vec![0; rooting.nodes.len() - 1];
    for (node, branch) in rooting.nodes.iter().zip(&*branches).skip(1) {
        inorder[branch.rank as usize] = node.id;
    }
    inorder
}
