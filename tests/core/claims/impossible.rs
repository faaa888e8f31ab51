//! The claims about an order that no hanging gives.

use reroot::finding::TreeFinding::{self, *};

use super::hangings::{Hangings, Hung, Side, always, is_before, rank};

/// `marked` holds the nodes that the page points at.
pub fn holds(tree: &Hangings, order: &[u32], marked: &[u32], finding: TreeFinding) -> bool {
    let same_start = tree.starting_with(&order[..1]);
    match finding {
        ImpossibleOrder => tree.starting_with(order).is_empty(),
        CannotStart { node } => {
            let has_left =
                |hung: &Hung| tree.neighbours(node).iter().any(|&id| hung.side(node, id) == Some(Side::Left));
            order[0] == node
                && tree.neighbours(node).len() == 3
                && always(&tree.all, has_left)
                && marked == [node]
        }
        SplitBranch { start, from, top, before, after, intruder } => {
            let branch = tree.branch(from, top);
            let is_one_piece = |hung: &Hung| {
                hung.order.windows(branch.len()).any(|ids| ids.iter().all(|id| branch.contains(id)))
            };
            order[0] == start
                && always(same_start, is_one_piece)
                && [before, after, intruder].map(|id| branch.contains(&id)) == [true, true, false]
                && [before, intruder, after].is_sorted_by_key(|&id| rank(order, id))
                && marked == [intruder, before, after]
        }
        SameSide { start, early, late, child: a, other_child: b, node } => {
            let alike = same_start.into_iter().filter(|hung| is_before(&hung.order, early, late));
            let stands_between = |hung: &Hung| matches!([a, b].map(|id| hung.side(node, id)), [Some(one), Some(other)] if one != other);
            order[0] == start
                && is_before(order, early, late)
                && always(alike, stands_between)
                && is_before(order, a, node) == is_before(order, b, node)
                && marked == [node, a, b]
        }
        LateParent { node, parent, found } => {
            let later = tree.branch(node, parent);
            let opener = |order: &[u32]| order.iter().copied().find(|id| later.contains(id));
            // The neighbours whose whole branch comes after `node`, in the order read.
            let following = |order: &[u32]| -> Vec<u32> {
                let follows = |&top: &u32| {
                    tree.neighbours(node).contains(&top)
                        && tree.branch(node, top).iter().all(|&id| is_before(order, node, id))
                };
                order.iter().copied().filter(follows).collect()
            };
            let yours = following(order);
            let alike = tree.all.iter().filter(|hung| following(&hung.order) == yours);
            matches!(yours[..], [_, last] if last == parent)
                && always(alike, |hung| {
                    hung.side(parent, node).is_some() && opener(&hung.order) == Some(parent)
                })
                && opener(order) == Some(found)
                && found != parent
                && marked == [node, parent, found]
        }
        _ => panic!("no checker knows {finding:?}"),
    }
}
