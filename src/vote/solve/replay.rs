//! The standings of one case after any number of its ballots. A step is a few passes through memory in order,
//! and sorts only the rows that are asked for.

use std::ops::Range;

use super::rank;
use crate::vote::{Ballot, Logo, Rule, Standing};

pub struct Replay {
    logos: Vec<Logo>,
    /// Every vote as its logo's index, and its ballot's number above its place.
    votes: Vec<(u32, u32)>,
    /// For each ballot, or empty.
    weights: Vec<u32>,
    /// Each logo's first, second and third votes on the last board.
    counts: Vec<[u32; 3]>,
    /// What a logo needs to have a row.
    least_score: u32,
}

impl Replay {
    pub fn new(ballots: &[Ballot]) -> Self {
        let mut by_logo: Vec<u64> = Vec::with_capacity(3 * ballots.len());
        for (number, ballot) in (0..).zip(ballots) {
            let chosen = (0..).zip(ballot).filter(|&(_, &logo)| logo != 0);
            by_logo.extend(chosen.map(|(place, &logo)| u64::from(logo) << 32 | number << 2 | place));
        }
        by_logo.sort_unstable();
        let (mut logos, mut votes) = (Vec::new(), Vec::with_capacity(by_logo.len()));
        for (index, own) in (0..).zip(by_logo.chunk_by(|a, b| a >> 32 == b >> 32)) {
            logos.push((own[0] >> 32) as Logo);
            votes.extend(own.iter().map(|&vote| (index, vote as u32)));
        }
        Self { counts: vec![[0; 3]; logos.len()], logos, votes, weights: Vec::new(), least_score: 1 }
    }

    /// Gives a row to each logo from 1 to `candidates`, with votes or not. The ballots name no others.
    /// Each has a weight, or else `weights` is empty.
    pub fn listing(ballots: &[Ballot], weights: Vec<u32>, candidates: Logo) -> Self {
        let mut votes = Vec::with_capacity(3 * ballots.len());
        for (number, ballot) in (0..).zip(ballots) {
            let chosen = (0..).zip(ballot).filter(|&(_, &logo)| logo != 0);
            votes.extend(chosen.map(|(place, &logo)| (logo - 1, number << 2 | place)));
        }
        let logos = Vec::from_iter(1..=candidates);
        Self { counts: vec![[0; 3]; logos.len()], logos, votes, weights, least_score: 0 }
    }

    /// The board after `counted` ballots, ranked by the rules up to `last_rule`.
    pub fn board(&mut self, counted: usize, last_rule: Rule) -> Board<'_> {
        self.counts.fill([0; 3]);
        for &(logo, vote) in &self.votes {
            let ballot = vote as usize >> 2;
            let weight = self.weights.get(ballot).copied().unwrap_or(1);
            self.counts[logo as usize][vote as usize & 3] += weight * u32::from(ballot < counted);
        }
        Board { replay: self, last_rule }
    }
}

/// Its rows are in the order of all the rules, but logos share a rank until a rule applied so far parts them.
pub struct Board<'a> {
    replay: &'a Replay,
    last_rule: Rule,
}

impl Board<'_> {
    /// Unranked, and with the logos that have no vote yet, which come after every row.
    fn standings(&self) -> impl Iterator<Item = Standing> {
        let Replay { logos, counts, .. } = self.replay;
        logos.iter().zip(counts).map(|(&logo, &votes)| Standing::new(logo, votes))
    }

    /// How many logos have a row.
    pub fn logos(&self) -> usize {
        self.standings().filter(|standing| standing.score >= self.replay.least_score).count()
    }

    /// A logo's row and unranked standing, and the standing in the row above.
    pub fn find(&self, logo: Logo) -> Option<(usize, Standing, Option<Standing>)> {
        let own = self.standings().find(|own| own.id == logo && own.score >= self.replay.least_score)?;
        let better = || self.standings().filter(|other| other.order() < own.order());
        Some((better().count(), own, better().max_by_key(Standing::order)))
    }

    /// Those of the rows `wanted` that exist.
    pub fn rows(&self, wanted: Range<usize>) -> Vec<Standing> {
        let mut rows = self.best(wanted.end);
        rank(&mut rows, self.last_rule);
        rows.split_off(wanted.start.min(rows.len()))
    }

    /// Keeps candidates until there are twice too many, then the better half.
    fn best(&self, count: usize) -> Vec<Standing> {
        let (mut best, mut least_score, mut worst) = (Vec::new(), self.replay.least_score, None);
        for standing in self.standings() {
            if standing.score >= least_score && worst.as_ref().is_none_or(|worst| standing.order() < *worst) {
                best.push(standing);
            }
            if best.len() > 2 * count {
                best.sort_unstable_by_key(Standing::order);
                (least_score, worst) = (best[count].score, Some(best[count].order()));
                best.truncate(count);
            }
        }
        best.sort_unstable_by_key(Standing::order);
        best.truncate(count);
        best
    }

    /// How many logos are level with `leader` once `rule` is applied.
    pub fn level_with(&self, leader: &Standing, rule: Rule) -> usize {
        self.standings().filter(|standing| standing.parted_from(leader) > rule).count()
    }

    /// The first of the rules applied so far on which two logos differ.
    pub fn parting(&self, a: &Standing, b: &Standing) -> Rule {
        Some(a.parted_from(b)).filter(|&rule| rule <= self.last_rule).unwrap_or(Rule::Tie)
    }
}
