use proptest::prelude::*;
use proptest::sample::{Index, select};
use reroot::tree::{self, BadWhatIf, Decision, Hanging, MinInorder, NO_RANK, Shape, Tree, WhatIf};
use reroot::{Note, min_inorder_with_root};

use crate::brute_force::Graph;
use crate::{TREE_SAMPLE, seeded};

pub fn any_tree() -> impl Strategy<Value = String> {
    (select(&Shape::ALL[..]), 1..40_u32, any::<u32>())
        .prop_map(|(shape, nodes, seed)| tree::generate(shape, nodes, seed).unwrap().to_string())
}

/// Walks the reported sides, and checks that they use the tree's own edges.
fn walk(graph: &Graph, best: &MinInorder, node: u32) -> Vec<u32> {
    let [left, right] = [&best.left, &best.right].map(|side| match side[node as usize] {
        0 => vec![],
        child => {
            assert!(graph.0[node as usize].contains(&child));
            walk(graph, best, child)
        }
    });
    [left, vec![node], right].concat()
}

fn check(input: &str, best_for_root: impl Fn(&Graph, u32) -> Vec<u32>) {
    let (graph, best) = (Graph::read(input), min_inorder_with_root(input).unwrap());
    let (inorder, roots) = graph.best(|root| best_for_root(&graph, root));
    assert_eq!((&best.inorder, &best.optimal_roots), (&inorder, &roots), "{input}");
    assert!(roots.contains(&best.root), "{input}");
    assert_eq!(walk(&graph, &best, best.root), inorder, "{input}");
}

#[test]
fn a_long_chain_that_is_no_tree_is_refused() {
    // A long path, beside a ring whose every node lists the next two.
    let (path, nodes) = (150_000, 160_000);
    let line = |id: u32| match id {
        1 => "1 2\n".into(),
        _ if id < path => format!("2 {} {}\n", id - 1, id + 1),
        _ if id == path => format!("1 {}\n", id - 1),
        _ => format!("2 {} {}\n", path + 1 + id % (nodes - path), path + 1 + (id + 1) % (nodes - path)),
    };
    let error = Tree::parse(&format!("{nodes}\n{}", String::from_iter((1..=nodes).map(line)))).err().unwrap();
    assert_eq!(error.line, path as usize + 2);
}

#[test]
fn the_sample_hangs_from_node_4() {
    let best = min_inorder_with_root(TREE_SAMPLE).unwrap();
    assert_eq!((best.root, best.inorder, best.climb), (4, vec![2, 1, 3, 4], vec![2, 1, 4]));
    assert_eq!(best.decisions, [Decision::Climb, Decision::Fork, Decision::End]);
    assert_eq!((best.left, best.right), (vec![0, 2, 0, 0, 1], vec![0, 3, 0, 0, 0]));
}

#[test]
fn a_single_node_is_its_own_root() {
    let best = min_inorder_with_root("1\n0\n").unwrap();
    assert_eq!((best.root, best.inorder, best.notes), (1, vec![1], vec![Note::SingleNode]));
}

#[test]
fn every_tree_of_up_to_7_nodes_matches_every_root_and_flip() {
    let inputs: Vec<String> = (1..=7).flat_map(tree::all_trees).map(|tree| tree.to_string()).collect();
    assert_eq!(inputs.iter().collect::<std::collections::HashSet<_>>().len(), 15_381);
    for input in inputs {
        check(&input, |graph, root| graph.inorders(root, 0).pop_first().unwrap());
    }
}

#[test]
fn an_ordered_path_of_a_million_nodes_is_climbed_to_its_end() {
    let best = min_inorder_with_root(&tree::generate(Shape::OrderedPath, 1_000_000, 0).unwrap().to_string())
        .unwrap();
    assert!(best.inorder.iter().copied().eq(1..=1_000_000));
    assert_eq!((best.root, best.optimal_roots.len()), (1_000_000, 1_000_000));
    assert_eq!(best.notes, [], "a judge sends this many");
}

#[test]
fn a_what_if_needs_a_legal_root_and_real_nodes() {
    let tree = Tree::parse(TREE_SAMPLE).unwrap();
    let hang = |root, flips| WhatIf { root, as_listed: false, flips }.hang(&tree);
    assert_eq!(hang(1, vec![]), Err(BadWhatIf::RootOfDegreeThree { node: 1 }));
    assert_eq!(hang(0, vec![]), Err(BadWhatIf::UnknownNode { node: 0 }));
    assert_eq!(hang(2, vec![5]), Err(BadWhatIf::UnknownNode { node: 5 }));
}

/// Checks the depths, parents and swaps against a walk from the root.
fn assert_is_a_picture_of(graph: &Graph, hanging: &Hanging) {
    let rank = |node: u32| hanging.inorder.iter().position(|&id| id == node);
    let parents = hanging.parents();
    let mut pending = vec![(hanging.root, 0, 0)];
    while let Some((node, from, depth)) = pending.pop() {
        let own = rank(node).unwrap();
        let children: Vec<u32> = graph.0[node as usize].iter().copied().filter(|&id| id != from).collect();
        assert_eq!(hanging.depths[own], depth);
        assert_eq!(parents[own], rank(from).map_or(NO_RANK, |parent| parent as i32));
        assert_eq!(hanging.swapped[own] == 1, children.first().is_some_and(|&child| rank(child) > Some(own)));
        pending.extend(children.iter().map(|&child| (child, node, depth + 1)));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn larger_trees_match_the_best_of_every_root(input in any_tree()) {
        check(&input, |graph, root| graph.smallest(root, 0));
    }

    #[test]
    fn every_first_is_how_the_smallest_inorder_of_its_branch_starts(input in any_tree()) {
        let (graph, tree) = (Graph::read(&input), Tree::parse(&input).unwrap());
        let solution = tree::solve(&tree);
        let firsts = solution.firsts();
        let mut pending = vec![(solution.climb[0], 0)];
        while let Some((node, from)) = pending.pop() {
            let rank = solution.inorder.iter().position(|&id| id == node).unwrap();
            prop_assert!(from == 0 || firsts[rank] == graph.smallest(node, from)[0]);
            pending.extend(graph.0[node as usize].iter().filter(|&&id| id != from).map(|&id| (id, node)));
        }
    }

    #[test]
    fn a_what_if_matches_hanging_by_hand(input in any_tree(), root: Index, as_listed: bool, flips: Vec<Index>) {
        let (graph, tree) = (Graph::read(&input), Tree::parse(&input).unwrap());
        let root = *root.get(&graph.roots().collect::<Vec<_>>());
        let flips: Vec<u32> = flips.iter().take(4).map(|flip| flip.index(tree.nodes() as usize) as u32 + 1).collect();
        let expected = graph.hung(root, 0, as_listed, &flips);
        let hanging = WhatIf { root, as_listed, flips: flips.clone() }.hang(&tree).unwrap();
        prop_assert_eq!(&hanging.inorder, &expected);

        assert_is_a_picture_of(&graph, &hanging);
        assert_is_a_picture_of(&graph, &tree::solve(&tree).hanging());
    }

    #[test]
    fn a_tree_stays_a_tree_when_nodes_are_taken_out(input in any_tree(), from: Index, length in 1..20_usize) {
        let draft = tree::Draft::from(Tree::parse(&input).unwrap());
        let draft = reroot::search::Draft::Tree(draft);
        let from = from.index(draft.parts());
        if let Some(smaller) = draft.without(from..draft.parts().min(from + length)) {
            let nodes = Tree::parse(&smaller.to_string()).unwrap().nodes() as usize;
            prop_assert!((2..draft.parts()).contains(&nodes));
        }
    }
}
