//! Finds out why some lines are not a tree. Peeling only says that they are not.

use crate::Cause;
use crate::tree::{Id, Line};

/// The node and the slot of its line to point at, and the cause.
pub fn why_not_a_tree(lines: &[Line]) -> (Id, usize, Cause) {
    let listings = || {
        (0..).zip(lines).flat_map(|(node, line): (Id, &Line)| {
            line.neighbours
                .iter()
                .take_while(|&&id| id != 0)
                .enumerate()
                .map(move |(slot, &id)| (node, slot, id))
        })
    };
    for (node, slot, neighbour) in listings() {
        let cause = if neighbour == node {
            Cause::SelfLoop { node }
        } else if lines[node as usize].neighbours[..slot].contains(&neighbour) {
            Cause::RepeatedNeighbour { node, neighbour }
        } else {
            continue;
        };
        return (node, slot, cause);
    }
    for (node, slot, neighbour) in listings() {
        if !lines[neighbour as usize].neighbours.contains(&node) {
            return (node, slot, Cause::OneSidedEdge { node, neighbour });
        }
    }

    let ids = 0..lines.len() as Id;
    let mut pieces = Pieces(ids.clone().collect());
    for (node, slot, neighbour) in listings().filter(|&(node, _, neighbour)| node < neighbour) {
        if !pieces.join(node, neighbour) {
            return (node, slot, Cause::Cycle { node, neighbour });
        }
    }
    let stray = ids.skip(1).find(|&node| pieces.lowest(node) != 1);
    let stray = stray.expect("two-sided edges in one piece with no cycle are a tree");
    (stray, 0, Cause::Unreachable { node: stray })
}

/// Union-find, where each piece is named after its lowest id.
struct Pieces(Vec<Id>);

impl Pieces {
    fn lowest(&mut self, mut node: Id) -> Id {
        while self.0[node as usize] != node {
            self.0[node as usize] = self.0[self.0[node as usize] as usize];
            node = self.0[node as usize];
        }
        node
    }

    /// False when the two were in one piece already.
    fn join(&mut self, a: Id, b: Id) -> bool {
        let (a, b) = (self.lowest(a), self.lowest(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }
}
