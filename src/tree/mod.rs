//! The tree problem: hang a tree so that its inorder is smallest.

mod check;
mod edit;
mod generate;
mod hanging;
mod read;
mod rooting;
mod solve;

pub use check::{Check, Evidence, Mistake, Witness, check, check_output};
pub use generate::{Arrangement, Draft, JudgeTest, Shape, all_trees, check_size, generate};
pub use hanging::{Hanging, NO_RANK, first_difference};
pub(crate) use read::read;
pub use read::{EdgeList, place_of_node};
pub use solve::{Decision, Loss, Runner, Solution, WhatIf, best_starting_with, solve};

pub use crate::finding::{BadEdit, BadWhatIf};

use std::hint::select_unpredictable as select;

use crate::Note;
use rooting::{Line, Rooting};

/// A node's id, from 1. Tables indexed by id leave slot 0 unused, and 0 means "no node".
pub type Id = u32;

/// A node's input line: its neighbours in the order listed, padded with zeros.
pub type Neighbours = [Id; 3];

/// A valid tree. There is no other kind, so nothing that takes one can fail on its shape.
pub struct Tree {
    lines: Vec<Line>,
    /// The tree as seen from the lowest id of degree at most 2.
    from_start: Rooting,
    pub notes: Vec<Note>,
}

impl Tree {
    pub fn nodes(&self) -> u32 {
        self.lines.len() as u32 - 1
    }

    /// The neighbours of `node`, in the order listed.
    pub fn neighbours(&self, node: Id) -> impl Iterator<Item = Id> + use<> {
        self.lines[node as usize].neighbours.into_iter().filter(|&id| id != 0)
    }

    pub fn degree(&self, node: Id) -> usize {
        self.neighbours(node).count()
    }

    /// The first neighbour that `node` lists other than `from`, or 0.
    fn first_onward(&self, node: Id, from: Id) -> Id {
        let [a, b, _] = self.lines[node as usize].neighbours;
        select(a == from, b, a)
    }

    /// `root` has degree at most 2.
    fn rooted_at(&self, root: Id) -> Rooting {
        let mut lines: Vec<Line> = self.lines.iter().map(|line| Line::new(line.neighbours)).collect();
        Rooting::peel(&mut lines, root).expect("a tree peels down to any legal root")
    }
}

/// The best hanging of a tree.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MinInorder {
    /// Where the climb ends.
    pub root: Id,
    /// Every root that can give this inorder, ascending.
    pub optimal_roots: Vec<Id>,
    pub inorder: Vec<Id>,
    /// Each node's left child, by id; 0 is no child.
    pub left: Vec<Id>,
    /// Each node's right child, by id; 0 is no child.
    pub right: Vec<Id>,
    /// The nodes from the start to the root.
    pub climb: Vec<Id>,
    /// What was decided at each node of the climb.
    pub decisions: Vec<Decision>,
    pub notes: Vec<Note>,
}

impl From<Tree> for MinInorder {
    fn from(tree: Tree) -> Self {
        let solution = solve(&tree);
        let optimal_roots = solution.optimal_roots();
        let (root, [left, right]) = (solution.root(), solution.children());
        let Solution { inorder, climb, decisions, .. } = solution;
        Self { root, optimal_roots, inorder, left, right, climb, decisions, notes: tree.notes }
    }
}
