//! Texts at the edge of a rule, where a cause, a hint or a verdict that is nearly right would mislead.

use reroot::tree::Tree;
use reroot::vote::Votes;
use reroot::{Cause, Verdict};

use crate::{TREE_SAMPLE, check_tree};

#[test]
fn a_refusal_names_its_own_cause_and_no_hint_that_does_not_fit() {
    let tree = |input| Tree::parse(input).err().map(|error| (error.cause, error.hint));
    let vote = |input| Votes::parse(input).err().map(|error| (error.cause, error.hint));
    assert_eq!(tree("4\n3 2 3 5\n1 1\n1 1\n1 1\n"), Some((Cause::NoSuchNode { id: 5, nodes: 4 }, None)));
    assert_eq!(tree("0\n"), Some((Cause::NoNodes, None)));
    assert_eq!(vote("2 1 5\n1 5\n0\n"), Some((Cause::BallotCountNotAlone, None)));
    assert_eq!(vote("3\n1 5\n0\n1 5\n0\n").unwrap().0, Cause::BallotSize { announced: 0 });
}

#[test]
fn a_quoted_line_has_dots_only_where_it_is_cut() {
    let before = |gap: &str| Tree::parse(&format!("2\n1 2\n1{gap}x")).err().unwrap().before.clone();
    assert_eq!(&*before("\t"), "1 ");
    assert!(before(&" ".repeat(500)).starts_with("… "));
}

#[test]
fn right_numbers_are_found_under_any_number_of_labels() {
    let debug = String::from_iter(('a'..='z').map(|c| format!("x{c} = 7\ny{c} = 7\nz{c} = 7\n")));
    assert_eq!(check_tree(TREE_SAMPLE, &format!("{debug}2 1 3 4\n")).verdict, Verdict::Presentation);
}
