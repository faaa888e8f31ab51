//! Slow, plain answers that share no code with the library.

use std::collections::{BTreeMap, BTreeSet};

pub struct Graph(pub Vec<Vec<u32>>);

impl Graph {
    pub fn read(text: &str) -> Self {
        let lines = text.lines().map(|line| line.split(' ').skip(1).map(|id| id.parse().unwrap()).collect());
        Self(lines.collect())
    }

    pub fn roots(&self) -> impl Iterator<Item = u32> {
        (1..self.0.len() as u32).filter(|&node| self.0[node as usize].len() <= 2)
    }

    /// The children as listed, with 0 for a missing one.
    fn children(&self, node: u32, parent: u32) -> [u32; 2] {
        let mut listed = self.0[node as usize].iter().copied().filter(|&id| id != parent);
        [listed.next().unwrap_or(0), listed.next().unwrap_or(0)]
    }

    /// The inorder for every choice of flips.
    pub fn inorders(&self, node: u32, parent: u32) -> BTreeSet<Vec<u32>> {
        if node == 0 {
            return BTreeSet::from([vec![]]);
        }
        let [one, other] = self.children(node, parent).map(|child| self.inorders(child, node));
        let pairs = one.iter().flat_map(|a| other.iter().flat_map(move |b| [(a, b), (b, a)]));
        pairs.map(|(left, right)| [left, &[node][..], right].concat()).collect()
    }

    /// The smallest of `inorders`, by comparing whole sequences: fast enough for a few dozen nodes.
    pub fn smallest(&self, node: u32, parent: u32) -> Vec<u32> {
        if node == 0 {
            return vec![];
        }
        let [a, b] = self.children(node, parent).map(|child| self.smallest(child, node));
        [&a, &[node][..], &b].concat().min([&b, &[node][..], &a].concat())
    }

    pub fn hung(&self, node: u32, parent: u32, as_listed: bool, flips: &[u32]) -> Vec<u32> {
        if node == 0 {
            return vec![];
        }
        let mut sides = self.children(node, parent);
        if !as_listed {
            let [a, b] = sides.map(|child| self.smallest(child, node));
            if [&b, &[node][..], &a].concat() < [&a, &[node][..], &b].concat() {
                sides.reverse();
            }
        }
        if flips.contains(&node) {
            sides.reverse();
        }
        let [left, right] = sides.map(|child| self.hung(child, node, as_listed, flips));
        [left, vec![node], right].concat()
    }

    /// The smallest inorder and the roots that give it.
    pub fn best(&self, best_for_root: impl Fn(u32) -> Vec<u32>) -> (Vec<u32>, Vec<u32>) {
        let best = self.roots().map(&best_for_root).min().unwrap();
        let roots = self.roots().filter(|&root| best_for_root(root) == best).collect();
        (best, roots)
    }
}

/// Score, first votes, second votes and third votes, by logo.
pub fn count(ballots: &[Vec<u32>]) -> BTreeMap<u32, [u32; 4]> {
    let mut logos = BTreeMap::<u32, [u32; 4]>::new();
    for (place, &logo) in ballots.iter().flat_map(|ballot| ballot.iter().enumerate()) {
        let totals = logos.entry(logo).or_default();
        totals[0] += 3 - place as u32;
        totals[1 + place] += 1;
    }
    logos
}

pub fn permutations(nodes: u32) -> Vec<Vec<u32>> {
    (1..=nodes).fold(vec![vec![]], |orders, node| {
        let insert = |order: &Vec<u32>, at| [&order[..at], &[node], &order[at..]].concat();
        orders.iter().flat_map(|order| (0..=order.len()).map(move |at| insert(order, at))).collect()
    })
}
