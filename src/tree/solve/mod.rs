//! The solver: a greedy climb from the first node of the answer to the root.

mod branch;
mod race;
mod what_if;

pub use race::{Loss, Runner};
pub use what_if::WhatIf;

use std::cmp::Ordering;

use super::rooting::{Index, Rooting};
use super::{Hanging, Id, Tree};
use branch::{Branch, Reading};

/// What the climb does at a node, given the neighbours it has not used yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[repr(u8)]
pub enum Decision {
    /// Two: hang the one with the lower `first` on the right, and climb to the other.
    Fork,
    /// One, `v`, with `first(v) > v`: climb to it.
    Climb,
    /// One, `v`, with `first(v) = v`: climb to it, which keeps every choice open.
    Tie,
    /// One, `v`, with `first(v) < v`: hang it on the right, and this node is the root.
    Stop,
    /// None: this node is the root.
    End,
}

pub struct Solution<'a> {
    pub inorder: Vec<Id>,
    /// The nodes from the start to the root.
    pub climb: Vec<Id>,
    /// What was decided at each node of the climb.
    pub decisions: Vec<Decision>,
    pub(super) tree: &'a Tree,
    pub(super) branches: Vec<Branch>,
}

/// Finds the smallest inorder in O(n) time.
///
/// Why greed is safe: ids are distinct, so two choices that write different ids next are settled by
/// those ids alone. The one choice that writes the same id either way is a [`Decision::Tie`], and
/// there climbing can still give all that stopping could. The full proof is in `docs/algorithm.md`.
pub fn solve(tree: &Tree) -> Solution<'_> {
    climb_from(tree, &tree.from_start)
}

/// The smallest inorder that starts with `start`, if any does.
pub fn best_starting_with(tree: &Tree, start: Id) -> Option<Vec<Id>> {
    let can_start = (1..=tree.nodes()).contains(&start) && tree.degree(start) < 3;
    can_start.then(|| climb_from(tree, &tree.rooted_at(start)).inorder)
}

fn climb_from<'a>(tree: &'a Tree, rooting: &Rooting) -> Solution<'a> {
    let mut branches = branch::measure(rooting);
    let (mut climb, mut decisions) = (Vec::new(), Vec::new());
    let mut climber = rooting.root();
    let inorder = branch::place(rooting, &mut branches, |index, node, branches| {
        if index != climber {
            return Reading { leader: branch::best_left(index, node, branches), node_first: false };
        }
        let (decision, hung) = decide(node.children, rooting, branches);
        climb.push(node.id);
        decisions.push(decision);
        climber = node.children[1 - hung];
        Reading { leader: hung, node_first: true }
    });
    Solution { inorder, climb, decisions, tree, branches }
}

/// The decision among the unused neighbours, and which of the two slots hangs on the right.
/// The climb goes on to the other, and ends when that is empty.
fn decide(unused: [Index; 2], rooting: &Rooting, branches: &[Branch]) -> (Decision, usize) {
    let first = |index: Index| branches[index as usize].first;
    match unused {
        [0, _] => (Decision::End, 0),
        [only, 0] => match first(only).cmp(&rooting[only].id) {
            Ordering::Less => (Decision::Stop, 0),
            Ordering::Equal => (Decision::Tie, 1),
            Ordering::Greater => (Decision::Climb, 1),
        },
        [a, b] => (Decision::Fork, usize::from(first(b) < first(a))),
    }
}

impl Solution<'_> {
    pub fn root(&self) -> Id {
        self.climb[self.climb.len() - 1]
    }

    /// Every root that gives this inorder, ascending: the climb may also stop at any of its closing ties.
    pub fn optimal_roots(&self) -> Vec<Id> {
        let last = self.climb.len() - 1;
        let earliest = last - self.ties_before(last);
        // A tie climbs to the lowest id that can start the rest, so only the earliest root can be out of order.
        let (root, mut roots) = (self.climb[earliest], self.climb[earliest + 1..].to_vec());
        roots.insert(roots.partition_point(|&other| other < root), root);
        roots
    }

    /// How many ties in a row lead up to the given index of the climb.
    pub(super) fn ties_before(&self, index: usize) -> usize {
        self.decisions[..index].iter().rev().take_while(|&&decision| decision == Decision::Tie).count()
    }

    /// By rank: the lowest id that each node's branch can start with, looking away from the start.
    pub fn firsts(&self) -> Vec<Id> {
        let mut firsts = vec![0; self.inorder.len()];
        for branch in &self.branches[1..] {
            firsts[branch.rank as usize] = branch.first;
        }
        firsts
    }

    /// The left and the right child of each node, by id; 0 is no child.
    pub fn children(&self) -> [Vec<Id>; 2] {
        let rooting = &self.tree.from_start;
        let rank = |index: Index| self.branches[index as usize].rank;
        let mut children = [(); 2].map(|()| vec![0; self.inorder.len() + 1]);
        let mut climb = self.climb.iter().peekable();
        for (index, node) in rooting.upwards().rev() {
            let is_on_climb = climb.next_if_eq(&&node.id).is_some();
            for child in node.children.into_iter().filter(|&child| child != 0) {
                let id = rooting[child].id;
                if is_on_climb && climb.peek() == Some(&&id) {
                    children[0][id as usize] = node.id;
                } else {
                    children[usize::from(rank(child) > rank(index))][node.id as usize] = id;
                }
            }
        }
        children
    }

    pub fn hanging(&self) -> Hanging {
        let rank = |index: Index| self.branches[index as usize].rank;
        Hanging::new(self.tree, &self.tree.from_start, self.root(), self.inorder.clone(), rank)
    }
}
