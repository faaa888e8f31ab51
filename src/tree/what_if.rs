//! Hangings other than the best: another root, flipped nodes, or the sides as the input lists them.

use super::branch::{self, Reading};
use super::{Hanging, Id, Tree};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WhatIf {
    pub root: Id,
    /// Start from the sides as listed, and not from the best sides for this root.
    pub as_listed: bool,
    /// Nodes whose children then change sides.
    pub flips: Vec<Id>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadWhatIf {
    #[error("This tree has no node {0}.")]
    NoSuchNode(Id),
    #[error("Node {0} cannot be the root: its three neighbours would all be its children.")]
    DegreeThree(Id),
}

impl WhatIf {
    /// Builds the hanging in O(n) time.
    pub fn hang(&self, tree: &Tree) -> Result<Hanging, BadWhatIf> {
        let ids = 1..=tree.nodes();
        if let Some(&id) = self.flips.iter().chain([&self.root]).find(|id| !ids.contains(id)) {
            return Err(BadWhatIf::NoSuchNode(id));
        }
        if tree.degree(self.root) == 3 {
            return Err(BadWhatIf::DegreeThree(self.root));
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
