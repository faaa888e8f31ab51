use reroot::limits::MAX_INPUT_BYTES;
use reroot::{Cause, Error, Hint, min_inorder_with_root, vote_winners};

use crate::{TREE_SAMPLE, VOTE_SAMPLE, case};

fn tree(input: &str) -> Error {
    min_inorder_with_root(input).unwrap_err()
}

fn vote(input: &str) -> Error {
    vote_winners(input).unwrap_err()
}

#[track_caller]
fn check(error: Error, place: (usize, usize), words: &str) {
    assert!((error.line, error.column) == place && error.to_string().contains(words), "{error}");
}

#[test]
fn each_kind_of_bad_input_is_refused_with_its_place_and_cause() {
    for (name, place, words) in [
        ("tree-degree-four", (2, 1), "node 1 has 4 neighbours"),
        ("tree-one-sided-edge", (2, 5), "node 1 lists 3, but node 3 does not list 1"),
        ("tree-cycle-and-island", (3, 5), "cycle"),
        ("tree-self-loop", (2, 3), "node 1 lists itself"),
        ("tree-repeated-neighbour", (2, 5), "node 1 lists 2 twice"),
        ("tree-counted-from-zero", (3, 3), "count from 0"),
        ("tree-short-line", (2, 1), "says it has 3 neighbours but lists 2"),
        ("tree-missing-line", (4, 4), "the count says 4 nodes, but the input ends after 3"),
        ("tree-edge-list", (4, 4), "edge list"),
        ("tree-edge-pairs", (1, 1), "edge list"),
        ("tree-leading-test-count", (2, 1), "a count of tests"),
        ("vote-typo-in-first-case", (1, 1), "found “1-1”"),
        ("vote-labelled-first-case", (1, 1), "found “Case”"),
        ("tree-huge-count", (1, 1), "above the limit"),
        ("vote-same-logo-twice", (2, 7), "logo 7 appears twice"),
        ("vote-four-choices", (2, 1), "1 to 3 logos"),
        ("vote-thousands-comma", (2, 3), "thousands separator"),
        ("vote-text-after-end", (4, 1), "after the closing 0"),
    ] {
        let refuse = if name.starts_with("tree") { tree } else { vote };
        check(refuse(&case(&format!("refused/{name}.in"))), place, words);
    }
}

#[test]
fn graphs_that_are_no_trees_are_refused() {
    check(tree("4\n1 2\n1 1\n1 4\n1 3\n"), (4, 3), "node 3 cannot be reached");
    check(tree("2\n0\n0\n"), (3, 1), "node 2 cannot be reached");
    check(tree("4\n3 2 3 4\n3 1 3 4\n3 1 2 4\n3 1 2 3\n"), (3, 5), "cycle");
    check(tree("2\n1 3\n1 1\n"), (2, 3), "no node 3");
    check(tree("0\n"), (1, 1), "at least 1 node");
}

#[test]
fn a_short_or_long_line_cannot_shift_the_rest() {
    check(vote("2\n2 1\n2 1 3\n0\n"), (2, 1), "says it has 2 logos but lists 1");
    check(vote("2\n1 1 1 3\n0\n"), (2, 1), "says it has 1 logo but lists 3");
    check(vote("3\n1 1\n1 2\n0\n"), (4, 1), "the count says 3 ballots, but the input ends after 2");
    check(vote("1\n1 1\n1 2\n0\n"), (3, 3), "should stand alone");
    check(tree("2 1 2\n1 1\n"), (1, 3), "should stand alone");
}

#[test]
fn a_typo_in_the_first_line_is_not_lost_as_a_title() {
    check(vote("2 voters\n2 1 2\n1 3\n0\n"), (1, 3), "found “voters”");
    check(tree("4 3 2 x 4 1 1 1 1 1 1"), (1, 7), "found “x”");
    check(vote("-1\n0\n"), (1, 1), "found “-1”");
    check(tree("no numbers here"), (1, 1), "no numbers");
    check(vote(""), (1, 1), "no numbers");
    check(tree("1\0\n\x000\0\n\0"), (1, 1), "UTF-16");
}

#[test]
fn whole_cases_are_never_lost_as_a_title() {
    check(vote("2 # n\n1 5 # voter 1\n1 5 # voter 2\n1\n1 7\n0\n"), (1, 3), "found “#”");
    check(vote("2<br>\n3 3 2 1<br>\n3 2 3 1<br>\n0\n"), (1, 1), "found “2<br>”");
    check(vote("> 1\n> 1 5\n1\n1 7\n0\n"), (2, 1), "found “>”");
    check(vote("Input: 2 3 3 2 1 3 2 3 1\n0\n"), (1, 1), "found “Input:”");
    check(tree("n=4\n3 2 3 4\n1 1\n1 1\n1 1\n"), (1, 1), "found “n=4”");
}

#[test]
fn thousands_separators_never_give_other_numbers() {
    for input in
        ["1\n2 1,234\n0", "1\n1 1.234\n0", "1 1 1 000", "1\n2,\"1,234\"\n0", "1,234\n1 1\n", "1\n1 ۱٬۲۳۴\n"]
    {
        assert_eq!(vote(input).cause, Cause::Thousands, "{input}");
    }
    assert_eq!(tree("2\n1 1,234\n1 1\n").cause, Cause::Thousands);
    assert_eq!(vote_winners("1\n2,1,234\n0").unwrap()[0].standings.len(), 2);
}

#[test]
fn places_count_any_line_end_and_whole_characters() {
    check(tree("\u{FEFF}标题\r\n\r\n2\r１\u{3000}２\u{2028}１\u{3000}x"), (5, 3), "found “x”");
    let error = tree(&format!("2\n1 2\n{}1 \u{1B}[2J{}", " ".repeat(500), "y".repeat(500)));
    assert!(error.before.len() < 50 && error.after.len() < 50 && !error.to_string().contains('\u{1B}'));
}

#[test]
fn limits_are_refused_before_anything_is_allocated() {
    check(tree("10000001\n1 2\n"), (1, 1), "limit of 10000000");
    check(tree("10000000\n1 2\n"), (1, 1), "too short");
    check(vote("1\n1 1\n10000000\n1 1\n"), (3, 1), "limit of 10000000");
    check(vote("1\n1 99999999999999999999999\n"), (2, 3), "limit of 4294967295");
    assert_eq!(tree(&"\0".repeat(MAX_INPUT_BYTES + 1)).cause, Cause::TooLong { mebibytes: 256 });
}

#[test]
fn common_mix_ups_are_recognised() {
    assert_eq!(tree(VOTE_SAMPLE).hint, Some(Hint::VoteInput));
    assert_eq!(vote("1\n0\n").hint, Some(Hint::TreeInput));
    for edges in
        ["4 3\n1 2\n1 3\n1 4\n", "1 2\n2 3\n", "Edges\n3\n1-2\n2-3", "[[0,1],[1,2]]", "1 -> 2\n1 -> 3"]
    {
        assert_eq!(tree(edges).hint, Some(Hint::EdgeList), "{edges}");
    }
    assert_eq!(tree(&format!("2\n{TREE_SAMPLE}{TREE_SAMPLE}")).hint, Some(Hint::TestCount));
    assert_eq!(tree("1 2 1 2 1 1").hint, Some(Hint::TestCount));
    assert_eq!(vote(&format!("2\n{VOTE_SAMPLE}")).hint, Some(Hint::CaseCount));
    assert_eq!(tree(&format!("{TREE_SAMPLE}Output 1\n2 1 3 4\n")).hint, Some(Hint::OutputPasted));
    assert_eq!(vote(&format!("{VOTE_SAMPLE}```\n2\n2 3\n```")).hint, Some(Hint::OutputPasted));
    assert_eq!(vote("1\n1 1\n1 2\n0\n").hint, Some(Hint::MoreBallots));
    assert_eq!(vote("2\n1 1\n1\n1 2\n0\n").hint, Some(Hint::FewerBallots));
    for input in ["4\n2 2 3\n1 1\n1 4\n1 3\n", "2\n1 2\n1 1\n0\n", "2\n1 2\n1 1\n1 1\n", "3\n1 2\n1 1\n"] {
        assert_eq!(tree(input).hint, None, "{input}");
    }
}
