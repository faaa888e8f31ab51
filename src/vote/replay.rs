//! The standings of one case after any number of its ballots. A step sorts only the rows that are asked for.

use std::ops::Range;

use super::{Ballot, Logo, Rule, Standing};

pub struct Replay {
    /// Ascending. The first is 0, which takes the unused places of short ballots.
    logos: Vec<Logo>,
    /// Each choice as an index into `logos`.
    ballots: Vec<[u32; 3]>,
    /// Each logo's first, second and third votes among the ballots counted.
    votes: Vec<[u32; 3]>,
    counted: usize,
}

impl Replay {
    pub fn new(ballots: &[Ballot]) -> Self {
        let mut choices: Vec<u64> =
            (0..).zip(ballots.as_flattened()).map(|(slot, &logo)| u64::from(logo) << 32 | slot).collect();
        choices.sort_unstable();
        let (mut logos, mut ballots) = (vec![0], ballots.to_vec());
        for (logo, slot) in choices.into_iter().map(|choice| ((choice >> 32) as Logo, choice as u32)) {
            if logos.last() != Some(&logo) {
                logos.push(logo);
            }
            ballots.as_flattened_mut()[slot as usize] = logos.len() as u32 - 1;
        }
        Self { votes: vec![[0; 3]; logos.len()], logos, ballots, counted: 0 }
    }

    /// The board after `counted` ballots, ranked by the rules up to `last_rule`.
    pub fn board(&mut self, counted: usize, last_rule: Rule) -> Board {
        let change = if counted > self.counted { 1 } else { -1 };
        for ballot in &self.ballots[counted.min(self.counted)..counted.max(self.counted)] {
            for (place, &logo) in ballot.iter().enumerate() {
                let votes = &mut self.votes[logo as usize][place];
                *votes = votes.wrapping_add_signed(change);
            }
        }
        self.counted = counted;

        let named = self.logos.iter().zip(&self.votes).skip(1).filter(|&(_, &votes)| votes != [0; 3]);
        let mut standings = Vec::with_capacity(self.logos.len());
        standings.extend(named.map(|(&logo, &votes)| Standing::new(logo, votes)));
        Board { standings, last_rule }
    }
}

/// Its rows are in the order of all the rules, but logos share a rank until a rule applied so far parts them.
pub struct Board {
    /// In no order, and unranked.
    standings: Vec<Standing>,
    last_rule: Rule,
}

impl Board {
    /// How many logos have a vote.
    pub fn logos(&self) -> usize {
        self.standings.len()
    }

    pub fn row_of(&self, logo: Logo) -> Option<usize> {
        let own = self.standings.iter().find(|standing| standing.id == logo)?.order();
        Some(self.standings.iter().filter(|other| other.order() < own).count())
    }

    /// Those of the rows `wanted` that exist.
    pub fn rows(&mut self, wanted: Range<usize>) -> Vec<Standing> {
        let (start, end) = (wanted.start, wanted.end.min(self.logos()));
        if start >= end {
            return Vec::new();
        }
        self.standings.select_nth_unstable_by_key(end - 1, Standing::order);
        self.standings[..end].select_nth_unstable_by_key(start, Standing::order);
        let mut rows = self.standings[start..end].to_vec();
        rows.sort_unstable_by_key(Standing::order);

        let is_level = |a: &Standing, b: &Standing| self.parting(a, b) == Rule::Tie;
        let ahead = self.standings[..start].iter().filter(|above| !is_level(above, &rows[0])).count();
        let (mut rank, mut row) = (ahead + 1, start);
        for level in rows.chunk_by_mut(is_level) {
            for standing in level.iter_mut() {
                standing.rank = rank as u32;
            }
            row += level.len();
            rank = row + 1;
        }
        rows
    }

    /// The first of the rules applied so far on which two logos differ.
    pub fn parting(&self, a: &Standing, b: &Standing) -> Rule {
        Some(a.parted_from(b)).filter(|&rule| rule <= self.last_rule).unwrap_or(Rule::Tie)
    }

    /// How many logos are level with `leader` once `rule` is applied.
    pub fn level_with(&self, leader: &Standing, rule: Rule) -> usize {
        self.standings.iter().filter(|standing| standing.parted_from(leader) > rule).count()
    }
}
