use std::collections::HashSet;
use std::mem::discriminant;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use reroot::Verdict;
use reroot::finding::Explanation;
use reroot::finding::TreeFinding::{self, *};
use reroot::tree::{self, Evidence, Shape, Solution, Tree};

use super::hangings::Hangings;
use super::not_minimal::Loss;
use super::{
    holds_of_text, impossible, is_rightly_presentation, is_rightly_unreadable, lines_of_numbers, lists,
    with_words,
};
use crate::brute_force::permutations;
use crate::{TREE_SAMPLE, case, line, seeded};

/// Checks the verdict and every claim, and returns the claims about the order.
fn check_claims(hangings: &Hangings, solution: &Solution, answer: &str) -> Vec<TreeFinding> {
    let tree::Check { report, evidence } = tree::check(solution, answer);
    if is_rightly_unreadable(&report, answer) {
        return Vec::new();
    }
    let order = &lines_of_numbers(answer).concat();
    if is_rightly_presentation(&report, answer) {
        assert_eq!(order, hangings.best(), "{answer:?}");
        return Vec::new();
    }
    let holds = |finding: TreeFinding| match (&evidence, report.verdict) {
        (None, Verdict::Correct) => finding == SmallestInorder && order == hangings.best(),
        (None, Verdict::Malformed) => holds_of_ids(order, hangings.best().len() as u32, finding),
        (Some(Evidence::NoSuchHanging { witness, .. }), Verdict::NoSuchHanging) => {
            impossible::holds(hangings, order, &witness.nodes(), finding)
        }
        (Some(Evidence::NotMinimal { mistake, yours }), Verdict::NotMinimal) => {
            assert_eq!(yours.has_lower_root(), hangings.starting_with(order).len() > 1);
            Loss::new(hangings, order, mistake).holds(finding)
        }
        _ => false,
    };
    let needs_a_reason = matches!(report.verdict, Verdict::NoSuchHanging | Verdict::NotMinimal);
    assert!(report.explanation.len() > usize::from(needs_a_reason));
    let mut findings = Vec::new();
    for claim in &report.explanation {
        let is_true = match *claim {
            Explanation::Answer(finding) => {
                report.verdict == Verdict::Malformed && holds_of_text(finding, answer)
            }
            Explanation::Tree(finding) => {
                findings.push(finding);
                holds(finding)
            }
            Explanation::Vote(_) | Explanation::FormatIssue(_) => false,
        };
        assert!(is_true, "{claim:?} is false of {answer:?} for {:?}", hangings.graph.0);
    }
    findings
}

fn holds_of_ids(order: &[u32], size: u32, finding: TreeFinding) -> bool {
    let at = |rank: u32| order[rank as usize - 1];
    let is_missing = |id| (1..=size).contains(&id) && !order.contains(&id);
    let is_repeated = |id, a, b| a < b && [at(a), at(b)] == [id; 2];
    match finding {
        IdOutOfRange { id, rank, nodes } => (at(rank), nodes) == (id, size) && !(1..=size).contains(&id),
        IdRepeated { id, rank, later_rank } => is_repeated(id, rank, later_rank),
        IdRepeatedAndMissing { id, rank, later_rank, missing } => {
            is_repeated(id, rank, later_rank) && is_missing(missing)
        }
        IdMissing { id, given, nodes } => {
            is_missing(id) && given > 0 && (given as usize, nodes) == (order.len(), size)
        }
        _ => panic!("no checker knows {finding:?}"),
    }
}

fn check_answers(input: &str, answers: impl Fn(&Hangings) -> Vec<String>) -> Vec<TreeFinding> {
    let (hangings, tree) = (Hangings::of(input), Tree::parse(input).unwrap());
    let solution = tree::solve(&tree);
    answers(&hangings).iter().flat_map(|answer| check_claims(&hangings, &solution, answer)).collect()
}

#[test]
fn every_claim_holds_for_every_order_of_every_tree_of_up_to_6_nodes() {
    let mut kinds = HashSet::new();
    for nodes in 1..=6 {
        let orders: Vec<String> = permutations(nodes).iter().map(|order| line(order)).collect();
        for tree in tree::all_trees(nodes) {
            kinds.extend(check_answers(&tree.to_string(), |_| orders.clone()).iter().map(discriminant));
        }
    }
    assert_eq!(kinds.len(), 20, "every kind of finding should be met: {kinds:?}");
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
fn a_side_after_a_tie_is_blamed_on_the_only_child() {
    let [input, answer] =
        ["in", "wrong"].map(|ending| case(&format!("answers/tree-side-after-a-tie.{ending}")));
    let check = tree::check(&tree::solve(&Tree::parse(&input).unwrap()), &answer);
    let Some(Evidence::NotMinimal { mistake, .. }) = check.evidence else { panic!() };
    assert_eq!((mistake.node, mistake.climb_index), (2, Some(1)));
    assert!(matches!(
        check.report.explanation[1],
        Explanation::Tree(
            OnlyChildGoesLeft { node: 2, top: 3, .. } | OnlyChildGoesRight { node: 2, top: 3, .. }
        )
    ));
}

#[test]
fn no_hint_speaks_of_a_root_that_cannot_give_the_order() {
    let answer = case("answers/tree-impossible-hint.wrong");
    let findings = check_answers(&case("answers/tree-impossible-hint.in"), |_| vec![answer.clone()]);
    assert!(!findings.iter().any(|finding| matches!(finding, StoppedWithChildOnRight { .. })));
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
