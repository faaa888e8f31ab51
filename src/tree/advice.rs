//! The words for what a check found. Ranks are told from 1.

use super::check::Finding;
use super::mistake::{Choice, Mistake, Through};
use super::order::Flaw;
use super::{Id, Tree, Witness};
use crate::words::{NO_NUMBERS, counted};

pub fn explain(tree: &Tree, finding: &Finding) -> Vec<String> {
    match finding {
        Finding::Correct => vec!["This is the smallest inorder.".into()],
        Finding::Malformed(flaw) => vec![malformed(flaw, tree.nodes())],
        Finding::NoSuchHanging { witness, order } => {
            vec!["No root and sides give this order.".into(), impossible(*witness, order[0])]
        }
        Finding::NotMinimal { mistake, .. } => not_minimal(tree, mistake),
    }
}

fn malformed(flaw: &Flaw, nodes: u32) -> String {
    match *flaw {
        Flaw::Unreadable(ref error) => error.to_string(),
        Flaw::NoNumbers => NO_NUMBERS.into(),
        Flaw::OutOfRange { id, rank } => {
            format!("Id {id}, at rank {}, is out of range: ids run from 1 to {nodes}.", rank + 1)
        }
        Flaw::Repeated { id, ranks: [a, b], missing } => {
            let missing = missing.map_or(String::new(), |id| format!(", and id {id} is missing"));
            format!("Id {id} is repeated, at ranks {} and {}{missing}.", a + 1, b + 1)
        }
        Flaw::Missing { id, given } => format!(
            "Id {id} is missing: the answer has {}, and the tree has {}.",
            counted(given as u32, "id"),
            counted(nodes, "node")
        ),
    }
}

fn impossible(witness: Witness, start: Id) -> String {
    match witness {
        Witness::CannotStart { node } => format!(
            "It starts with {node}, which has three neighbours. Such a node always has a left child, so it cannot come first."
        ),
        Witness::SplitBranch { from, top, before, intruder, after } => format!(
            "In an inorder that starts with {start}, the branch from {from} through {top} is read in one piece. It holds {before} and {after}, but your answer has {intruder}, from outside it, between them."
        ),
        Witness::SameSide { node, children: [a, b], given: [early, late] } => format!(
            "In an inorder that starts with {start} and has {early} before {late}, nodes {a} and {b} are the two children of {node}, so {node} must be read between them. Your answer has both on one side of it."
        ),
        Witness::LateParent { node, parent, found } => format!(
            "Two branches follow {node}, so the later one must begin with its parent, {parent}. Your answer begins it with {found}."
        ),
    }
}

fn not_minimal(tree: &Tree, mistake: &Mistake) -> Vec<String> {
    let &Mistake { rank, best, yours, node, .. } = mistake;
    let mut lines = vec![format!("At rank {} your answer has {yours}, but {best} is possible.", rank + 1)];
    match mistake.choice {
        Choice::Start => {
            lines.push(format!(
                "Any node with at most two neighbours can come first, and {best} is the lowest."
            ));
            if tree.degree(best) == 2 && tree.degree(yours) == 1 {
                lines.push(format!(
                    "It need not be a leaf: {best} can have one neighbour as its parent and the other as its right child."
                ));
            }
        }
        Choice::Order { best, yours, decoy, on_climb } => {
            let place = if on_climb { "hangs on the right and is read next" } else { "goes left" };
            lines.push(format!(
                "At node {node}, the branch through {} can start with {}, and the one through {} with {} at best. The lower {place}; you chose the other.",
                best.top, best.first, yours.top, yours.first
            ));
            lines.extend(decoy.map(|decoy| {
                format!("Node {decoy} is lower still, but it has three neighbours, so it cannot start a branch and must not count.")
            }));
            if yours.top < best.top && decoy != Some(yours.top) {
                lines.push(by_first_not_id(best));
            }
        }
        Choice::Stop { next, may_have_stopped } => {
            lines.push(format!(
                "Node {node} has one neighbour left, {top}. Climbing to it writes {top} next, but hanging it on the right lets its branch start with {first}. So the climb must stop: {node} is the root.",
                top = next.top,
                first = next.first
            ));
            if may_have_stopped {
                lines.push(format!(
                    "If your program does stop there, it has put the lone child of {top} on the right; since {first} is below {top}, it goes left.",
                    top = next.top,
                    first = next.first
                ));
            }
            if tree.neighbours(next.top).all(|neighbour| neighbour != next.first) {
                lines.push(by_first_not_id(next));
            }
        }
        Choice::Climb { next: Through { top, first }, tie } => {
            lines.push(format!(
                "Node {node} has one neighbour left, {top}. You hung it on the right, where its branch starts with {first} at best. Climbing makes it the parent of {node} and writes {top} next."
            ));
            lines.extend(tie.map(|below| {
                format!("Stopping earlier, at {below}, gives your order too. {}", climb_on_a_tie(node))
            }));
        }
        Choice::Lone { child, tie } => {
            let Through { top, first } = child;
            let (relation, side) = if first < node { ("below", "left") } else { ("above", "right") };
            lines.push(format!(
                "Node {node} has a lone child, {top}, whose branch can start with {first}. That is {relation} {node}, so the child goes {side}; you put it on the other side."
            ));
            if (top < node) != (first < node) {
                lines.push(by_first_not_id(child));
            }
            lines.extend(tie.map(|below| {
                format!(
                    "Also, no hanging with the root {below} gives the smallest inorder. {}",
                    climb_on_a_tie(node)
                )
            }));
        }
    }
    lines
}

fn climb_on_a_tie(next: Id) -> String {
    format!("There first({next}) = {next} is a tie, and on a tie the climb must go on.")
}

fn by_first_not_id(Through { top, first }: Through) -> String {
    format!(
        "Judge a branch by the lowest id it can start with, however deep that lies, and not by the ids of the nearest nodes: first({top}) = {first}."
    )
}
