//! The words that explain a verdict on the tree problem.

use std::fmt::{Display, Formatter, Result};

use super::Counted;
use crate::finding::TreeFinding;

impl Display for TreeFinding {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::SmallestInorder => write!(f, "This is the smallest inorder."),

            Self::IdOutOfRange { id, rank, nodes } => {
                write!(f, "Id {id}, at rank {rank}, is out of range: ids run from 1 to {nodes}.")
            }
            Self::IdRepeated { id, rank, later_rank } => {
                write!(f, "Id {id} is repeated, at ranks {rank} and {later_rank}.")
            }
            Self::IdRepeatedAndMissing { id, rank, later_rank, missing } => write!(
                f,
                "Id {id} is repeated, at ranks {rank} and {later_rank}, and id {missing} is missing."
            ),
            Self::IdMissing { id, given, nodes } => write!(
                f,
                "Id {id} is missing: the answer has {}, and the tree has {}.",
                Counted(given, "id"),
                Counted(nodes, "node")
            ),

            Self::ImpossibleOrder => write!(f, "No root and sides give this order."),
            Self::CannotStart { node } => write!(
                f,
                "It starts with {node}, which has three neighbours. Such a node always has a left child, so it cannot come first."
            ),
            Self::SplitBranch { start, from, top, before, after, intruder } => write!(
                f,
                "In an inorder that starts with {start}, the branch from {from} through {top} is read as one continuous block. It holds {before} and {after}, but your answer has {intruder}, from outside it, between them."
            ),
            Self::SameSide { start, early, late, child, other_child, node } => write!(
                f,
                "In an inorder that starts with {start} and has {early} before {late}, nodes {child} and {other_child} are the two children of {node}, so {node} must be read between them. Your answer has both on one side of it."
            ),
            Self::LateParent { node, parent, found } => write!(
                f,
                "Two branches follow {node}, so the later one must begin with its parent, {parent}. Your answer begins it with {found}."
            ),

            Self::LosesAtRank { rank, yours, best } => {
                write!(f, "At rank {rank} your answer has {yours}, but {best} is possible.")
            }
            Self::LowestStart { best } => {
                write!(f, "Any node with at most two neighbours can come first, and {best} is the lowest.")
            }
            Self::StartNeedNotBeLeaf { best } => write!(
                f,
                "It need not be a leaf: {best} can have one neighbour as its parent and the other as its right child."
            ),
            Self::LowerBranchHangsRight { node, best_top, best_first, your_top, your_first } => write!(
                f,
                "At node {node}, the branch of {best_top} can start with {best_first}, and the branch of {your_top} cannot start lower than {your_first}. The branch with the lower start is the right subtree and is read next; you chose the other."
            ),
            Self::LowerBranchGoesLeft { node, best_top, best_first, your_top, your_first } => write!(
                f,
                "At node {node}, the branch of {best_top} can start with {best_first}, and the branch of {your_top} cannot start lower than {your_first}. The branch with the lower start goes left; you chose the other."
            ),
            Self::DegreeThreeDecoy { decoy } => write!(
                f,
                "Node {decoy} has an even lower id, but it has three neighbours, so it cannot start a branch and must not count."
            ),
            Self::JudgeByFirst { top, first } => write!(
                f,
                "Compare branches by the lowest id that each can start with, at any depth, and not by the ids of the nearest nodes: first({top}) = {first}."
            ),
            Self::MustStop { node, top, first } => write!(
                f,
                "Node {node} has one remaining neighbour, {top}. Climbing to it writes {top} next, but as the right child its branch can start with {first}. So the climb must stop: {node} is the root."
            ),
            Self::StoppedWithChildOnRight { top, first } => write!(
                f,
                "If your program does stop there, it has put the only child of {top} on the right; since {first} is less than {top}, it goes left."
            ),
            Self::MustClimb { node, top, first } => write!(
                f,
                "Node {node} has one remaining neighbour, {top}. You made it the right child, and the lowest start of its branch is {first}. Climbing makes it the parent of {node} and writes {top} next."
            ),
            Self::StoppingAtTieGivesYours { root, next } => write!(
                f,
                "Stopping at {root} gives your order. At that node, first({next}) = {next}. That is a tie, and on a tie the climb must continue."
            ),
            Self::OnlyChildGoesLeft { node, top, first } => write!(
                f,
                "Node {node} has only one child, {top}, whose branch can start with {first}. That is less than {node}, so the child goes left; you put it on the other side."
            ),
            Self::OnlyChildGoesRight { node, top, first } => write!(
                f,
                "Node {node} has only one child, {top}, and the lowest start of its branch is {first}. That is greater than {node}, so the child goes right; you put it on the other side."
            ),
            Self::StoppingAtTieLoses { root, next } => write!(
                f,
                "Your order can come from stopping at {root}, and no hanging with that root gives the smallest inorder. At that node, first({next}) = {next}. That is a tie, and on a tie the climb must continue."
            ),
        }
    }
}
