//! Random ways to write an answer, against a judge's line checker and against the plain answer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use reroot::tree::{self, Tree};
use reroot::vote::{self, Votes};
use reroot::{Report, Verdict};

use crate::presentation::CLOSINGS;
use crate::tree_solve::any_tree;
use crate::{check_tree, check_vote, line, seeded};

/// The lines that a judge compares.
fn judged_lines(output: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(output).replace("\r\n", "\n");
    let mut lines: Vec<String> = text.split('\n').map(|line| line.trim_end_matches(' ').into()).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

const SCRAPS: &[&[u8]] = &[
    b" ",
    b" ",
    b"\n",
    b"\n",
    b"\r\n",
    b"\r",
    b"\t",
    b"\0",
    b"\x1A",
    b"\x0B",
    b"0",
    b"1",
    b",",
    b"]",
    b"-",
    b".",
    b"ans:",
    b"#",
    b"Case ",
    b"```\n",
    b"\xFF",
    b"\xEF\xBB\xBF",
    b"\xC2\xA0",
    b"\xE2\x80\xA8",
    b"\xEF\xBC\x91",
];

/// A scrap, where it goes, and whether it takes the place of a byte. Half of them go at the end.
type Edit = (&'static [u8], Option<Index>, bool);

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    vec((select(SCRAPS), any::<Option<Index>>(), prop::bool::weighted(0.2)), 0..5)
}

fn assert_agrees_with_a_judge(answer: &str, edits: &[Edit], check: impl Fn(&[u8]) -> Report) {
    let mut output = answer.as_bytes().to_vec();
    for &(scrap, at, replaces) in edits {
        let at = at.map_or(output.len(), |at| at.index(output.len()));
        output.splice(at..output.len().min(at + usize::from(replaces)), scrap.iter().copied());
    }
    let report = check(&output);
    let is_accepted = judged_lines(&output) == judged_lines(answer.as_bytes());
    assert_eq!(
        report.verdict == Verdict::Correct,
        is_accepted,
        "{:?}: {report}",
        output.escape_ascii().to_string()
    );
}

fn any_votes() -> impl Strategy<Value = String> {
    (select(&[vote::Shape::Random, vote::Shape::TiedAll][..]), 1..4_u32, any::<u32>())
        .prop_map(|(shape, cases, seed)| vote::generate(shape, 3, cases, seed).unwrap().to_string())
}

#[derive(Debug, Clone)]
struct Wrapper {
    above: &'static str,
    label: &'static str,
    brackets: (&'static str, &'static str),
    gap: &'static str,
    zeros: &'static str,
    line_end: &'static str,
    below: &'static str,
}

impl Wrapper {
    fn around(&self, rows: &[Vec<u32>]) -> String {
        let Self { above, label, brackets: (open, close), gap, zeros, line_end, below } = self;
        let lines = rows.iter().zip(1..).map(|(row, case)| {
            let ids = Vec::from_iter(row.iter().map(|id| format!("{zeros}{id}"))).join(gap);
            format!("{}{open}{ids}{close}", label.replace('N', &case.to_string()))
        });
        format!("{above}{}{below}", Vec::from_iter(lines).join(line_end))
    }

    /// The wrapped rows get the verdict and the explanation of the plain ones, but are never `correct`.
    fn assert_is_seen_past(&self, rows: &[Vec<u32>], check: impl Fn(&str) -> Report) {
        let text = self.around(rows);
        let (plain, wrapped) =
            (check(&String::from_iter(rows.iter().map(|row| line(row) + "\n"))), check(&text));
        if plain.verdict == Verdict::Correct {
            assert_eq!(wrapped.verdict, Verdict::Presentation, "{text:?}: {wrapped}");
        } else {
            assert_eq!(
                (wrapped.verdict, wrapped.explanation),
                (plain.verdict, plain.explanation),
                "{text:?}"
            );
            assert!(plain.notes.is_empty() && !wrapped.notes.is_empty(), "{text:?}");
        }
    }
}

fn any_wrapper() -> impl Strategy<Value = Wrapper> {
    (
        select(
            &["", "\n", "n = 4\n", "root=1\n", "Sample Output 1\n", "C:\\Python312\\python.exe C:/p2/a.py\n"]
                [..],
        ),
        select(&["", "", "  ", "ans = ", "Case #N: ", "Case N: ", "答案："][..]),
        select(&[("", ""), ("[", "]"), ("(", ")"), ("\"", "\"")][..]),
        select(&[" ", "  ", "\t", ", ", "，"][..]),
        select(&["", "", "0"][..]),
        select(&["\n", "\r\n", "\n\n"][..]),
        select(CLOSINGS),
    )
        .prop_map(|(above, label, brackets, gap, zeros, line_end, below)| Wrapper {
            above,
            label,
            brackets,
            gap,
            zeros,
            line_end,
            below,
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases.max(10_000), ..seeded() })]

    #[test]
    fn an_output_is_correct_just_when_a_judge_accepts_it(tree in any_tree(), votes in any_votes(), edits in any_edits()) {
        let (tree, votes) = (Tree::parse(&tree).unwrap(), Votes::parse(&votes).unwrap());
        let solution = tree::solve(&tree);
        assert_agrees_with_a_judge(&line(&solution.inorder), &edits, |output| tree::check_output(&solution, output).report);
        assert_agrees_with_a_judge(&votes.answer(), &edits, |output| vote::check_output(&votes, output).report);
    }

    #[test]
    fn a_wrapper_changes_nothing_about_an_order(tree in any_tree(), swap in any::<Option<[Index; 2]>>(), wrapper in any_wrapper()) {
        let mut order = reroot::min_inorder_with_root(&tree).unwrap().inorder;
        if let Some([a, b]) = swap.map(|swap| swap.map(|at| at.index(order.len()))) {
            order.swap(a, b);
        }
        wrapper.assert_is_seen_past(&[order], |answer| check_tree(&tree, answer));
    }

    #[test]
    fn a_wrapper_changes_nothing_about_winners(votes in any_votes(), wrong_case in any::<Option<Index>>(), logo in 1..6_u32, wrapper in any_wrapper()) {
        let mut rows = Vec::from_iter(reroot::vote_winners(&votes).unwrap().into_iter().map(|case| case.winners));
        if let Some(case) = wrong_case {
            case.get_mut(&mut rows)[0] = logo;
        }
        wrapper.assert_is_seen_past(&rows, |answer| check_vote(&votes, answer));
    }
}
