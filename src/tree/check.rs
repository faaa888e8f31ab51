//! Judges an answer.

use super::mistake::{Mistake, mistake};
use super::order::{Flaw, Order};
use super::recover::{Witness, recover};
use super::{Hanging, Id, Solution, advice, first_difference};
use crate::input::Answer;
use crate::{Report, Verdict};

pub struct Check {
    pub report: Report,
    pub finding: Finding,
}

pub enum Finding {
    Correct,
    Malformed(Flaw),
    NoSuchHanging { order: Vec<Id>, witness: Witness },
    NotMinimal { yours: Hanging, mistake: Mistake },
}

/// Judges `answer` in O(n) time.
pub fn check(solution: &Solution, answer: &str) -> Check {
    let mut answer = Answer::open(answer);
    let read = match &mut answer {
        Ok(answer) => Order::read(answer, solution.tree.nodes()),
        Err(error) => Err(Flaw::Unreadable(error.clone())),
    };
    let finding = read.map_or_else(Finding::Malformed, |order| examine(solution, order.ids, &order.ranks));
    let verdict = match finding {
        Finding::Correct => Verdict::Correct,
        Finding::Malformed(_) => Verdict::Malformed,
        Finding::NoSuchHanging { .. } => Verdict::NoSuchHanging,
        Finding::NotMinimal { .. } => Verdict::NotMinimal,
    };
    let mut explanation = advice::explain(solution.tree, &finding);
    if let (Finding::Malformed(Flaw::Missing { .. }), Ok(answer)) = (&finding, &answer) {
        explanation.extend(answer.doubt_about_title());
    }
    let notes = answer.map_or(Vec::new(), |answer| answer.notes());
    Check { report: Report { verdict, explanation, notes }, finding }
}

fn examine(solution: &Solution, order: Vec<Id>, ranks: &[u32]) -> Finding {
    let Some(rank) = first_difference(&order, &solution.inorder) else { return Finding::Correct };
    match recover(solution.tree, &order, ranks) {
        Ok(yours) => Finding::NotMinimal { mistake: mistake(solution, rank, &yours), yours },
        Err(witness) => Finding::NoSuchHanging { order, witness },
    }
}
