//! Judges an answer.

use super::mistake::{Mistake, mistake};
use super::recover::{Witness, recover};
use super::{Hanging, Id, Solution, advice, first_difference};
use crate::input::Lines;
use crate::{Error, Report, Verdict};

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

/// Why an answer is not a list of every id once. Ranks count from 0.
pub enum Flaw {
    Unreadable(Error),
    OutOfRange { id: Id, rank: usize },
    Repeated { id: Id, ranks: [usize; 2], missing: Option<Id> },
    Missing { id: Id, given: usize },
}

/// Judges `answer` in O(n) time.
pub fn check(solution: &Solution, answer: &str) -> Check {
    let (finding, notes) = match Lines::read(answer) {
        Ok(lines) => (examine(solution, lines.numbers), lines.notes),
        Err(error) => (Finding::Malformed(Flaw::Unreadable(error)), Vec::new()),
    };
    let verdict = match finding {
        Finding::Correct => Verdict::Correct,
        Finding::Malformed(_) => Verdict::Malformed,
        Finding::NoSuchHanging { .. } => Verdict::NoSuchHanging,
        Finding::NotMinimal { .. } => Verdict::NotMinimal,
    };
    Check {
        report: Report { verdict, explanation: advice::explain(solution.tree, &finding), notes },
        finding,
    }
}

fn examine(solution: &Solution, order: Vec<Id>) -> Finding {
    let ranks = match ranks_of(&order, solution.tree.nodes()) {
        Ok(ranks) => ranks,
        Err(flaw) => return Finding::Malformed(flaw),
    };
    let Some(rank) = first_difference(&order, &solution.inorder) else { return Finding::Correct };
    match recover(solution.tree, &order, &ranks) {
        Ok(yours) => Finding::NotMinimal { mistake: mistake(solution, rank, &yours), yours },
        Err(witness) => Finding::NoSuchHanging { order, witness },
    }
}

fn ranks_of(order: &[Id], nodes: u32) -> Result<Vec<u32>, Flaw> {
    const UNSEEN: u32 = u32::MAX;
    let mut ranks = vec![UNSEEN; nodes as usize + 1];
    let mut repeat = None;
    for (rank, &id) in order.iter().enumerate() {
        match ranks.get_mut(id as usize).filter(|_| id != 0) {
            None => return Err(Flaw::OutOfRange { id, rank }),
            Some(slot @ &mut UNSEEN) => *slot = rank as u32,
            Some(&mut earlier) => repeat = repeat.or(Some((id, [earlier as usize, rank]))),
        }
    }
    match (repeat, (1..=nodes).find(|&id| ranks[id as usize] == UNSEEN)) {
        (Some((id, ranks)), missing) => Err(Flaw::Repeated { id, ranks, missing }),
        (None, Some(id)) => Err(Flaw::Missing { id, given: order.len() }),
        (None, None) => Ok(ranks),
    }
}
