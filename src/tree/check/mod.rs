//! Judges an answer.

mod choice;
mod mistake;
mod order;
mod recover;

pub use mistake::Mistake;
pub use recover::Witness;

use super::{Hanging, Id, Solution, first_difference};
use crate::finding::{AnswerFinding, Explanation, TreeFinding};
use crate::input::Answer;
use crate::{Report, Verdict};
use mistake::mistake;
use order::{Flaw, Order};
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

/// Judges `answer` in O(n) time.
pub fn check(solution: &Solution, answer: &str) -> Check {
    let mut answer = match Answer::open(answer) {
        Ok(answer) => answer,
        Err(error) => return Check { report: Report::unreadable(error, Vec::new()), evidence: None },
    };
    let evidence = match Order::read(&mut answer, solution.tree.nodes()) {
        Ok(order) => examine(solution, order),
        Err(flaw) => return Check { report: malformed(flaw, &answer), evidence: None },
    };
    let (verdict, findings) = match &evidence {
        None => (Verdict::Correct, vec![TreeFinding::SmallestInorder]),
        Some(Evidence::NoSuchHanging { order, witness }) => {
            (Verdict::NoSuchHanging, vec![TreeFinding::ImpossibleOrder, witness.finding(order[0])])
        }
        Some(Evidence::NotMinimal { mistake, .. }) => (Verdict::NotMinimal, mistake.findings(solution.tree)),
    };
    let explanation = findings.into_iter().map(Explanation::Tree).collect();
    Check { report: Report::new(verdict, explanation, answer.notes()), evidence }
}

fn malformed(flaw: Flaw, answer: &Answer) -> Report {
    let explanation = match flaw {
        Flaw::Unreadable(error) => return Report::unreadable(error, answer.notes()),
        Flaw::NoNumbers => vec![Explanation::Answer(AnswerFinding::NoNumbers)],
        Flaw::Ids(finding) => {
            let mut explanation = vec![Explanation::Tree(finding)];
            if matches!(finding, TreeFinding::IdMissing { .. }) {
                explanation.extend(answer.doubt_about_title().map(Explanation::Answer));
            }
            explanation
        }
    };
    Report::new(Verdict::Malformed, explanation, answer.notes())
}

fn examine(solution: &Solution, Order { ids, ranks, .. }: Order) -> Option<Evidence> {
    let rank = first_difference(&ids, &solution.inorder)?;
    Some(match recover(solution.tree, &ids, &ranks) {
        Ok(yours) => Evidence::NotMinimal { mistake: mistake(solution, rank, &yours), yours },
        Err(witness) => Evidence::NoSuchHanging { order: ids, witness },
    })
}
