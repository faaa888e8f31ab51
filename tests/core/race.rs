use proptest::prelude::*;
use reroot::tree::{self, Shape, Tree};

use crate::brute_force::Graph;
use crate::seeded;
use crate::tree_solve::any_tree;

fn check(input: &str) {
    let (graph, tree) = (Graph::read(input), Tree::parse(input).unwrap());
    let solution = tree::solve(&tree);
    let (race, best) = (solution.race(), &solution.inorder);
    let mut roots: Vec<u32> = race.iter().map(|runner| runner.root).collect();
    let orders: Vec<_> = roots.iter().map(|&root| graph.smallest(root, 0)).collect();
    assert!(orders.is_sorted() && roots[0] == solution.root(), "{input}");
    roots.sort_unstable();
    assert_eq!(roots, Vec::from_iter(graph.roots()), "{input}");

    for (runner, order) in race.iter().zip(orders) {
        assert_eq!(best[runner.rank as usize], runner.root);
        let differs_at = (0..order.len()).find(|&rank| order[rank] != best[rank]);
        assert_eq!(runner.loss.map(|loss| loss.rank as usize), differs_at, "{input}");
        let Some(loss) = runner.loss else { continue };
        let from_there = order[loss.rank as usize..].iter().copied().chain([0; 2]).take(3);
        assert_eq!(loss.writes[..], Vec::from_iter(from_there), "root {} of {input}", runner.root);
        // A decision is about the id that follows its node.
        let decided_at = loss.climb_index.map(|index| solution.climb[index as usize]);
        assert_eq!(decided_at, loss.rank.checked_sub(1).map(|rank| best[rank as usize]), "{input}");
    }
}

#[test]
fn the_race_of_every_tree_of_up_to_7_nodes_matches_hanging_it_from_each_root() {
    (1..=7).flat_map(tree::all_trees).for_each(|tree| check(&tree.to_string()));
}

#[test]
fn a_path_of_a_million_nodes_has_a_million_runners() {
    let tree = Tree::parse(&tree::generate(Shape::Path, 1_000_000, 1).unwrap().to_string()).unwrap();
    assert_eq!(tree::solve(&tree).race().len(), 1_000_000);
}

#[test]
fn the_best_order_from_any_start_is_the_smallest_that_starts_there() {
    for input in (1..=6).flat_map(tree::all_trees).map(|tree| tree.to_string()) {
        let (graph, tree) = (Graph::read(&input), Tree::parse(&input).unwrap());
        for start in 0..=tree.nodes() + 1 {
            let orders = graph.roots().flat_map(|root| graph.inorders(root, 0));
            assert_eq!(
                tree::best_starting_with(&tree, start),
                orders.filter(|order| order[0] == start).min()
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_race_of_a_larger_tree_matches_too(input in any_tree()) {
        check(&input);
    }
}
