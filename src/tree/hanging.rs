//! A root plus a side for every child.

use super::Id;
use super::rooting::{Index, Rooting};

/// No parent, or no child.
pub const NO_RANK: i32 = -1;

/// The sides are not stored: a child is on the left when its rank is below its parent's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hanging {
    pub root: Id,
    pub inorder: Vec<Id>,
    /// By rank: the rank of each node's parent.
    pub parents: Vec<i32>,
}

impl Hanging {
    /// Takes the edges of `rooting`, and turns those on the way to `root` around.
    pub(super) fn new(rooting: &Rooting, root: Id, inorder: Vec<Id>, rank: impl Fn(Index) -> u32) -> Self {
        let mut parents = vec![NO_RANK; inorder.len()];
        let mut root_rank = NO_RANK;
        for (index, node) in rooting.upwards() {
            for child in node.children.into_iter().filter(|&child| child != 0) {
                parents[rank(child) as usize] = rank(index) as i32;
            }
            if node.id == root {
                root_rank = rank(index) as i32;
            }
        }
        let (mut above, mut turning) = (NO_RANK, root_rank);
        while turning != NO_RANK {
            (above, turning) = (turning, std::mem::replace(&mut parents[turning as usize], above));
        }
        Self { root, inorder, parents }
    }

    /// The ranks from the first node up to the root. In the best hanging, this is the climb.
    pub fn left_spine(&self) -> Vec<i32> {
        let above = |&rank: &i32| Some(self.parents[rank as usize]).filter(|&parent| parent != NO_RANK);
        std::iter::successors(Some(0), above).collect()
    }

    /// The left and the right child of each node, by id; 0 is no child.
    pub fn children(&self) -> [Vec<Id>; 2] {
        let mut children = [(); 2].map(|()| vec![0; self.inorder.len() + 1]);
        for (rank, &parent) in (0..).zip(&self.parents).filter(|&(_, &parent)| parent != NO_RANK) {
            children[usize::from(rank > parent)][self.inorder[parent as usize] as usize] =
                self.inorder[rank as usize];
        }
        children
    }
}

/// The first rank at which two orders of the same nodes differ.
pub fn first_difference(a: &[Id], b: &[Id]) -> Option<usize> {
    a.iter().zip(b).position(|(a, b)| a != b)
}
