//! Damaged inputs never panic, and are accepted only when a plain reading accepts them.
//! Set `PROPTEST_CASES` to fuzz for longer.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use reroot::tree::{self, Tree};
use reroot::vote::{self, Votes};

use crate::brute_force::Graph;
use crate::tree_solve::any_tree;
use crate::{TREE_SAMPLE, VOTE_SAMPLE, seeded};

const PIECES: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "3",
    "4",
    "9",
    " ",
    "\n",
    "\r",
    ",",
    ".",
    "-",
    "x",
    "`",
    "~~~",
    "\0",
    "۳",
    "\u{200B}",
    "\u{FEFF}",
    "\u{2028}",
    "🌳",
    "000",
    "4294967296",
    "9999999",
];

fn damaged(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (text, vec((any::<Index>(), 0..3_usize, select(PIECES)), 1..4)).prop_map(|(text, edits)| {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, removed, piece) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..chars.len().min(at + removed), piece.chars());
        }
        chars.into_iter().collect()
    })
}

fn any_lines() -> impl Strategy<Value = Vec<Vec<u32>>> {
    (2..=5_u32).prop_flat_map(|nodes| vec(vec(1..=nodes, 1..=3), nodes as usize))
}

/// Random lines are hardly ever a tree with a node of degree 3, so this moves a few edges of a real one.
fn rewired_tree() -> impl Strategy<Value = Vec<Vec<u32>>> {
    (any_tree(), vec(any::<([Index; 3], bool)>(), 0..3)).prop_map(|(input, moves)| {
        let Graph(mut lines) = Graph::read(&input);
        let nodes = lines.len() - 1;
        for ([node, slot, target], is_two_sided) in moves {
            let [node, target] = [node, target].map(|index| 1 + index.index(nodes));
            if lines[node].is_empty() || lines[target].len() == 3 {
                continue;
            }
            let former = std::mem::replace(slot.get_mut(&mut lines[node]), target as u32);
            if is_two_sided {
                lines[former as usize].retain(|&id| id != node as u32);
                lines[target].push(node as u32);
            }
        }
        lines.split_off(1)
    })
}

fn is_tree(graph: &Graph) -> bool {
    let listings =
        graph.0.iter().zip(0..).flat_map(|(line, node)| line.iter().map(move |&other| (node, other)));
    let (count, edges) = (listings.clone().count(), listings.collect::<BTreeSet<(u32, u32)>>());
    let mut reached = BTreeSet::from([1]);
    for _ in &graph.0 {
        reached
            .extend(edges.iter().filter(|(a, _)| reached.contains(a)).map(|&(_, b)| b).collect::<Vec<_>>());
    }
    let nodes = graph.0.len() - 1;
    (count, edges.len(), reached.len()) == (2 * (nodes - 1), count, nodes)
        && edges.iter().all(|&(a, b)| edges.contains(&(b, a)))
}

fn config() -> ProptestConfig {
    ProptestConfig { cases: seeded().cases.max(5000), ..seeded() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_damaged_tree_is_refused_in_place_or_is_a_tree(input in damaged(any_tree())) {
        match Tree::parse(&input) {
            Ok(tree) => prop_assert!(is_tree(&Graph::read(&tree::Draft::from(tree).to_string()))),
            Err(error) => prop_assert!(error.line + error.column <= input.len() + 2),
        }
    }

    #[test]
    fn rewired_lines_are_accepted_exactly_when_they_are_a_tree(
        lines in prop_oneof![any_lines(), rewired_tree()],
    ) {
        let body: String = lines.iter().map(|ids| format!("{} {}\n", ids.len(), crate::line(ids))).collect();
        let input = format!("{}\n{body}", lines.len());
        prop_assert_eq!(Tree::parse(&input).is_ok(), is_tree(&Graph([vec![vec![]], lines].concat())));
    }

    #[test]
    fn the_shortcut_and_the_general_path_read_a_damaged_vote_alike(input in damaged(Just(VOTE_SAMPLE.repeat(3).replacen("\n0\n", "\n", 2)))) {
        let read = |input: &str| Votes::parse(input).map(vote::Draft::from).map_err(|error| (error.line, error.cause));
        for (gap, line_end) in [(" ", "\n"), (",", ",\r\n"), (", ", "\n"), ("\t", "\n"), (" ", " ")] {
            // No-break spaces and wide commas mean the same, and only the general path reads them.
            let usual = input.replace(" 12", " 123").replace(' ', gap).replace('\n', line_end);
            // That refusal goes by the length in bytes.
            if matches!(read(&usual), Err((_, reroot::Cause::BallotCountTooLarge { .. }))) {
                continue;
            }
            prop_assert_eq!(read(&usual), read(&usual.replace([' ', '\t'], "\u{A0}").replace(',', "，")));
        }
    }

    #[test]
    fn a_damaged_answer_always_gets_an_explanation(answer in damaged(select(vec!["2 1 3 4".into(), "2\n2 3\n".into()]))) {
        let tree = Tree::parse(TREE_SAMPLE).unwrap();
        prop_assert!(!tree::check(&tree::solve(&tree), &answer).report.sentences().is_empty());
        prop_assert!(!vote::check(&Votes::parse(VOTE_SAMPLE).unwrap(), &answer).report.sentences().is_empty());
    }
}
