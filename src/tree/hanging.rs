//! A root plus a side for every child.

use super::rooting::{Index, Rooting};
use super::{Id, Tree};

/// The root's parent.
pub const NO_RANK: i32 = -1;

/// Its tables are by rank. The order and the depths fix the whole shape.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hanging {
    pub root: Id,
    pub inorder: Vec<Id>,
    pub depths: Vec<i32>,
    /// 1 where the sides differ from the input line, read as "first listed child on the left".
    pub swapped: Vec<u8>,
}

impl Hanging {
    /// Whether the same order comes from hanging the root to the right of its left child.
    pub fn has_lower_root(&self) -> bool {
        self.left_spine().iter().any(|&rank| self.inorder.get(rank as usize + 1) == Some(&self.root))
    }

    /// Takes the edges of `rooting`, and turns around those of the climb from its root to `root`.
    pub(super) fn new(
        tree: &Tree,
        rooting: &Rooting,
        root: Id,
        inorder: Vec<Id>,
        rank: impl Fn(Index) -> u32,
    ) -> Self {
        let (mut depths, mut swapped) = (vec![0; inorder.len()], vec![0; inorder.len()]);
        let (mut climber, mut height) = (rooting.root(), 0);
        for (index, node) in rooting.upwards().rev() {
            let (own, [a, b]) = (rank(index) as usize, node.children);
            for child in [a, b].into_iter().filter(|&child| child != 0) {
                depths[rank(child) as usize] = depths[own] + 1;
            }
            let mut listed_first = a;
            if index == climber {
                climber = if node.id == root {
                    0
                } else if b != 0 && rank(b) > rank(a) {
                    b
                } else {
                    a
                };
                if climber != 0 {
                    // It was counted as a child, but is the parent.
                    depths[rank(climber) as usize] -= 2;
                    height += 1;
                }
                // Where the climb came from is a child too, and always on the left.
                let id = tree.first_onward(node.id, rooting[climber].id);
                listed_first = [a, b].into_iter().find(|&child| rooting[child].id == id).unwrap_or(0);
            }
            swapped[own] = u8::from((listed_first != 0) & (rank(listed_first) as usize > own));
        }
        for depth in &mut depths {
            *depth += height;
        }
        Self { root, inorder, depths, swapped }
    }

    /// The ranks from the first node up to the root. In the best hanging, this is the climb.
    pub fn left_spine(&self) -> Vec<i32> {
        let mut spine = Vec::new();
        for (rank, &depth) in (0..).zip(&self.depths) {
            if depth == self.depths[0] - spine.len() as i32 {
                spine.push(rank);
            }
        }
        spine
    }

    /// By rank: the rank of each node's parent.
    pub fn parents(&self) -> Vec<i32> {
        let mut parents = vec![NO_RANK; self.depths.len()];
        let mut open: Vec<usize> = Vec::new();
        for (rank, &depth) in self.depths.iter().enumerate() {
            while let Some(below) = open.pop_if(|&mut last| self.depths[last] > depth) {
                if self.depths[below] == depth + 1 {
                    parents[below] = rank as i32;
                }
            }
            parents[rank] = open.last().map_or(NO_RANK, |&above| above as i32);
            open.push(rank);
        }
        parents
    }
}

/// The first rank at which two orders of the same nodes differ.
pub fn first_difference(a: &[Id], b: &[Id]) -> Option<usize> {
    a.iter().zip(b).position(|(a, b)| a != b)
}
