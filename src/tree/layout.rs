//! A hanging as a picture needs it: every table is indexed by rank, and refers to nodes by rank.

use super::{Hanging, NO_RANK, Tree};

pub struct Layout {
    pub left: Vec<i32>,
    pub right: Vec<i32>,
    pub depth: Vec<i32>,
    /// The lowest rank in each node's subtree.
    pub span_start: Vec<i32>,
    /// The highest rank in each node's subtree.
    pub span_end: Vec<i32>,
    /// 1 where the sides differ from the input line, read as "first listed child on the left".
    pub swapped: Vec<u8>,
}

impl Layout {
    pub fn new(tree: &Tree, hanging: &Hanging) -> Self {
        let nodes = hanging.inorder.len();

        let (mut left, mut right) = (vec![NO_RANK; nodes], vec![NO_RANK; nodes]);
        for (rank, &above) in (0..).zip(&hanging.parents).filter(|&(_, &above)| above != NO_RANK) {
            let side = if rank < above { &mut left } else { &mut right };
            side[above as usize] = rank;
        }
        let span_start = outermost(&left, 0..nodes);
        let span_end = outermost(&right, (0..nodes).rev());
        let depth = depths(&span_start, &span_end);

        let id_at = |rank: i32| hanging.inorder.get(rank as usize).copied().unwrap_or(0);
        let is_swapped = |rank: usize| {
            let [listed_first, _] = tree.onward(hanging.inorder[rank], id_at(hanging.parents[rank]));
            u8::from(listed_first != id_at(left[rank]))
        };
        let swapped = (0..nodes).map(is_swapped).collect();
        Self { left, right, depth, span_start, span_end, swapped }
    }
}

/// Follows one side down from every node. `ranks` must reach that side's child before its parent.
fn outermost(side: &[i32], ranks: impl Iterator<Item = usize>) -> Vec<i32> {
    let mut ends = vec![0; side.len()];
    for rank in ranks {
        ends[rank] = if side[rank] == NO_RANK { rank as i32 } else { ends[side[rank] as usize] };
    }
    ends
}

/// A node's depth is the number of subtrees that span its rank, its own aside.
fn depths(span_start: &[i32], span_end: &[i32]) -> Vec<i32> {
    let mut changes = vec![0; span_start.len() + 1];
    for (&start, &end) in span_start.iter().zip(span_end) {
        changes[start as usize] += 1;
        changes[end as usize + 1] -= 1;
    }
    changes.pop();
    let mut depth = -1;
    for change in &mut changes {
        depth += *change;
        *change = depth;
    }
    changes
}
