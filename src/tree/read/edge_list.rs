//! A tree as other tools write it: a pair of ids for each edge, under `n`, `n m` or no heading.

use crate::input::loose_rows;
use crate::limits::MAX_NODES;
use crate::tree::{BadEdit, Draft, Id};

/// One way to read such a text.
pub struct EdgeList<'a> {
    text: &'a str,
    has_heading: bool,
    pub nodes: u32,
    /// 0 or 1.
    lowest: Id,
}

/// How many edges some rows are, and which ids they span.
#[derive(Clone, Copy)]
struct Extent {
    edges: u32,
    lowest: Id,
    highest: Id,
}

impl Extent {
    fn with(self, a: Id, b: Id) -> Option<Self> {
        let (lowest, highest) = (self.lowest.min(a).min(b), self.highest.max(a).max(b));
        (a != b && self.edges < MAX_NODES).then_some(Self { edges: self.edges + 1, lowest, highest })
    }
}

impl<'a> EdgeList<'a> {
    /// Each way in which the rows are as many pairs of ids as a tree has edges. There are two when the first
    /// row could be a heading or an edge.
    pub fn readings(text: &'a str) -> impl Iterator<Item = Self> {
        let both = || {
            let mut rows = rows(text);
            let Some([Some(first), second, None]) = rows.next() else { return None };
            let below = rows.try_fold(Extent { edges: 0, lowest: 1, highest: 0 }, |extent, row| match row {
                [Some(a), Some(b), None] if second.is_some() || extent.edges < first => extent.with(a, b),
                _ => None,
            });
            let below = below.filter(|below| below.edges > 0)?;
            let under_heading = Self::spanning(text, true, below).filter(|list| list.nodes == first);
            let all_edges = second.and_then(|second| Self::spanning(text, false, below.with(first, second)?));
            Some([under_heading, all_edges])
        };
        both().unwrap_or_default().into_iter().flatten()
    }

    fn spanning(text: &'a str, has_heading: bool, Extent { edges, lowest, highest }: Extent) -> Option<Self> {
        (highest - lowest == edges).then_some(Self { text, has_heading, nodes: edges + 1, lowest })
    }

    /// The judge's input. Ids that start at 0 go up by one.
    pub fn to_input(&self) -> Result<String, BadEdit> {
        let mut draft = Draft::unjoined(self.nodes);
        for [a, b, _] in rows(self.text).skip(self.has_heading.into()) {
            let ends = [a, b].map(|id| id.expect("an edge has two ends"));
            let [a, b] = ends.map(|id| id + 1 - self.lowest);
            for (node, as_written) in [a, b].into_iter().zip(ends) {
                draft.require_room(node).map_err(|_| BadEdit::FourthNeighbour { node: as_written })?;
            }
            draft.join(a, b);
        }
        Some(draft.to_string()).filter(|input| super::read(input).is_ok()).ok_or(BadEdit::EdgesMakeCycle)
    }
}

fn rows(text: &str) -> impl Iterator<Item = [Option<u32>; 3]> {
    loose_rows(text).map(|mut row| [row.next(), row.next(), row.next()])
}
