//! Judges an answer, and finds the decision that a wrong one got wrong.

use super::recover::{Witness, recover};
use super::rooting::{Index, Rooting};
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

/// Where a real inorder first leaves the best one.
pub struct Mistake {
    pub rank: usize,
    pub best: Id,
    pub yours: Id,
    /// The node whose decision was wrong.
    pub node: Id,
    /// The index in the climb of that node, or of the one it hangs under. `None` for a wrong start.
    pub climb_index: Option<usize>,
    pub(super) choice: Choice,
}

/// A neighbour, and the lowest id that its branch can start with.
#[derive(Clone, Copy)]
pub struct Through {
    pub top: Id,
    pub first: Id,
}

pub enum Choice {
    Start,
    /// Which of two branches is read first. `decoy` is a low id of degree 3 in the one that you chose.
    Order {
        best: Through,
        yours: Through,
        decoy: Option<Id>,
        on_climb: bool,
    },
    /// Whether to climb to the last neighbour. Stopping at `tie` would give the same wrong order.
    Last {
        next: Through,
        tie: Option<(Id, Id)>,
    },
    /// Which side a lone child takes.
    Lone {
        child: Through,
    },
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
        Ok(yours) => Finding::NotMinimal { mistake: mistake(solution, rank, order[rank]), yours },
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

/// Both orders agree before `rank`, so they part at the top of the smallest branch that holds both next ids.
fn mistake(solution: &Solution, rank: usize, yours: Id) -> Mistake {
    let best = solution.inorder[rank];
    if rank == 0 {
        return Mistake { rank, best, yours, node: best, climb_index: None, choice: Choice::Start };
    }
    let rooting = &solution.tree.from_start;
    let branch = |index: Index| solution.branches[index as usize];
    let through = |index: Index| Through { top: rooting[index].id, first: branch(index).first };
    let (way_down, [towards_best, towards_yours]) = meeting_point(rooting, [best, yours]);
    // The last node of the climb that both orders have written.
    let on_both = way_down.iter().zip(&solution.climb).take_while(|&(&index, &id)| rooting[index].id == id);
    let step = on_both.filter(|&(&index, _)| (branch(index).rank as usize) < rank).count() - 1;
    let (climber, fork) = (way_down[step], way_down[way_down.len() - 1]);

    let is_last_neighbour = rooting[climber].children == [fork, 0];
    let (node, choice) = if is_last_neighbour && (towards_best == 0 || towards_yours == 0) {
        let after_tie = towards_best == 0 && solution.ties_before(step) > 0;
        let tie = after_tie.then(|| (solution.climb[step - 1], solution.climb[step]));
        (climber, Choice::Last { next: through(fork), tie })
    } else if towards_best != 0 && towards_yours != 0 {
        let decoy = rooting.members(towards_yours).min().filter(|&id| id < best);
        let (best, yours) = (through(towards_best), through(towards_yours));
        (fork, Choice::Order { best, yours, decoy, on_climb: fork == climber })
    } else {
        (fork, Choice::Lone { child: through(towards_best.max(towards_yours)) })
    };
    Mistake { rank, best, yours, node: rooting[node].id, climb_index: Some(step), choice }
}

/// The way from the start down to the lowest common ancestor of two nodes, and that ancestor's
/// child towards each (0 when it is that node).
fn meeting_point(rooting: &Rooting, nodes: [Id; 2]) -> (Vec<Index>, [Index; 2]) {
    let [mut a, mut b] = nodes.map(|node| rooting.way_up(rooting.index_of(node)));
    let mut way_down = Vec::new();
    while let Some(shared) = a.pop_if(|top| b.last() == Some(top)) {
        b.pop();
        way_down.push(shared);
    }
    (way_down, [a, b].map(|way| way.last().copied().unwrap_or(0)))
}
