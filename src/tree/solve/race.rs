//! The race of the roots: every legal root, in the order of its smallest inorder.
//!
//! A root fixes the way up from the start, so the roots part company at the same decisions as the climb does.
//! Walking the tree with the better choice first therefore sorts them, in O(n) time and with no second solve.

use std::cmp::Ordering;

use super::Solution;
use super::branch::best_left;
use crate::tree::Id;
use crate::tree::rooting::Index;

/// A few ids of an inorder, padded with zeros where it ends.
pub type Excerpt = [Id; 3];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Runner {
    pub root: Id,
    /// The root's rank in the best inorder, from 0.
    pub rank: u32,
    /// `None` for a best root.
    pub loss: Option<Loss>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Loss {
    /// The decision that beats it, as an index of the climb. `None` for the choice of the start.
    pub climb_index: Option<u32>,
    /// The first rank at which its inorder differs from the best, from 0.
    pub rank: u32,
    /// Its inorder from there on.
    pub writes: Excerpt,
}

enum Task {
    /// Lists the roots in the branch of a node at this depth.
    Branch(Index, u32, Option<Loss>),
    Root(Index, Option<Loss>),
}

fn joined(ids: impl IntoIterator<Item = Id>) -> Excerpt {
    let mut ids = ids.into_iter().filter(|&id| id != 0);
    [(); 3].map(|()| ids.next().unwrap_or(0))
}

fn writing(loss: Option<Loss>, ids: &[Id]) -> Option<Loss> {
    loss.map(|loss| Loss { writes: joined(loss.writes.into_iter().chain(ids.iter().copied())), ..loss })
}

impl Solution<'_> {
    /// Best first. Of roots with the same inorder, the one farthest from the start comes first.
    pub fn race(&self) -> Vec<Runner> {
        let (rooting, openings) = (&self.tree.from_start, self.openings());
        let branch = |index: Index| self.branches[index as usize];
        let opening = |index: Index| &openings[index as usize];

        let start = rooting.root();
        let mut tasks = Vec::new();
        if rooting[start].children[1] != 0 {
            let loss = Loss { climb_index: None, rank: 0, writes: *opening(start) };
            tasks.push(Task::Root(start, Some(loss)));
        }
        tasks.push(Task::Branch(start, 0, None));

        let (mut runners, mut tied) = (Vec::new(), Vec::new());
        while let Some(task) = tasks.pop() {
            let (index, depth, loss) = match task {
                Task::Branch(index, depth, loss) => (index, depth, writing(loss, &[rooting[index].id])),
                Task::Root(index, loss) => {
                    runners.push(Runner { root: rooting[index].id, rank: branch(index).rank, loss });
                    continue;
                }
            };
            let first_loss = Loss { climb_index: Some(depth), rank: branch(index).rank + 1, writes: [0; 3] };
            let worse = loss.or(Some(first_loss));
            let onward = |child, loss| Task::Branch(child, depth + 1, loss);
            // Stopping on a tie writes what stopping at the next node does, so those roots wait for that one.
            let stop = |loss, tied: &mut Vec<Index>, tasks: &mut Vec<Task>| {
                tasks.extend(tied.drain(..).chain([index]).map(|root| Task::Root(root, loss)));
            };
            // The better choice is pushed last.
            match rooting[index].children {
                [0, _] => stop(loss, &mut tied, &mut tasks),
                [only, 0] => match branch(only).first.cmp(&rooting[only].id) {
                    Ordering::Less => {
                        tasks.push(onward(only, worse));
                        stop(writing(loss, opening(only)), &mut tied, &mut tasks);
                    }
                    Ordering::Equal => {
                        tied.push(index);
                        tasks.push(onward(only, loss));
                    }
                    Ordering::Greater => {
                        stop(writing(worse, opening(only)), &mut tied, &mut tasks);
                        tasks.push(onward(only, loss));
                    }
                },
                [a, b] => {
                    let [low, high] = if branch(a).first < branch(b).first { [a, b] } else { [b, a] };
                    tasks.push(onward(low, writing(worse, opening(high))));
                    tasks.push(onward(high, writing(loss, opening(low))));
                }
            }
        }
        runners
    }

    /// How the smallest inorder of each branch opens.
    fn openings(&self) -> Vec<Excerpt> {
        let mut openings = vec![[0; 3]];
        for (index, node) in self.tree.from_start.upwards() {
            let left = best_left(index, node, &self.branches);
            let [left, right] = [left, 1 - left].map(|side| openings[node.children[side] as usize]);
            openings.push(joined(left.into_iter().chain([node.id]).chain(right)));
        }
        openings
    }
}
