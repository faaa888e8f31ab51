use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use reroot::Verdict;
use reroot::tree::{self, Evidence, NO_RANK, Shape, Solution, Tree, WhatIf};

use crate::brute_force::{Graph, permutations};
use crate::tree_solve::any_tree;
use crate::{TREE_SAMPLE, line, seeded};

/// Checks `order`, and that any hanging recovered for it is real and blamed on a node near the difference.
fn verdict(graph: &Graph, solution: &Solution, order: &[u32]) -> Verdict {
    let check = tree::check(solution, &line(order));
    if let Some(Evidence::NotMinimal { yours, mistake }) = &check.evidence {
        assert_eq!(order[..mistake.rank], solution.inorder[..mistake.rank]);
        assert!(mistake.best < mistake.yours && mistake.yours == order[mistake.rank]);
        assert!(!order[..mistake.rank.saturating_sub(1)].contains(&mistake.node));
        let [mut left, mut right] = [(); 2].map(|()| vec![0; order.len() + 1]);
        for (rank, parent) in (0..).zip(yours.parents()).filter(|&(_, parent)| parent != NO_RANK) {
            let side = if rank < parent { &mut left } else { &mut right };
            side[yours.inorder[parent as usize] as usize] = yours.inorder[rank as usize];
        }
        let (mut read, mut pending, mut node) = (Vec::new(), Vec::new(), yours.root);
        while node != 0 || !pending.is_empty() {
            if node == 0 {
                read.extend(pending.pop());
                node = right[read[read.len() - 1] as usize];
            } else {
                pending.push(node);
                node = left[node as usize];
            }
        }
        assert_eq!(read, order);
        for (&id, parent) in order.iter().zip(yours.parents()).filter(|&(_, parent)| parent != NO_RANK) {
            assert!(graph.0[id as usize].contains(&order[parent as usize]));
        }
    }
    check.report.verdict
}

fn check_every_order(input: &str, orders: &[Vec<u32>]) {
    let (graph, tree) = (Graph::read(input), Tree::parse(input).unwrap());
    let solution = tree::solve(&tree);
    let real: BTreeSet<_> = graph.roots().flat_map(|root| graph.inorders(root, 0)).collect();
    for order in orders {
        let expected = match real.contains(order) {
            true if real.first() == Some(order) => Verdict::Correct,
            true => Verdict::NotMinimal,
            false => Verdict::NoSuchHanging,
        };
        assert_eq!(verdict(&graph, &solution, order), expected, "{order:?} for {input}");
    }
}

#[test]
fn every_order_of_every_tree_of_up_to_5_nodes_gets_the_verdict_of_an_enumeration() {
    for nodes in 1..=5 {
        let orders = permutations(nodes);
        tree::all_trees(nodes).for_each(|tree| check_every_order(&tree.to_string(), &orders));
    }
}

#[test]
fn so_does_every_order_of_each_shape_at_7_and_8_nodes() {
    for nodes in [7, 8] {
        let orders = permutations(nodes);
        for shape in Shape::ALL {
            check_every_order(&tree::generate(shape, nodes, 1).unwrap().to_string(), &orders);
        }
    }
}

#[test]
fn a_bad_answer_is_told_which_ids_are_at_fault() {
    let tree = Tree::parse(TREE_SAMPLE).unwrap();
    for (answer, expected) in [
        ("2 1 3", "malformed: Id 4 is missing"),
        ("", "malformed: The answer holds no numbers."),
        ("Segmentation fault", "malformed: The answer holds no numbers."),
        ("2 1 3 3", "malformed: Id 3 is repeated, at ranks 3 and 4, and id 4 is missing"),
        ("2 1 3 4 2", "malformed: Id 2 is repeated, at ranks 1 and 5."),
        ("2 1 3 5", "malformed: Id 5, at rank 4, is out of range"),
        ("1 0 2 3", "malformed: Id 0, at rank 2, is out of range"),
        ("2 1 x 4", "malformed: Line 1, column 5"),
        ("1 2 3 4", "no such hanging: No root and sides give this order.\nIt starts with 1"),
        (
            "2 3 4 1",
            "no such hanging: No root and sides give this order.\nIn an inorder that starts with 2 and has 3 before 1",
        ),
        ("Output\n2, 1,\r\n３ 4\n\n", "presentation"),
    ] {
        let report = tree::check(&tree::solve(&tree), answer).report.to_string();
        assert!(report.starts_with(expected), "{answer:?} gave {report}");
    }
}

#[test]
fn a_split_branch_is_blamed_only_given_the_first_node() {
    let tree = Tree::parse("4\n2 4 3\n1 3\n2 2 1\n1 1\n").unwrap();
    let report = tree::check(&tree::solve(&tree), "2 1 3 4").report;
    assert!(
        report.sentences()[1].starts_with("In an inorder that starts with 2, the branch from 3 through 1")
    );
}

#[test]
fn a_million_nodes_are_checked_without_recursion() {
    let tree = Tree::parse(&tree::generate(Shape::OrderedPath, 1_000_000, 0).unwrap().to_string()).unwrap();
    let solution = tree::solve(&tree);
    let mut order = solution.inorder.clone();
    order.swap(999_998, 999_999);
    let Some(Evidence::NotMinimal { mistake, .. }) = tree::check(&solution, &line(&order)).evidence else {
        panic!()
    };
    assert_eq!((mistake.rank, mistake.node), (999_998, 999_999));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn one_flip_of_the_best_hanging_is_blamed_on_that_node(input in any_tree(), flip: Index) {
        let (graph, tree) = (Graph::read(&input), Tree::parse(&input).unwrap());
        let solution = tree::solve(&tree);
        let flip = *flip.get(&solution.inorder);
        let order = WhatIf { root: solution.root(), as_listed: false, flips: vec![flip] }.hang(&tree).unwrap().inorder;
        let expected = if order == solution.inorder { Verdict::Correct } else { Verdict::NotMinimal };
        prop_assert_eq!(verdict(&graph, &solution, &order), expected);
        if let Some(Evidence::NotMinimal { mistake, .. }) = tree::check(&solution, &line(&order)).evidence {
            // A flip of the root's right child can also be read as a climb that went on.
            prop_assert!(solution.climb.contains(&flip) || [flip, solution.root()].contains(&mistake.node));
        }
    }
}
