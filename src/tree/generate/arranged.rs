//! Trees whose ids are arranged against a solution. Shuffled ids almost never fall like this.

use super::{Draft, join_each, leaf_split, random_attach, shuffled};
use crate::random::Random;
use crate::tree::Id;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// All the low ids have three neighbours, so the answer starts with a high one.
    ForksFirst,
    /// The path 1, n, 2, 3, …, n − 1. The climb stops at once, and hangs one long run.
    HungRun,
    /// A path of a few runs of ids, each rising or falling.
    FewTurns,
    /// A path in the order of its ids, which is a tie at every node, and then a random tree.
    Ties,
}

impl Arrangement {
    pub const ALL: [Self; 4] = [Self::ForksFirst, Self::HungRun, Self::FewTurns, Self::Ties];

    pub fn name(self) -> &'static str {
        match self {
            Self::ForksFirst => "forks-first",
            Self::HungRun => "hung-run",
            Self::FewTurns => "few-turns",
            Self::Ties => "ties",
        }
    }

    /// There are at least 2 nodes.
    pub fn generate(self, nodes: u32, seed: u32) -> Draft {
        let (random, mut tree) = (&mut Random::new(seed), Draft::unjoined(nodes));
        let mut ids = Vec::from_iter(1..=nodes);
        match self {
            Self::ForksFirst => {
                leaf_split(&mut tree, random);
                random.shuffle(&mut ids);
                ids.sort_by_key(|&node| tree.degree(node) < 3);
            }
            Self::HungRun => {
                join_each(&mut tree, |node| node - 1);
                ids[1..].rotate_left(1);
            }
            Self::FewTurns => {
                join_each(&mut tree, |node| node - 1);
                ids = few_runs(&ids, random);
            }
            Self::Ties => {
                let ties = nodes / 2;
                (1..=ties).for_each(|node| tree.join(node, node + 1));
                random_attach(&mut tree, ties + 1, random);
                random.shuffle(&mut ids[ties as usize..]);
            }
        }
        // `ids` lists the nodes from the lowest new id to the highest.
        let mut new_ids = vec![0; nodes as usize + 1];
        (1..).zip(ids).for_each(|(id, node)| new_ids[node as usize] = id);
        shuffled(tree.relabelled(&new_ids), &[], random)
    }
}

fn few_runs(ids: &[Id], random: &mut Random) -> Vec<Id> {
    let mut runs = Vec::from_iter(ids.chunks(ids.len().div_ceil(4)).map(Vec::from));
    random.shuffle(&mut runs);
    runs.iter_mut().filter(|_| random.below(2) == 0).for_each(|run| run.reverse());
    runs.concat()
}
