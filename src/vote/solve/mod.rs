//! Counts one case's ballots and ranks its logos.

mod replay;

pub use replay::{Board, Replay};

use std::cmp::Reverse;

use super::{Ballot, Logo};

/// What puts one logo above another, in the order the rules apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Rule {
    Score,
    Firsts,
    Seconds,
    /// Nothing does: they are level.
    Tie,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Standing {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub id: Logo,
    pub score: u32,
    pub firsts: u32,
    pub seconds: u32,
    pub thirds: u32,
    /// From 1. Level logos share a rank, and the next one skips: 1, 1, 3.
    pub rank: u32,
}

impl Rule {
    /// Those that can part two logos.
    pub const ALL: [Self; 3] = [Self::Score, Self::Firsts, Self::Seconds];
}

impl Standing {
    /// A logo with so many first, second and third votes, not ranked yet.
    fn new(id: Logo, [firsts, seconds, thirds]: [u32; 3]) -> Self {
        Self { id, score: 3 * firsts + 2 * seconds + thirds, firsts, seconds, thirds, rank: 0 }
    }

    /// Sorts best first, and level logos by id.
    fn order(&self) -> impl Ord + use<> {
        (Reverse((self.score, self.firsts, self.seconds)), self.id)
    }

    /// The first rule on which the two differ.
    pub fn parted_from(&self, other: &Self) -> Rule {
        if self.score != other.score {
            Rule::Score
        } else if self.firsts != other.firsts {
            Rule::Firsts
        } else if self.seconds != other.seconds {
            Rule::Seconds
        } else {
            Rule::Tie
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    /// Ascending.
    pub winners: Vec<Logo>,
    /// Every logo with a vote, best first; level ones by id.
    pub standings: Vec<Standing>,
    /// What parts the top two. A logo with no rival wins on score.
    pub decided_by: Rule,
}

impl Outcome {
    /// From the first, second and third votes of each logo from 1 on. One with no vote has a standing too.
    pub(crate) fn of_counts(counts: &[[u32; 3]]) -> Self {
        Self::of((1..).zip(counts).map(|(logo, &votes)| Standing::new(logo, votes)).collect())
    }

    fn of(mut standings: Vec<Standing>) -> Self {
        standings.sort_unstable_by_key(Standing::order);
        rank(&mut standings, Rule::Seconds);

        let winners =
            standings.iter().take_while(|standing| standing.rank == 1).map(|standing| standing.id).collect();
        let decided_by = standings.first_chunk().map_or(Rule::Score, |[top, next]| top.parted_from(next));
        Self { winners, standings, decided_by }
    }
}

/// Ranks the logos of `b` ballots in O(b log b) time.
pub fn tally(ballots: &[Ballot]) -> Outcome {
    // The logo is in the high bits and its place on the ballot in the low two, so sorting groups by logo.
    let mut votes: Vec<u64> = Vec::with_capacity(3 * ballots.len());
    for ballot in ballots {
        let chosen = (0..).zip(ballot).filter(|&(_, &logo)| logo != 0);
        votes.extend(chosen.map(|(place, &logo)| u64::from(logo) << 2 | place));
    }
    votes.sort_unstable();

    let standings = votes
        .chunk_by(|a, b| a >> 2 == b >> 2)
        .map(|votes| {
            let mut places = [0; 3];
            for vote in votes {
                places[(vote & 3) as usize] += 1;
            }
            Standing::new((votes[0] >> 2) as Logo, places)
        })
        .collect();
    Outcome::of(standings)
}

/// Numbers sorted standings. Logos share a rank unless a rule up to `last_rule` parts them.
fn rank(standings: &mut [Standing], last_rule: Rule) {
    let mut rank = 1;
    for level in standings.chunk_by_mut(|a, b| a.parted_from(b) > last_rule) {
        for standing in level.iter_mut() {
            standing.rank = rank;
        }
        rank += level.len() as u32;
    }
}
