//! Edits and edge lists, against plain sets of edges.

use std::collections::BTreeSet;

use reroot::tree::{BadEdit, Draft, EdgeList, Shape, Tree, all_trees, generate};

use crate::brute_force::Graph;

type Edges = BTreeSet<(u32, u32)>;

fn edge(a: u32, b: u32) -> (u32, u32) {
    (a.min(b), a.max(b))
}

fn edges_of(draft: &Draft) -> Edges {
    let text = draft.to_string();
    assert!(Tree::parse(&text).is_ok(), "{text}");
    let Graph(lines) = Graph::read(&text);
    (1..).zip(&lines[1..]).flat_map(|(node, line)| line.iter().map(move |&id| edge(node, id))).collect()
}

fn degree(edges: &Edges, node: u32) -> usize {
    edges.iter().filter(|&&(a, b)| a == node || b == node).count()
}

fn reached(edges: &Edges, from: u32) -> BTreeSet<u32> {
    let mut seen = BTreeSet::from([from]);
    for &(a, b) in edges.iter().cycle().take(edges.len().pow(2)) {
        if seen.contains(&a) || seen.contains(&b) {
            seen.extend([a, b]);
        }
    }
    seen
}

fn renamed(edges: &Edges, id: impl Fn(u32) -> u32) -> Edges {
    edges.iter().map(|&(a, b)| edge(id(a), id(b))).collect()
}

/// A refused edit must change nothing.
fn edited(draft: &Draft, edit: impl Fn(&mut Draft) -> Result<(), BadEdit>) -> Result<Edges, BadEdit> {
    let mut copy = draft.clone();
    edit(&mut copy).inspect_err(|_| assert_eq!(&copy, draft))?;
    Ok(edges_of(&copy))
}

/// Every tree of 2 to 5 nodes, with each of its nodes.
fn small_trees() -> impl Iterator<Item = (Draft, Edges, u32)> {
    let trees = (2..=5).flat_map(all_trees);
    trees.flat_map(|draft| (1..=draft.nodes()).map(move |node| (draft.clone(), edges_of(&draft), node)))
}

#[test]
fn a_leaf_is_added_wherever_there_is_room() {
    for (draft, edges, node) in small_trees() {
        let expected = match degree(&edges, node) {
            3 => Err(BadEdit::FourthNeighbour { node }),
            _ => Ok(&edges | &Edges::from([(node, draft.nodes() + 1)])),
        };
        assert_eq!(edited(&draft, |draft| draft.add_leaf(node)), expected);
    }
}

#[test]
fn only_a_leaf_is_removed_and_the_other_ids_keep_their_order() {
    for (draft, mut edges, node) in small_trees() {
        let is_leaf = degree(&edges, node) == 1;
        edges.retain(|&(a, b)| a != node && b != node);
        let new_id = |id| (1..=id).filter(|&other| other != node).count() as u32;
        let expected = if is_leaf { Ok(renamed(&edges, new_id)) } else { Err(BadEdit::NotALeaf { node }) };
        assert_eq!(edited(&draft, |draft| draft.remove_leaf(node)), expected);
    }
}

#[test]
fn two_ids_are_swapped() {
    for (draft, edges, a) in small_trees() {
        for b in 1..=draft.nodes() {
            let mut ids = Vec::from_iter(0..=draft.nodes());
            ids.swap(a as usize, b as usize);
            let expected = renamed(&edges, |id| ids[id as usize]);
            assert_eq!(
                edited(&draft, |draft| draft.swap_ids(a, b)),
                if a == b { Err(BadEdit::NoChange) } else { Ok(expected) }
            );
        }
    }
}

#[test]
fn a_branch_moves_just_when_a_valid_tree_is_left() {
    for (draft, edges, top) in small_trees() {
        let ids = 1..=draft.nodes();
        for (parent, root) in ids.clone().flat_map(|parent| ids.clone().map(move |root| (parent, root))) {
            let mut cuts = edges.iter().filter(|&&(a, b)| a == top || b == top);
            let cut = cuts.find_map(|&cut| {
                Some(&edges - &Edges::from([cut])).filter(|rest| !reached(rest, top).contains(&root))
            });
            let expected = match cut.filter(|rest| !reached(rest, top).contains(&parent)) {
                None => Err(BadEdit::InsideBranch { top, parent }),
                Some(_) if edges.contains(&edge(top, parent)) => Err(BadEdit::NoChange),
                Some(rest) if degree(&rest, parent) == 3 => Err(BadEdit::FourthNeighbour { node: parent }),
                Some(rest) => Ok(&rest | &Edges::from([edge(top, parent)])),
            };
            assert_eq!(edited(&draft, |draft| draft.move_branch(top, parent, root)), expected);
        }
    }
}

#[test]
fn a_single_node_stays_and_unknown_ids_are_refused() {
    let mut draft = Draft::from(Tree::parse("2\n1 2\n1 1\n").unwrap());
    draft.remove_leaf(1).unwrap();
    assert_eq!(draft.to_string(), "1\n0\n");
    assert_eq!(draft.remove_leaf(1), Err(BadEdit::OnlyNode));
    for node in [0, 2] {
        let refusals = [
            draft.add_leaf(node),
            draft.remove_leaf(node),
            draft.swap_ids(1, node),
            draft.move_branch(1, node, 1),
        ];
        assert_eq!(refusals, [Err(BadEdit::NotInTree { node }); 4]);
    }
}

fn converted(text: &str) -> Vec<Result<String, BadEdit>> {
    EdgeList::readings(text).map(|list| list.to_input()).collect()
}

#[test]
fn an_edge_list_gives_its_tree_under_any_heading_and_from_either_first_id() {
    for (nodes, seed) in (3..12).flat_map(|nodes| (0..20).map(move |seed| (nodes, seed))) {
        let edges = edges_of(&generate(Shape::RandomAttach, nodes, seed).unwrap());
        for heading in [String::new(), format!("{nodes}\n"), format!("{nodes} {}\r\n", nodes - 1)] {
            for (shift, between) in [(0, " "), (1, ","), (0, " -> ")] {
                let rows = edges.iter().map(|(a, b)| format!("{}{between}{}\n", a - shift, b - shift));
                let text = format!("{heading}{}", rows.collect::<String>());
                let trees = converted(&text).into_iter().flatten().map(|input| Tree::parse(&input).unwrap());
                let found = Vec::from_iter(trees.map(|tree| edges_of(&tree.into())));
                assert!(found.contains(&edges) && (shift == 1 || found.len() == 1), "{text}");
            }
        }
    }
}

#[test]
fn a_first_row_that_may_be_a_heading_or_an_edge_gives_both_trees() {
    let sizes = |text| Vec::from_iter(EdgeList::readings(text).map(|list| list.nodes));
    assert_eq!(sizes("4 0\n0 1\n0 2\n2 3"), [4, 5]);
    assert_eq!(sizes("3 2\n2 1\n1 0"), [3, 4]);
    assert_eq!(sizes("4 1\n1 2\n1 3\n3 4"), [4]);
}

#[test]
fn an_edge_list_that_breaks_a_rule_is_refused_for_it() {
    assert_eq!(converted("0 1\n0 2\n0 3\n0 4"), [Err(BadEdit::FourthNeighbour { node: 0 })]);
    assert_eq!(converted("4\n1 2\n2 4\n4 1"), [Err(BadEdit::EdgesMakeCycle)]);
    assert_eq!(converted("1 2\n2 9\n"), []);
}
