//! The library, checked against brute force.

mod brute_force;
mod claims;
mod edits;
mod exercises;
mod generators;
#[cfg(feature = "search")]
mod meter;
mod mistakes;
mod mutations;
mod near_misses;
mod presentation;
mod race;
mod refusals;
mod search;
mod sheet;
#[path = "../solver/solutions.rs"]
mod solutions;
mod spellings;
mod titles;
mod tree_check;
mod tree_solve;
mod vote;
mod wrappers;

use std::fs;
use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use reroot::Report;
use reroot::tree::{self, Tree};
use reroot::vote::Votes;

const TREE_SAMPLE: &str = "4\n3 2 3 4\n1 1\n1 1\n1 1\n";
const VOTE_SAMPLE: &str = "4\n3 5 2 1\n3 12 5 2\n2 1 2\n3 2 1 5\n2\n3 3 2 1\n3 2 3 1\n0\n";

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(339), failure_persistence: None, ..Config::default() }
}

fn case(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(path)).unwrap()
}

fn check_tree(input: &str, answer: &str) -> Report {
    tree::check(&tree::solve(&Tree::parse(input).unwrap()), answer).report
}

fn check_vote(input: &str, answer: &str) -> Report {
    reroot::vote::check(&Votes::parse(input).unwrap(), answer).report
}

fn line(ids: &[u32]) -> String {
    ids.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}
