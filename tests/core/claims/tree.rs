use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use reroot::Verdict;
use reroot::tree::{self, Finding, Shape, Solution, Tree};

use super::hangings::Hangings;
use super::not_minimal::Loss;
use super::{holds_of_text, impossible, lines_of_numbers, lists, take_apart, with_words};
use crate::brute_force::permutations;
use crate::{TREE_SAMPLE, case, line, seeded};

/// Checks the verdict and every claim, and returns the forms of the sentences.
fn check_claims(hangings: &Hangings, solution: &Solution, answer: &str) -> Vec<String> {
    let tree::Check { report, finding } = tree::check(solution, answer);
    let order = &lines_of_numbers(answer).concat();
    let holds = |sentence: &str, form: &str, numbers: &[u32]| match (&finding, report.verdict) {
        (Finding::Correct, Verdict::Correct) => {
            form == "This is the smallest inorder." && order == hangings.best()
        }
        (Finding::Malformed(_), Verdict::Malformed) => {
            holds_of_ids(order, hangings.best().len() as u32, form, numbers)
                .unwrap_or_else(|| holds_of_text(sentence, answer))
        }
        (Finding::NoSuchHanging { witness, .. }, Verdict::NoSuchHanging) => {
            impossible::holds(hangings, order, &witness.nodes(), form, numbers)
        }
        (Finding::NotMinimal { mistake, .. }, Verdict::NotMinimal) => {
            Loss::new(hangings, order, mistake).holds(form, numbers)
        }
        _ => false,
    };
    let needs_a_reason = matches!(report.verdict, Verdict::NoSuchHanging | Verdict::NotMinimal);
    assert!(report.explanation.len() > usize::from(needs_a_reason));
    let checked = report.explanation.iter().map(|sentence| {
        let (form, numbers) = take_apart(sentence);
        assert!(
            holds(sentence, &form, &numbers),
            "“{sentence}” is false of {answer:?} for {:?}",
            hangings.graph.0
        );
        form
    });
    checked.collect()
}

fn holds_of_ids(order: &[u32], nodes: u32, form: &str, numbers: &[u32]) -> Option<bool> {
    let at = |rank: u32| order[rank as usize - 1];
    let is_missing = |id| (1..=nodes).contains(&id) && !order.contains(&id);
    Some(match (form, numbers) {
        ("Id #, at rank #, is out of range: ids run from # to #.", &[id, rank, low, high]) => {
            (at(rank), low, high) == (id, 1, nodes) && !(low..=high).contains(&id)
        }
        (
            "Id # is repeated, at ranks # and #."
            | "Id # is repeated, at ranks # and #, and id # is missing.",
            &[id, a, b, ref missing @ ..],
        ) => a < b && [at(a), at(b)] == [id; 2] && missing.iter().copied().all(is_missing),
        ("Id # is missing: the answer has # id, and the tree has # node.", &[id, given, needed]) => {
            is_missing(id) && given > 0 && (given as usize, needed) == (order.len(), nodes)
        }
        _ => return None,
    })
}

fn check_answers(input: &str, answers: impl Fn(&Hangings) -> Vec<String>) -> BTreeSet<String> {
    let (hangings, tree) = (Hangings::of(input), Tree::parse(input).unwrap());
    let solution = tree::solve(&tree);
    answers(&hangings).iter().flat_map(|answer| check_claims(&hangings, &solution, answer)).collect()
}

#[test]
fn every_claim_holds_for_every_order_of_every_tree_of_up_to_6_nodes() {
    let mut forms = BTreeSet::new();
    for nodes in 1..=6 {
        let orders: Vec<String> = permutations(nodes).iter().map(|order| line(order)).collect();
        forms.extend(
            tree::all_trees(nodes).flat_map(|tree| check_answers(&tree.to_string(), |_| orders.clone())),
        );
    }
    assert_eq!(forms.len(), 20, "every kind of sentence should be met: {forms:#?}");
}

#[test]
fn every_claim_holds_for_every_short_list_of_ids() {
    for gap in [" ", "\n"] {
        let lists = lists(&[0, 1, 2, 3, 4, 5], 5);
        let answers = || lists.iter().flat_map(|ids| with_words(&line(ids).replace(' ', gap))).collect();
        check_answers(TREE_SAMPLE, |_| answers());
    }
}

#[test]
fn a_side_after_a_tie_is_blamed_on_the_lone_child() {
    let [input, answer] =
        ["in", "wrong"].map(|ending| case(&format!("answers/tree-side-after-a-tie.{ending}")));
    let check = tree::check(&tree::solve(&Tree::parse(&input).unwrap()), &answer);
    let Finding::NotMinimal { mistake, .. } = check.finding else { panic!() };
    assert_eq!((mistake.node, mistake.climb_index), (2, Some(1)));
    assert!(check.report.explanation[1].starts_with("Node 2 has a lone child, 3,"));
}

#[test]
fn no_hint_speaks_of_a_root_that_cannot_give_the_order() {
    let answer = case("answers/tree-impossible-hint.wrong");
    let forms = check_answers(&case("answers/tree-impossible-hint.in"), |_| vec![answer.clone()]);
    assert!(!forms.iter().any(|form| form.starts_with("If your program does stop")));
}

proptest! {
    #![proptest_config(seeded())]

    /// Orders near the best one fail late, where the rarer explanations are.
    #[test]
    fn every_claim_holds_for_larger_trees(shape in select(&Shape::ALL[..]), nodes in 7..=11_u32, seed: u32, swaps: [[Index; 2]; 8]) {
        check_answers(&tree::generate(shape, nodes, seed).unwrap().to_string(), |hangings| {
            let near_best = hangings.all.iter().take(40);
            let real = near_best.chain(hangings.all.iter().step_by(97)).map(|hung| hung.order.clone());
            let swapped = real.clone().zip(swaps.iter().cycle()).map(|(mut order, [a, b])| {
                order.swap(a.index(nodes as usize), b.index(nodes as usize));
                order
            });
            real.chain(swapped).map(|order| line(&order)).collect()
        });
    }
}
