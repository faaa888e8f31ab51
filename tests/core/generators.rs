use reroot::tree::{self, Decision};
use reroot::vote::{self, Rule};
use reroot::{min_inorder_with_root, vote_winners};
use sha2::{Digest, Sha256};

use crate::case;

/// Links hold recipes, so a line of this file must never change.
#[test]
fn every_shape_gives_its_pinned_bytes() {
    let pinned = case("generated.txt");
    for line in pinned.lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let number = |index: usize| words[index].parse().unwrap();
        let text = match words[1] {
            "tree" => tree::generate(words[2].parse().unwrap(), number(3), number(4)).unwrap().to_string(),
            _ => vote::generate(words[2].parse().unwrap(), number(3), number(4), number(5))
                .unwrap()
                .to_string(),
        };
        assert_eq!(format!("{:x}", Sha256::digest(text)), words[0], "{line}");
    }
    let names =
        tree::Shape::ALL.map(tree::Shape::name).into_iter().chain(vote::Shape::ALL.map(vote::Shape::name));
    names.for_each(|name| assert!(pinned.contains(&format!(" {name} ")), "{name} is not pinned"));
}

#[test]
fn every_tree_shape_is_valid_at_every_small_size() {
    for (shape, nodes) in
        tree::Shape::ALL.into_iter().flat_map(|shape| (1..60).map(move |nodes| (shape, nodes)))
    {
        let best = min_inorder_with_root(&tree::generate(shape, nodes, nodes).unwrap().to_string()).unwrap();
        assert_eq!(best.inorder.len(), nodes as usize);
    }
}

#[test]
fn a_long_climb_makes_every_decision_that_one_climb_can() {
    for nodes in 10..200 {
        let best =
            min_inorder_with_root(&tree::generate(tree::Shape::LongClimb, nodes, nodes).unwrap().to_string())
                .unwrap();
        for decision in [Decision::Fork, Decision::Climb, Decision::Tie, Decision::Stop] {
            assert!(best.decisions.contains(&decision), "no {decision:?} at {nodes} nodes");
        }
        assert!(best.climb.len() >= nodes as usize / 4);
    }
}

#[test]
fn tied_votes_are_decided_at_their_level() {
    use vote::Shape::{TiedAll, TiedFirsts, TiedScore};
    for (shape, rule) in [(TiedScore, Rule::Firsts), (TiedFirsts, Rule::Seconds), (TiedAll, Rule::Tie)] {
        for ballots in shape.least_ballots()..=100 {
            let cases =
                vote_winners(&vote::generate(shape, ballots, 5, ballots).unwrap().to_string()).unwrap();
            assert!(cases.iter().all(|case| case.decided_by == rule), "{shape:?} at {ballots}");
        }
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert!(tree::generate(tree::Shape::Path, 0, 1).is_err());
    assert!(tree::generate(tree::Shape::Path, 10_000_001, 1).is_err());
    assert!(vote::generate(vote::Shape::Random, 1_000_000, 11, 1).is_err());
}
