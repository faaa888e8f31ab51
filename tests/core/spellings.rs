use reroot::tree::{self, Shape};
use reroot::vote::{self, Votes};
use reroot::{Note, min_inorder_with_root, vote_winners};

use crate::{TREE_SAMPLE, VOTE_SAMPLE};

fn spellings(clean: &str) -> Vec<String> {
    let digits = |zero: char| {
        clean
            .chars()
            .map(|c| c.to_digit(10).and_then(|d| char::from_u32(zero as u32 + d)).unwrap_or(c))
            .collect()
    };
    let line_ends =
        ["\r\n", "\r", " \n", "\t\r\n\r\n  ", "\u{2028}", "\u{85}", ",,\n", "\u{200E}\n\u{200F}", " "];
    let gaps = ["  ", "\t", ",", ", ", ";", "\u{A0}", "\u{3000}", "，", "\u{200B} \u{2060}"];
    let around = [
        ("\u{FEFF}", ""),
        ("Sample Input 1\n\n", "\n\n"),
        ("## ورودی نمونه ۱\n```text\n", "```\n"),
        ("Problem 339\nLimits: 1 s, 512 MB\n2026-12-31 10:00\n", ""),
        ("~~~\n", "~~~\n"),
        ("2016 finals\n-----\n", "\u{1A}"),
        ("\u{FFFD}\u{FFFD} #1\u{FFFD}\n", ""),
    ];
    (line_ends.map(|end| clean.replace('\n', end)).into_iter())
        .chain(gaps.map(|gap| clean.replace(' ', gap)))
        .chain(around.map(|(above, below)| format!("{above}{clean}{below}")))
        .chain(['０', '٠', '۰'].map(digits))
        .chain([clean.trim_end().into(), clean.trim_end().replace([' ', '\n'], ",")])
        .collect()
}

#[test]
fn a_tree_reads_the_same_however_it_is_spelled() {
    for clean in [TREE_SAMPLE.into(), tree::generate(Shape::RandomAttach, 1200, 1).unwrap().to_string()] {
        let expected = min_inorder_with_root(&clean).unwrap().inorder;
        for input in spellings(&clean).into_iter().chain([clean.replace(' ', ",").replace('\n', ";")]) {
            assert_eq!(
                min_inorder_with_root(&input).map(|best| best.inorder),
                Ok(expected.clone()),
                "{input:.80}"
            );
        }
    }
}

#[test]
fn a_vote_reads_the_same_however_it_is_spelled() {
    for clean in [VOTE_SAMPLE.into(), vote::generate(vote::Shape::Scattered, 50, 3, 1).unwrap().to_string()] {
        for input in spellings(&clean).into_iter().chain(spellings(clean.strip_suffix("0\n").unwrap())) {
            assert_eq!(vote_winners(&input), Ok(vote_winners(&clean).unwrap()), "{input:.80}");
        }
    }
}

#[test]
fn ids_of_every_length_are_read_whole() {
    for id in (0..10).flat_map(|digits| [10_u32.pow(digits), 4_294_967_295 / 10_u32.pow(digits)]) {
        let input = format!("9\n{}0\n", format!("1 {id}\n").repeat(9));
        assert_eq!(vote_winners(&input).unwrap()[0].winners, [id]);
    }
}

#[test]
fn what_a_judge_would_not_send_gets_a_note() {
    let notes = |input: &str| Votes::parse(input).unwrap().notes;
    assert_eq!(notes(VOTE_SAMPLE), []);
    assert_eq!(
        notes("Input\n1\n1 1000001"),
        [Note::SkippedTitle, Note::LargeLogoId { limit: 1_000_000 }, Note::NoClosingZero]
    );
    assert_eq!(notes(&format!("101\n{}0", "1 1\n".repeat(101))), [Note::ManyBallots { limit: 100 }]);
    assert_eq!(notes(TREE_SAMPLE), [Note::NoClosingZero, Note::AlsoATree]);
    let large = tree::generate(Shape::OrderedPath, 1_000_001, 0).unwrap().to_string();
    assert_eq!(tree::Tree::parse(&large).unwrap().notes, [Note::ManyNodes { limit: 1_000_000 }]);
}
