//! Reads an answer as an order of the nodes, in memory that depends on the tree alone.

use crate::Error;
use crate::finding::TreeFinding;
use crate::input::Answer;
use crate::tree::Id;

/// Why an answer is not a list of every id once.
pub enum OrderError {
    Unreadable(Error),
    NoNumbers,
    Ids(TreeFinding),
}

pub struct Order {
    pub ids: Vec<Id>,
    /// By id.
    pub ranks: Vec<u32>,
    /// How many numbers were read, sound or not.
    given: u32,
    /// The first id out of range, and its rank.
    stray: Option<(Id, u32)>,
    /// The first id that came again, and both its ranks.
    repeat: Option<(Id, [u32; 2])>,
}

const UNSEEN: u32 = u32::MAX;
/// Ids are ranked this many at a time, so that their cache misses overlap.
const BATCH: usize = 4096;

impl Order {
    /// Reading stops after the row that settles an error.
    pub fn read(answer: &mut Answer, nodes: u32) -> Result<Self, OrderError> {
        let ranks = vec![UNSEEN; nodes as usize + 1];
        let mut order = Self { ids: Vec::new(), ranks, given: 0, stray: None, repeat: None };
        let (mut batch, mut has_more) = (Vec::new(), true);
        while has_more && !order.is_settled() {
            let read = answer.read_row(|id| {
                batch.push(id);
                if batch.len() == BATCH {
                    order.take_all(&mut batch);
                }
            });
            has_more = read.map_err(OrderError::Unreadable)?;
            order.take_all(&mut batch);
        }
        if order.given == 0 {
            return Err(OrderError::NoNumbers);
        }
        order.bad_id(nodes).map_or(Ok(order), |finding| Err(OrderError::Ids(finding)))
    }

    fn bad_id(&self, nodes: u32) -> Option<TreeFinding> {
        if let Some((id, rank)) = self.stray {
            return Some(TreeFinding::IdOutOfRange { id, rank: rank + 1, nodes });
        }
        let missing = (1..=nodes).find(|&id| self.ranks[id as usize] == UNSEEN);
        let Some((id, ranks)) = self.repeat else {
            return missing.map(|id| TreeFinding::IdMissing { id, given: self.given, nodes });
        };
        let [rank, later_rank] = ranks.map(|rank| rank + 1);
        Some(match missing {
            Some(missing) => TreeFinding::IdRepeatedAndMissing { id, rank, later_rank, missing },
            None => TreeFinding::IdRepeated { id, rank, later_rank },
        })
    }

    /// After a repeat, the rest is needed only to tell which id is missing.
    fn is_settled(&self) -> bool {
        self.stray.is_some() || self.repeat.is_some() && self.ids.len() == self.ranks.len() - 1
    }

    fn take_all(&mut self, batch: &mut Vec<Id>) {
        for id in batch.drain(..) {
            let rank = self.given;
            match self.ranks.get_mut(id as usize).filter(|_| id != 0) {
                None => self.stray = self.stray.or(Some((id, rank))),
                Some(slot @ &mut UNSEEN) => {
                    *slot = rank;
                    self.ids.push(id);
                }
                Some(&mut earlier) => self.repeat = self.repeat.or(Some((id, [earlier, rank]))),
            }
            self.given += 1;
        }
    }
}
