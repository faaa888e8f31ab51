//! Titles are skipped, and data never is.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use reroot::tree::Tree;
use reroot::vote::{self, Votes};
use reroot::{Note, Report, Verdict, min_inorder_with_root, vote_winners};

use crate::tree_solve::any_tree;
use crate::{TREE_SAMPLE, VOTE_SAMPLE, check_tree, check_vote, line, seeded};

const TITLES: &[&str] = &[
    "Sample 1",
    "Input #1",
    "样例输入 1",
    "输入 #1复制",
    "예제 입력 1",
    "ورودی نمونه ۱",
    "#1",
    "Sample 1.2",
    "Test 3 of 20",
    "Round 1, March 2016",
    "Logo vote, March 3, 2016",
    "Day 2\n\nSample 1\n```text",
    "Exported 1/1/2026 10:00",
    "P4006 小 Y 和二叉树\n时间限制 1.00s",
];
const TITLES_OF_INPUTS: &[&str] =
    &["2016 finals", "2016/17", "1st round", "31.12.2026", "T1", "例 1", "=== 1 ==="];

/// None of these is a digit or a gap, so what they damage cannot be another valid text.
const TYPOS: &[&str] = &["x", "l", "O", "-", ".", ":", "/", "#", "(", "é", "中", "\u{FFFD}", "🌳", "๑"];
const LABELS: &[&str] = &["", "> ", "- ", "// ", "n=", "Case 1: ", "Input: ", "第1组：", "voter "];
const GAPS: &[&str] = &[" ", "-", ":", "|", "&nbsp;", "\u{FFFD}\u{FFFD}", " and "];

#[test]
fn real_titles_are_skipped_with_a_note() {
    for title in TITLES.iter().chain(TITLES_OF_INPUTS) {
        let notes = Ok(vec![Note::SkippedTitle]);
        assert_eq!(Tree::parse(&format!("{title}\n{TREE_SAMPLE}")).map(|tree| tree.notes), notes, "{title}");
        assert_eq!(
            Votes::parse(&format!("{title}\n{VOTE_SAMPLE}")).map(|votes| votes.notes),
            notes,
            "{title}"
        );
    }
    for title in TITLES {
        assert_eq!(
            check_tree(TREE_SAMPLE, &format!("{title}\n2 1 3 4")).verdict,
            Verdict::Presentation,
            "{title}"
        );
        assert_eq!(
            check_vote(VOTE_SAMPLE, &format!("{title}\n2\n2 3")).verdict,
            Verdict::Presentation,
            "{title}"
        );
    }
}

#[test]
fn a_first_case_in_other_words_is_refused() {
    for first in [
        "n=1, size=1, id=5",
        "Ballots: 1\nSize: 1\nLogo: 5",
        "n=1 2/3/2016",
        "voter 1\nvoter x 2 2016",
        "one 1 5",
        "1 one 5",
        "x\nx 5",
        "๑\n๑ ๕",
        "[1,[1,5]]",
    ] {
        assert!(vote_winners(&format!("{first}\n1\n1 7\n0\n")).is_err(), "{first}");
    }
}

/// Small first cases are the ones that a title can hide.
fn any_vote() -> impl Strategy<Value = String> {
    (select(&[vote::Shape::Random, vote::Shape::Scattered][..]), 1..3_u32, 2..4_u32, any::<u32>()).prop_map(
        |(shape, ballots, cases, seed)| vote::generate(shape, ballots, cases, seed).unwrap().to_string(),
    )
}

#[derive(Debug, Clone)]
enum Damage {
    Typo { at: Index, typo: &'static str, replaces: bool },
    Respelled { label: &'static str, gap: &'static str },
}

impl Damage {
    fn done_to(&self, line: &str) -> String {
        match *self {
            Self::Typo { at, typo, replaces } => {
                let at = at.index(line.len());
                format!("{}{typo}{}", &line[..at], &line[at + usize::from(replaces)..])
            }
            Self::Respelled { label, gap } => format!("{label}{}", line.replace(' ', gap)),
        }
    }
}

fn any_damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        (any::<Index>(), select(TYPOS), any::<bool>()).prop_map(|(at, typo, replaces)| Damage::Typo {
            at,
            typo,
            replaces
        }),
        (select(LABELS), select(GAPS)).prop_map(|(label, gap)| Damage::Respelled { label, gap }),
    ]
}

/// Puts up to `joined` more lines on the first, and then damages one line after another.
fn damaged(text: &str, joined: usize, damages: &[Damage]) -> String {
    let text = text.trim_end().replacen('\n', " ", joined);
    let mut damages = damages.iter();
    text.lines()
        .map(|line| damages.next().map_or(line.into(), |damage| damage.done_to(line)) + "\n")
        .collect()
}

/// Whether a report on a damaged right answer sees past the damage, or says what became of the damaged line.
fn is_fair(report: &Report) -> bool {
    let mut said = report.sentences().into_iter().chain(report.notes.iter().map(Note::to_string));
    let names_the_line =
        said.any(|sentence| sentence.starts_with("Line 1") || sentence.contains("no numbers"));
    matches!(report.verdict, Verdict::Correct | Verdict::Presentation) || names_the_line
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases.max(20_000), max_global_rejects: u32::MAX, ..seeded() })]

    #[test]
    fn a_damaged_first_case_is_never_dropped(input in any_vote(), joined in 0..3_usize, damages in vec(any_damage(), 1..4)) {
        // `1-1-2016` is read as a date.
        prop_assume!(input.split_whitespace().nth(2).unwrap().len() != 4);
        let damaged = damaged(&input, joined, &damages);
        prop_assert!(vote_winners(&damaged).is_err() || vote_winners(&damaged) == vote_winners(&input), "{damaged}");
    }

    #[test]
    fn a_damaged_first_line_never_gives_another_tree(input in any_tree(), joined in 0..3_usize, damages in vec(any_damage(), 1..4)) {
        let [clean, damaged] = [input.clone(), damaged(&input, joined, &damages)].map(|text| min_inorder_with_root(&text));
        prop_assert!(damaged.is_err() || damaged == clean);
    }

    #[test]
    fn a_damaged_first_line_of_an_answer_is_named(votes in any_vote(), tree in any_tree(), joined in 0..4_usize, damage in any_damage()) {
        let damage = [damage];
        let winners = damaged(&Votes::parse(&votes).unwrap().answer(), 0, &damage);
        prop_assert!(is_fair(&check_vote(&votes, &winners)), "{winners}");
        let order = damaged(&line(&min_inorder_with_root(&tree).unwrap().inorder).replace(' ', "\n"), joined, &damage);
        prop_assert!(is_fair(&check_tree(&tree, &order)), "{order}");
    }
}
