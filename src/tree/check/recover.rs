//! Finds a hanging whose inorder is a given order of the nodes, or shows that there is none.
//!
//! Seen from the order's first node, every branch of any hanging is read in one piece. A node of the
//! climb opens its branch, and any other node stands between its two children.

use crate::finding::TreeFinding;
use crate::tree::rooting::{Index, Rooting};
use crate::tree::{Hanging, Id, Tree};

/// Nodes that show why no hanging gives an order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Witness {
    /// The first node has three neighbours.
    CannotStart { node: Id },
    /// `intruder` is read between `before` and `after`, which lie in the branch from `from` through `top`.
    SplitBranch { from: Id, top: Id, before: Id, intruder: Id, after: Id },
    /// Both children of `node` are read on one side of it. Reading the `given` pair in that order is what
    /// makes them its children.
    SameSide { node: Id, children: [Id; 2], given: [Id; 2] },
    /// `parent` has to follow the right subtree of `node`, but `found` does.
    LateParent { node: Id, parent: Id, found: Id },
}

impl Witness {
    pub fn nodes(self) -> Vec<Id> {
        match self {
            Self::CannotStart { node } => vec![node],
            Self::SplitBranch { before, intruder, after, .. } => vec![intruder, before, after],
            Self::SameSide { node, children: [a, b], .. } => vec![node, a, b],
            Self::LateParent { node, parent, found } => vec![node, parent, found],
        }
    }

    /// `start` is the order's first node.
    pub(super) fn finding(self, start: Id) -> TreeFinding {
        match self {
            Self::CannotStart { node } => TreeFinding::CannotStart { node },
            Self::SplitBranch { from, top, before, intruder, after } => {
                TreeFinding::SplitBranch { start, from, top, before, after, intruder }
            }
            Self::SameSide { node, children: [child, other_child], given: [early, late] } => {
                TreeFinding::SameSide { start, early, late, child, other_child, node }
            }
            Self::LateParent { node, parent, found } => TreeFinding::LateParent { node, parent, found },
        }
    }
}

/// The ranks that a branch has in the order: its top's, its lowest and its highest.
#[derive(Clone, Copy)]
struct Span {
    top: u32,
    start: u32,
    end: u32,
    size: u32,
}

/// `order` holds every id once, and `ranks` is its inverse. O(n) time.
pub fn recover(tree: &Tree, order: &[Id], ranks: &[u32]) -> Result<Hanging, Witness> {
    if tree.degree(order[0]) == 3 {
        return Err(Witness::CannotStart { node: order[0] });
    }
    let rooting = tree.rooted_at(order[0]);

    let mut spans = vec![Span { top: 0, start: u32::MAX, end: 0, size: 0 }];
    for (index, node) in rooting.upwards() {
        let ([a, b], top) = (node.children.map(|child| spans[child as usize]), ranks[node.id as usize]);
        let (start, end, size) =
            (top.min(a.start).min(b.start), top.max(a.end).max(b.end), a.size + b.size + 1);
        if end - start >= size {
            return Err(split_branch(&rooting, index, &order[start as usize..=end as usize]));
        }
        spans.push(Span { top, start, end, size });
    }

    let rank = |index: Index| spans[index as usize].top;
    let (mut climber, mut root) = (rooting.root(), order[0]);
    for (index, node) in rooting.upwards().rev() {
        let [a, b] = node.children;
        if index == climber {
            root = node.id;
            let later = if rank(b) > rank(a) { b } else { a };
            let Span { top, start, .. } = spans[later as usize];
            if top == start {
                climber = later;
            } else if b != 0 {
                return Err(Witness::LateParent {
                    node: node.id,
                    parent: rooting[later].id,
                    found: order[start as usize],
                });
            }
        } else if b != 0 && (rank(a) < rank(index)) == (rank(b) < rank(index)) {
            let given = off_the_climb(&rooting, &spans, index).map(|rank| order[rank as usize]);
            return Err(Witness::SameSide { node: node.id, children: [rooting[a].id, rooting[b].id], given });
        }
    }
    Ok(Hanging::new(tree, &rooting, root, order.to_vec(), rank))
}

/// Two ranks whose order keeps a node off the climb: it or an ancestor does not open its branch, or is read
/// before its sibling.
fn off_the_climb(rooting: &Rooting, spans: &[Span], index: Index) -> [u32; 2] {
    let reason = rooting.way_up(index).windows(2).find_map(|edge| {
        let Span { top, start, .. } = spans[edge[0] as usize];
        let [a, b] = rooting[edge[1]].children.map(|child| spans[child as usize].top);
        [[start, top], [top, a.max(b)]].into_iter().find(|[early, late]| early < late)
    });
    reason.expect("the climb takes every later branch that its top opens")
}

/// `stretch` runs from the first to the last node of the branch under `top`, and holds others too.
fn split_branch(rooting: &Rooting, top: Index, stretch: &[Id]) -> Witness {
    let mut inside = vec![false; rooting.nodes.len()];
    for node in rooting.members(top) {
        inside[node as usize] = true;
    }
    let gap = stretch.iter().take_while(|&&node| inside[node as usize]).count();
    let (before, intruder, after) = (stretch[gap - 1], stretch[gap], stretch[stretch.len() - 1]);
    Witness::SplitBranch { from: rooting[top].parent, top: rooting[top].id, before, intruder, after }
}
