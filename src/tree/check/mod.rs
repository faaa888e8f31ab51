//! Judges an answer.

mod choice;
mod mistake;
mod order;
mod recover;

pub use mistake::Mistake;
pub use recover::Witness;

use super::{Hanging, Id, Solution, first_difference};
use crate::finding::{AnswerFinding, Explanation, TreeFinding};
use crate::input::{Answer, Expected, Opened, Output, judge_accepts};
use crate::output::{into_text, push_line};
use crate::{Report, Verdict};
use mistake::mistake;
use order::{Order, OrderError};
use recover::recover;

pub struct Check {
    pub report: Report,
    /// Present when the answer holds every id once, and is wrong.
    pub evidence: Option<Evidence>,
}

/// What there is to draw of a wrong order.
pub enum Evidence {
    NoSuchHanging { order: Vec<Id>, witness: Witness },
    NotMinimal { yours: Hanging, mistake: Mistake },
}

const PRAISE: Explanation = Explanation::Tree(TreeFinding::SmallestInorder);

/// Judges an answer that may have been saved or copied, in O(n) time.
pub fn check(solution: &Solution, answer: &str) -> Check {
    accepted(solution, answer.as_bytes())
        .unwrap_or_else(|| judge(solution, Answer::open(answer, expected(solution))))
}

/// Judges a program's own bytes. As on a judge, only LF or CRLF, trailing spaces and final blank lines may differ.
pub fn check_output(solution: &Solution, output: &[u8]) -> Check {
    accepted(solution, output)
        .unwrap_or_else(|| judge(solution, Output::decode(output).answer(expected(solution))))
}

impl From<Report> for Check {
    fn from(report: Report) -> Self {
        Self { report, evidence: None }
    }
}

fn expected(solution: &Solution) -> Expected {
    Expected::Ids(solution.inorder.len())
}

/// Writing the right answer is quicker than reading the given one.
fn accepted(solution: &Solution, output: &[u8]) -> Option<Check> {
    let mut answer = Vec::new();
    push_line(&mut answer, &solution.inorder);
    judge_accepts(&into_text(answer), output).then(|| Report::correct(PRAISE).into())
}

fn judge(solution: &Solution, answer: Opened) -> Check {
    let mut answer = match answer {
        Ok(answer) => answer,
        Err(report) => return (*report).into(),
    };
    let evidence = match Order::read(&mut answer, solution.tree.nodes()) {
        Ok(order) => examine(solution, order),
        Err(error) => return malformed(error, &answer).into(),
    };
    let (verdict, findings) = match &evidence {
        None => return answer.right(PRAISE, None).into(),
        Some(Evidence::NoSuchHanging { order, witness }) => {
            (Verdict::NoSuchHanging, vec![TreeFinding::ImpossibleOrder, witness.finding(order[0])])
        }
        Some(Evidence::NotMinimal { mistake, .. }) => (Verdict::NotMinimal, mistake.findings(solution.tree)),
    };
    Check {
        report: answer.wrong(verdict, findings.into_iter().map(Explanation::Tree).collect(), None),
        evidence,
    }
}

fn malformed(error: OrderError, answer: &Answer) -> Report {
    let explanation = match error {
        OrderError::Unreadable(error) => return Report::unreadable(error),
        OrderError::NoNumbers => vec![Explanation::Answer(AnswerFinding::NoNumbers)],
        OrderError::Ids(finding) => {
            let mut explanation = vec![Explanation::Tree(finding)];
            if matches!(finding, TreeFinding::IdMissing { .. }) {
                explanation.extend(answer.doubt());
            }
            explanation
        }
    };
    answer.wrong(Verdict::Malformed, explanation, None)
}

fn examine(solution: &Solution, Order { ids, ranks, .. }: Order) -> Option<Evidence> {
    let rank = first_difference(&ids, &solution.inorder)?;
    Some(match recover(solution.tree, &ids, &ranks) {
        Ok(yours) => Evidence::NotMinimal { mistake: mistake(solution, rank, &yours), yours },
        Err(witness) => Evidence::NoSuchHanging { order: ids, witness },
    })
}
