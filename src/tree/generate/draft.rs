//! A tree being built, edited or cut down, before it is written out as input.

use std::fmt;
use std::ops::Range;

use crate::output::{into_text, push_line, push_record};
use crate::tree::{Id, Neighbours, Tree};

/// Displays as the judge's input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub(in crate::tree) lines: Vec<Neighbours>,
}

impl Draft {
    pub(in crate::tree) fn unjoined(nodes: u32) -> Self {
        Self { lines: vec![[0; 3]; nodes as usize + 1] }
    }

    pub fn nodes(&self) -> u32 {
        self.lines.len() as u32 - 1
    }

    pub(in crate::tree) fn degree(&self, node: Id) -> usize {
        self.lines[node as usize].iter().filter(|&&id| id != 0).count()
    }

    pub(in crate::tree) fn join(&mut self, a: Id, b: Id) {
        for (node, neighbour) in [(a, b), (b, a)] {
            let slot = self.degree(node);
            self.lines[node as usize][slot] = neighbour;
        }
    }

    /// Gives each node the id `new_ids[node]`, and drops those whose new id is 0.
    pub(in crate::tree) fn relabelled(&self, new_ids: &[Id]) -> Self {
        let mut draft = Self::unjoined(new_ids.iter().filter(|&&id| id != 0).count() as u32);
        for (line, &id) in self.lines.iter().zip(new_ids).filter(|&(_, &id)| id != 0) {
            draft.lines[id as usize] = line.map(|neighbour| new_ids[neighbour as usize]);
        }
        draft
    }

    /// Without as many of these nodes, counted from 0, as can go. At least two stay, as in a judge's input,
    /// and ids keep their order.
    pub(crate) fn without(&self, parts: Range<usize>) -> Option<Self> {
        let doomed = parts.start as Id + 1..parts.end as Id + 1;
        let (mut draft, mut kept) = (self.clone(), self.nodes());
        let mut pending: Vec<Id> = doomed.clone().collect();
        while let Some(node) = pending.pop().filter(|_| kept > 2) {
            if matches!(draft.degree(node), 1 | 2) {
                // A neighbour of degree 3 may be free to go after this.
                pending.extend(draft.lines[node as usize].iter().filter(|id| doomed.contains(id)));
                draft.splice_out(node);
                kept -= 1;
            }
        }
        let mut ids = 1..;
        let new_ids: Vec<Id> =
            draft.lines.iter().map(|line| if line[0] == 0 { 0 } else { ids.next().unwrap_or(0) }).collect();
        (kept < self.nodes()).then(|| draft.relabelled(&new_ids))
    }

    /// Takes out a node of degree 1 or 2, joining its neighbours to each other.
    fn splice_out(&mut self, node: Id) {
        let [a, b, _] = std::mem::take(&mut self.lines[node as usize]);
        for (neighbour, other) in [(a, b), (b, a)] {
            let line = &mut self.lines[neighbour as usize];
            *line = line.map(|id| if id == node { other } else { id });
            line.sort_by_key(|&id| id == 0);
        }
    }
}

impl From<Tree> for Draft {
    fn from(tree: Tree) -> Self {
        (&tree).into()
    }
}

impl From<&Tree> for Draft {
    fn from(tree: &Tree) -> Self {
        Self { lines: tree.lines.iter().map(|line| line.neighbours).collect() }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Vec::new();
        push_line(&mut out, &[self.nodes()]);
        for &line in &self.lines[1..] {
            push_record(&mut out, line);
        }
        f.write_str(&into_text(out))
    }
}
