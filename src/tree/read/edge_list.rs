//! A tree as other tools write it: a pair of ids for each edge, under `n`, `n m` or no heading.

use crate::input::loose_rows;
use crate::limits::MAX_NODES;
use crate::tree::{BadEdit, Draft, Id};

pub struct EdgeList<'a> {
    text: &'a str,
    has_heading: bool,
    nodes: u32,
    /// 0 or 1.
    lowest: Id,
}

impl<'a> EdgeList<'a> {
    /// `None` unless the rows are as many pairs of ids as a tree has edges.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut rows = rows(text);
        let Some([Some(first), second, None]) = rows.next() else { return None };
        let most_edges = if second.is_some() { MAX_NODES } else { first.min(MAX_NODES) };
        let (mut edges, mut lowest, mut highest) = (0, 1, 0);
        for row in rows {
            let [Some(a), Some(b), None] = row else { return None };
            if a == b || edges == most_edges {
                return None;
            }
            (edges, lowest, highest) = (edges + 1, lowest.min(a).min(b), highest.max(a).max(b));
        }

        let fitting = |has_heading, nodes, lowest, highest| {
            (edges > 0 && highest < lowest + nodes).then_some(Self { text, has_heading, nodes, lowest })
        };
        let under_heading = fitting(true, edges + 1, lowest, highest).filter(|list| list.nodes == first);
        // A first row that fits `n m` is that, even if it could be one more edge.
        let edge = second.filter(|&b| b != first && (b != edges || under_heading.is_none()));
        edge.and_then(|b| {
            let (lowest, highest) = (lowest.min(first).min(b), highest.max(first).max(b));
            fitting(false, edges + 2, lowest, highest).filter(|list| highest + 1 == lowest + list.nodes)
        })
        .or(under_heading)
    }

    /// Ids that start at 0 go up by one. Reading the draft finds any cycle.
    pub fn draft(&self) -> Result<Draft, BadEdit> {
        let mut draft = Draft::unjoined(self.nodes);
        for [a, b, _] in rows(self.text).skip(self.has_heading.into()) {
            let ends = [a, b].map(|id| id.expect("an edge has two ends"));
            let [a, b] = ends.map(|id| id + 1 - self.lowest);
            for (node, as_written) in [a, b].into_iter().zip(ends) {
                draft.require_room(node).map_err(|_| BadEdit::FourthNeighbour { node: as_written })?;
            }
            draft.join(a, b);
        }
        Ok(draft)
    }
}

fn rows(text: &str) -> impl Iterator<Item = [Option<u32>; 3]> {
    loose_rows(text).map(|mut row| [row.next(), row.next(), row.next()])
}
