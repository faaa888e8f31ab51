//! Hangings other than the best: another root, flipped nodes, or the sides as the input lists them.

use super::branch::{self, Reading};
use crate::finding::BadWhatIf;
use crate::tree::{Hanging, Id, Tree};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WhatIf {
    pub root: Id,
    /// Start from the sides as listed, and not from the best sides for this root.
    pub as_listed: bool,
    /// Nodes whose children then change sides.
    pub flips: Vec<Id>,
}

impl WhatIf {
    /// Builds the hanging in O(n) time.
    pub fn hang(&self, tree: &Tree) -> Result<Hanging, BadWhatIf> {
        let ids = 1..=tree.nodes();
        if let Some(&node) = self.flips.iter().chain([&self.root]).find(|id| !ids.contains(id)) {
            return Err(BadWhatIf::UnknownNode { node });
        }
        if tree.degree(self.root) == 3 {
            return Err(BadWhatIf::RootOfDegreeThree { node: self.root });
        }
        let mut flipped = vec![false; tree.nodes() as usize + 1];
        for &node in &self.flips {
            flipped[node as usize] = true;
        }

        let rooting = tree.rooted_at(self.root);
        let mut branches = branch::measure(&rooting);
        let inorder = branch::place(&rooting, &mut branches, |index, node, branches| {
            let starts_left = if self.as_listed { 0 } else { branch::best_left(index, node, branches) };
            Reading { leader: starts_left ^ usize::from(flipped[node.id as usize]), node_first: false }
        });
        Ok(Hanging::new(tree, &rooting, self.root, inorder, |index| branches[index as usize].rank))
    }
}
