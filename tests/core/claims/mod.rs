//! Every finding of every explanation is a claim, and is checked by brute force.
//! A finding that no checker knows fails the test.

mod hangings;
mod impossible;
mod not_minimal;
mod tree;
mod vote;

use reroot::finding::{AnswerFinding, Explanation, FormatIssue};
use reroot::{Cause, Report, Verdict};

fn line_of(answer: &str, number: usize) -> &str {
    answer.lines().nth(number - 1).unwrap()
}

/// The claims about an answer's text, which both problems make.
fn holds_of_text(finding: AnswerFinding, answer: &str) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    match finding {
        AnswerFinding::NoNumbers => !has_digit(answer),
        AnswerFinding::DigitsPassedOver { line } => {
            let line = line_of(answer, line as usize);
            has_digit(line) && lines_of_numbers(line).is_empty()
        }
        AnswerFinding::RightNumbers | AnswerFinding::TwoAnswers { .. } => false,
    }
}

/// Whether the report says that only the writing is at fault. The caller checks the numbers.
fn is_rightly_presentation(report: &Report, answer: &str) -> bool {
    let [Explanation::Answer(AnswerFinding::RightNumbers), Explanation::FormatIssue(issue)] =
        &report.explanation[..]
    else {
        return false;
    };
    let from = |line: u32, column: u32| &line_of(answer, line as usize)[column as usize - 1..];
    let holds = match *issue {
        FormatIssue::StrayText { line, column, ref text } => {
            from(line, column).starts_with(&**text) && text.contains(char::is_alphabetic)
        }
        FormatIssue::IdsOnSeveralLines { line } => line == 2 && from(line, 1).parse::<u32>().is_ok(),
        FormatIssue::CasesOnOneLine { line, column } => from(line, 1)[..column as usize - 1].ends_with(' '),
        _ => panic!("no checker knows {issue:?}"),
    };
    assert!(holds && report.verdict == Verdict::Presentation, "{issue:?} is false of {answer:?}");
    true
}

/// Whether the report says that the answer cannot be read, which is then checked.
fn is_rightly_unreadable(report: &Report, answer: &str) -> bool {
    assert_eq!(report.unreadable.is_some(), report.explanation.is_empty());
    let Some(error) = &report.unreadable else { return false };
    let word = line_of(answer, error.line)[error.column - 1..].split(' ').next().unwrap();
    assert_eq!(
        (report.verdict, &error.cause),
        (Verdict::Malformed, &Cause::NotANumber { word: word.into() })
    );
    assert!(word.parse::<u32>().is_err() && error.hint.is_none(), "{answer:?}");
    true
}

/// The lines of an answer that are numbers and nothing else, but for a label.
fn lines_of_numbers(answer: &str) -> Vec<Vec<u32>> {
    answer
        .lines()
        .filter_map(|line| {
            line.trim_start_matches("Answer: ").split(' ').map(|word| word.parse().ok()).collect()
        })
        .collect()
}

/// Every list of up to `longest` of the items, with repeats.
fn lists<T: Clone>(items: &[T], longest: usize) -> Vec<Vec<T>> {
    let mut lists = vec![vec![]];
    for index in 0.. {
        let Some(list) = lists.get(index).filter(|list| list.len() < longest).cloned() else { break };
        lists.extend(items.iter().map(|item| [&list[..], std::slice::from_ref(item)].concat()));
    }
    lists
}

/// An answer as it is, and with words above it, in it and in front of it.
fn with_words(answer: &str) -> [String; 5] {
    [
        answer.into(),
        format!("Output\n{answer}"),
        format!("Output 1\n{answer}"),
        format!("{answer}x"),
        answer.lines().map(|line| format!("Answer: {line}\n")).collect(),
    ]
}
