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
fn every_small_case_is_listed_once() {
    // Three logos make 3 + 6 + 6 ballots, and the order of a case's ballots does not matter.
    assert_eq!([1, 2, 3].map(|ballots| vote::all_cases(&[1, 2, 10], ballots).len()), [15, 120, 680]);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert!(tree::generate(tree::Shape::Path, 0, 1).is_err());
    assert!(tree::generate(tree::Shape::Path, 10_000_001, 1).is_err());
    assert!(vote::generate(vote::Shape::Random, 1_000_000, 11, 1).is_err());
}

/// Each node's neighbours, from the text alone.
fn neighbours(draft: &tree::Draft) -> Vec<Vec<u32>> {
    let ids = |line: &str| line.split(' ').skip(1).map(|id| id.parse().unwrap()).collect();
    draft.to_string().lines().map(ids).collect()
}

#[test]
fn the_judges_tests_have_the_sizes_and_shapes_of_the_statement() {
    let (k, m) = (1000, 1_000_000);
    let sizes = [
        5,
        10,
        15,
        20,
        100,
        k,
        2 * k,
        5 * k,
        m,
        100 * k,
        300 * k,
        m,
        100 * k,
        m,
        20 * k,
        200 * k,
        100 * k,
        500 * k,
        800 * k,
        m,
    ];
    assert_eq!(tree::JudgeTest::all().len(), 20);
    let mut groups = Vec::from_iter(tree::JudgeTest::all().iter().map(|test| test.group));
    groups.dedup();
    assert_eq!(groups, [(1, 8), (9, 9), (10, 12), (13, 14), (15, 16), (17, 20)]);
    for (test, size) in tree::JudgeTest::all().into_iter().zip(sizes) {
        let lines = neighbours(&test.generate(1));
        let fits = |(node, line): (usize, &Vec<u32>)| match test.number {
            9 => line.iter().all(|id| id.abs_diff(node as u32) == 1),
            10..=12 => line.len() <= 2,
            13 | 14 => line.len() != 2,
            _ => true,
        };
        assert!(lines.len() == size + 1 && lines.iter().enumerate().all(fits), "{test:?}");
    }
}

#[test]
fn each_arrangement_is_valid_and_as_hard_as_it_says() {
    use tree::Arrangement::{self, *};
    for (arrangement, nodes) in
        Arrangement::ALL.into_iter().flat_map(|a| (2..80).map(move |nodes| (a, nodes)))
    {
        let draft = arrangement.generate(nodes, nodes);
        let (lines, best) = (neighbours(&draft), min_inorder_with_root(&draft.to_string()).unwrap());
        let is_turn = |node: u32| matches!(lines[node as usize][..], [a, b] if (a < node) == (b < node));
        let holds = match arrangement {
            ForksFirst => best.inorder[0] == nodes / 2 && lines[1..].is_sorted_by_key(|line| line.len() < 3),
            HungRun => {
                lines[1] == [nodes] && (2..nodes - 1).all(|node| lines[node as usize].contains(&(node + 1)))
            }
            FewTurns => {
                lines.iter().all(|line| line.len() <= 2)
                    && (1..=nodes).filter(|&node| is_turn(node)).count() <= 6
            }
            Ties => {
                best.decisions.iter().take_while(|&&decision| decision == Decision::Tie).count() as u32 + 1
                    >= nodes / 2
            }
        };
        assert!(holds, "{arrangement:?}\n{draft}");
    }
}
