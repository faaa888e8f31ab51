use reroot::{Report, Verdict, tree};

use crate::{case, check_tree, check_vote, solutions};

fn check(name: &str, answer: &str) -> Report {
    let (input, answer) = (case(&format!("mistakes/{name}.in")), case(&format!("mistakes/{name}.{answer}")));
    if name.starts_with("tree") { check_tree(&input, &answer) } else { check_vote(&input, &answer) }
}

#[test]
fn each_known_mistake_is_explained_by_the_rule_it_breaks() {
    for (name, expected) in [
        ("tree-always-climbs", "the climb must stop: 1 is the root"),
        ("tree-compares-child-ids", "not by the ids of the nearest nodes: first(3) = 2"),
        ("tree-counts-degree-three-nodes", "Node 2 has an even lower id, but it has three neighbours"),
        ("tree-lone-child-always-left", "so the child goes right"),
        ("tree-never-climbs", "Climbing makes it the parent of 2"),
        ("tree-starts-at-a-leaf", "It need not be a leaf"),
        ("tree-stops-climbing-on-a-tie", "on a tie the climb must continue"),
        ("vote-first-votes-before-score", "The score comes first"),
        ("vote-ignores-second-votes", "second votes decide: 1 against 0"),
        ("vote-prints-one-winner", "A joint winner is missing: logo 2"),
        ("vote-score-only", "first votes decide: 1 against 0"),
        ("vote-sorts-ids-as-text", "Sort the ids as numbers"),
    ] {
        assert_eq!(check(name, "ans").verdict, Verdict::Correct, "{name}");
        let report = check(name, "wrong");
        assert!(matches!(report.verdict, Verdict::NotMinimal | Verdict::Wrong), "{name}");
        assert!(report.to_string().contains(expected), "{name} gave {report}");
    }
}

#[test]
fn a_solver_that_compares_the_nearest_ids_is_told_so_wherever_it_fails() {
    for input in tree::all_trees(6).map(|tree| tree.to_string()) {
        let report = check_tree(&input, &solutions::solve("tree-compares-child-ids", &input)).to_string();
        let signs = ["This is the smallest", "not by the ids of the nearest nodes", "must not count"];
        assert!(signs.iter().any(|sign| report.contains(sign)), "{input}{report}");
    }
}
