//! Keeps the peeling of a long chain from waiting for one cache miss at a time. It changes no result.
//!
//! Every 64th id is a milestone. The chain is walked from many milestones at once, so that their misses overlap, and
//! the peeling then fetches a whole stretch as it reaches each.

use super::{Id, Line, fetch, is_single, slots_of};

const SPACING: Id = 64;
/// How many walks go on at once.
const ABREAST: usize = 256;

pub struct Scout {
    /// The nodes on the two ways out of each milestone, up to the next.
    ids: Vec<Id>,
    /// Where those of each milestone start, and where the last end.
    bounds: Vec<u32>,
}

struct Walk {
    way: usize,
    from: Id,
    at: Id,
}

impl Scout {
    #[inline(never)]
    pub fn new(lines: &[Line]) -> Self {
        let mut scout = Self { ids: Vec::with_capacity(2 * lines.len()), bounds: vec![0] };
        let mut ways = vec![Vec::new(); ABREAST];
        let milestones = Vec::from_iter((0..lines.len() as Id).step_by(SPACING as usize));
        for batch in milestones.chunks(ABREAST / 2) {
            let mut walks = Vec::new();
            for (index, &from) in batch.iter().enumerate() {
                let line = lines[from as usize];
                let slots = (0..3).filter(|slot| line.state >> slot & 1 == 1);
                let ways = (2 * index..2 * index + 2).zip(slots);
                walks.extend(ways.map(|(way, slot)| Walk { way, from, at: line.neighbours[slot] }));
            }
            while !walks.is_empty() {
                fetch(walks.iter().map(|walk| walk.at), lines);
                walks.retain_mut(|walk| {
                    ways[walk.way].push(walk.at);
                    walk.step(lines)
                });
            }
            for pair in ways.chunks_mut(2).take(batch.len()) {
                pair.iter_mut().for_each(|way| scout.ids.append(way));
                scout.bounds.push(scout.ids.len() as u32);
            }
        }
        scout
    }

    /// The nodes to fetch, when the peeling has come to `id`.
    pub fn ahead_of(&self, id: Id) -> Option<&[Id]> {
        let index = id.is_multiple_of(SPACING).then_some((id / SPACING) as usize)?;
        Some(&self.ids[self.bounds[index] as usize..self.bounds[index + 1] as usize])
    }
}

impl Walk {
    /// Goes on only by an edge that is listed from both ends, so even in lines that are no tree, walks never merge.
    fn step(&mut self, lines: &[Line]) -> bool {
        let Line { neighbours, state } = lines[self.at as usize];
        let (unpeeled, back) = (state & Line::UNPEELED, slots_of(neighbours, self.from));
        let goes_on =
            is_single(unpeeled & back) & is_single(unpeeled & !back) & !self.at.is_multiple_of(SPACING);
        (self.from, self.at) = (self.at, neighbours[(unpeeled & !back | 0b100).trailing_zeros() as usize]);
        goes_on
    }
}
