//! Lays a tree out from its leaves up to a root, and proves on the way that it is a tree.

mod scout;

use std::hint::select_unpredictable as select;

use super::{Id, Neighbours};
use scout::Scout;

/// A position in [`Rooting::nodes`]. Position 0 holds a placeholder that stands for "no child".
pub type Index = u32;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub id: Id,
    pub parent: Id,
    /// In the order listed, padded with zeros.
    pub children: [Index; 2],
}

/// Every node comes after its children, so passes over the tree are plain loops. They also run
/// through memory nearly in order, however the ids are shuffled.
pub struct Rooting {
    pub nodes: Vec<Node>,
}

/// A node's input line, with room for the peeling's state in the same cache line.
#[derive(Clone, Copy)]
pub struct Line {
    pub neighbours: Neighbours,
    /// The index of the child peeled last, above a bit for each neighbour not yet peeled.
    state: u32,
}

impl Line {
    const UNPEELED: u32 = 0b111;

    pub fn new(neighbours: Neighbours) -> Self {
        Self { neighbours, state: !slots_of(neighbours, 0) & Self::UNPEELED }
    }
}

/// A bit for each slot that holds `id`.
fn slots_of([a, b, c]: Neighbours, id: Id) -> u32 {
    u32::from(a == id) | u32::from(b == id) << 1 | u32::from(c == id) << 2
}

/// Whether just one of the three slots is set.
fn is_single(slots: u32) -> bool {
    // A table in one word, so that the peeling has no branch here.
    const SINGLES: u32 = 1 << 0b001 | 1 << 0b010 | 1 << 0b100;
    SINGLES >> slots & 1 == 1
}

/// How many leaves have their parents fetched at a time.
const BATCH: usize = 256;

/// With so few leaves and so many nodes to go, the rest of the tree is long chains.
const FEW_LEAVES: usize = 6;
const MANY_NODES: usize = 100_000;

/// Pulls lines into the cache. A loop that only loads keeps many more misses in flight than the peeling can.
fn fetch(ids: impl Iterator<Item = Id>, lines: &[Line]) {
    std::hint::black_box(ids.fold(0, |sum, id| sum ^ lines[id as usize].state));
}

impl Rooting {
    /// Peels leaves until `root`, of degree at most 2, is reached. `None` when the lines are not a tree.
    ///
    /// The leaves wait in a queue, so their cache misses overlap; a depth-first walk would wait for each.
    pub fn peel(lines: &mut [Line], root: Id) -> Option<Self> {
        // The root's first empty slot is its way up, so it is the last to become a leaf.
        lines[root as usize].state = lines[root as usize].state << 1 | 1;

        // Every node is written at the tail, which moves on only for a leaf: no branch to mispredict.
        let mut nodes = vec![Node::default(); lines.len() + 1];
        let mut tail = 1;
        for (id, line) in (0..).zip(&*lines) {
            nodes[tail] = Node { id, parent: line.neighbours[0], children: [0; 2] };
            tail += usize::from(line.state == 1);
        }
        let (mut head, mut scout) = (1, None);
        while head < tail && nodes[head].id != root {
            if head % BATCH == 0 {
                fetch(nodes[head..tail.min(head + BATCH)].iter().map(|leaf| leaf.parent), lines);
                if tail - head <= FEW_LEAVES && lines.len() - tail > MANY_NODES {
                    scout.get_or_insert_with(|| Scout::new(lines));
                }
            }
            let Node { id: child, parent: id, .. } = nodes[head];
            if let Some(ahead) = scout.as_ref().and_then(|scout| scout.ahead_of(id)) {
                fetch(ahead.iter().copied(), lines);
            }
            let Line { neighbours, state } = &mut lines[id as usize];
            let (earlier_child, unpeeled) = (*state >> 3, *state & Line::UNPEELED);
            let slot = slots_of(*neighbours, child);
            let remaining = unpeeled & !slot;
            if !is_single(slot) | (remaining == unpeeled) | (remaining == 0) {
                return None;
            }
            *state = (head as Index) << 3 | remaining;
            let parent = neighbours[remaining.trailing_zeros() as usize];
            let is_listed_second = (earlier_child != 0) & (unpeeled ^ Line::UNPEELED < slot);
            let children =
                select(is_listed_second, [earlier_child, head as Index], [head as Index, earlier_child]);
            nodes[tail] = Node { id, parent, children };
            tail += usize::from(is_single(remaining));
            head += 1;
        }
        nodes.truncate(tail);
        (tail == lines.len() && head == tail - 1).then_some(Self { nodes })
    }

    pub fn root(&self) -> Index {
        self.nodes.len() as Index - 1
    }

    pub fn index_of(&self, id: Id) -> Index {
        self.nodes.iter().position(|node| node.id == id).unwrap_or(0) as Index
    }

    /// Every node with its index, children before parents.
    pub fn upwards(&self) -> impl DoubleEndedIterator<Item = (Index, &Node)> {
        (1..self.nodes.len() as Index).zip(&self.nodes[1..])
    }

    /// The indexes from `index` up to the root.
    pub fn way_up(&self, index: Index) -> Vec<Index> {
        let mut way = vec![index];
        for (above, node) in self.upwards() {
            if node.children.contains(&way[way.len() - 1]) {
                way.push(above);
            }
        }
        way
    }

    /// The ids in the branch under `top`, its own included.
    pub fn members(&self, top: Index) -> impl Iterator<Item = Id> {
        let mut pending = vec![top];
        std::iter::from_fn(move || {
            let node = self[pending.pop()?];
            pending.extend(node.children.into_iter().filter(|&child| child != 0));
            Some(node.id)
        })
    }
}

impl std::ops::Index<Index> for Rooting {
    type Output = Node;

    fn index(&self, index: Index) -> &Node {
        &self.nodes[index as usize]
    }
}
