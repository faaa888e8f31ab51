//! Makes trees from a shape, a size and a seed. Links hold these three, so the output is fixed for good.

mod arranged;
mod draft;
mod enumerate;
mod judge;

pub use arranged::Arrangement;
pub use draft::Draft;
pub use enumerate::all_trees;
pub use judge::JudgeTest;

use std::str::FromStr;

use super::Id;
use crate::BadRecipe;
use crate::limits::MAX_NODES;
use crate::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Each new node joins a random node that has room.
    RandomAttach,
    /// Each new pair of nodes joins a random leaf.
    LeafSplit,
    Path,
    /// The path 1, 2, …, n, whose climb visits every node.
    OrderedPath,
    /// A path with a leaf on each of its nodes.
    Caterpillar,
    Balanced,
    /// A long climb, with every kind of decision from 10 nodes on.
    LongClimb,
}

impl Shape {
    pub const ALL: [Self; 7] = [
        Self::RandomAttach,
        Self::LeafSplit,
        Self::Path,
        Self::OrderedPath,
        Self::Caterpillar,
        Self::Balanced,
        Self::LongClimb,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::RandomAttach => "random-attach",
            Self::LeafSplit => "leaf-split",
            Self::Path => "path",
            Self::OrderedPath => "ordered-path",
            Self::Caterpillar => "caterpillar",
            Self::Balanced => "balanced",
            Self::LongClimb => "long-climb",
        }
    }
}

impl FromStr for Shape {
    type Err = BadRecipe;

    fn from_str(name: &str) -> Result<Self, BadRecipe> {
        Self::ALL
            .into_iter()
            .find(|shape| shape.name() == name)
            .ok_or_else(|| BadRecipe::UnknownShape { name: name.into() })
    }
}

/// Refuses what [`generate`] would refuse, without making anything.
pub fn check_size(nodes: u32) -> Result<(), BadRecipe> {
    let (least, most) = (1, MAX_NODES);
    if (least..=most).contains(&nodes) { Ok(()) } else { Err(BadRecipe::NodesOutOfRange { least, most }) }
}

pub fn generate(shape: Shape, nodes: u32, seed: u32) -> Result<Draft, BadRecipe> {
    check_size(nodes)?;
    let random = &mut Random::new(seed);
    let mut tree = Draft::unjoined(nodes);
    // The nodes whose ids may be dealt out again without spoiling the shape.
    let mut free: Vec<Id> = (1..=nodes).collect();
    match shape {
        Shape::RandomAttach => random_attach(&mut tree, 1, random),
        Shape::LeafSplit => leaf_split(&mut tree, random),
        Shape::Path | Shape::OrderedPath => join_each(&mut tree, |node| node - 1),
        Shape::Caterpillar => join_each(&mut tree, |node| if node % 2 == 0 { node - 1 } else { node - 2 }),
        Shape::Balanced => join_each(&mut tree, |node| node / 2),
        Shape::LongClimb => free = long_climb(&mut tree, random),
    }
    Ok(if shape == Shape::OrderedPath { tree } else { shuffled(tree, &free, random) })
}

/// Grows from `top`, with the nodes above that id.
fn random_attach(tree: &mut Draft, top: Id, random: &mut Random) {
    let mut with_room = vec![top];
    for node in top + 1..=tree.nodes() {
        let index = random.index(&with_room);
        tree.join(with_room[index], node);
        if tree.degree(with_room[index]) == 3 {
            with_room.swap_remove(index);
        }
        with_room.push(node);
    }
}

/// With an odd number of nodes, the last leaf to split gains only one.
fn leaf_split(tree: &mut Draft, random: &mut Random) {
    let nodes = tree.nodes();
    if nodes > 1 {
        tree.join(1, 2);
    }
    let mut leaves = vec![1, 2];
    for pair in (3..=nodes).step_by(2) {
        let leaf = leaves.swap_remove(random.index(&leaves));
        for node in pair..=nodes.min(pair + 1) {
            tree.join(leaf, node);
            leaves.push(node);
        }
    }
}

/// Builds a hanging whose inorder is 1, 2, …, n, which nothing can beat. Returns the nodes of
/// degree 3 whose ids no decision looks at.
fn long_climb(tree: &mut Draft, random: &mut Random) -> Vec<Id> {
    // The sizes of the branches that the climb hangs first: they make a tie, a climb and two forks.
    let mut opening = [0, 0, 1, 1].into_iter();
    let nodes = tree.nodes();
    let mut free = Vec::new();
    let (mut previous, mut node) = (0, 1);
    while node <= nodes {
        let remaining = nodes - node;
        let size = match opening.next() {
            Some(size) => remaining.min(size),
            None if remaining <= 4 => remaining,
            None => random.below(4).min(remaining - 3),
        };
        if previous != 0 {
            tree.join(previous, node);
        }
        if size > 0 {
            // A top with a left child has a lower `first`, so the last branch stops the climb.
            let top = node + size.min(2);
            tree.join(node, top);
            for other in (node + 1..=node + size).filter(|&other| other != top) {
                tree.join(if other > top { other - 1 } else { top }, other);
            }
            let follows_fork = previous != 0 && node > previous + 1;
            free.extend((follows_fork && size < remaining).then_some(node));
            free.extend((size > 2 && size < remaining).then_some(top));
        }
        (previous, node) = (node, node + size + 1);
    }
    free
}

fn join_each(tree: &mut Draft, parent_of: impl Fn(Id) -> Id) {
    for node in 2..=tree.nodes() {
        tree.join(parent_of(node), node);
    }
}

/// Shuffles every line, and deals the ids of `free` out again among those nodes.
fn shuffled(mut tree: Draft, free: &[Id], random: &mut Random) -> Draft {
    for node in 1..=tree.nodes() {
        let degree = tree.degree(node);
        random.shuffle(&mut tree.lines[node as usize][..degree]);
    }
    let mut dealt = free.to_vec();
    random.shuffle(&mut dealt);
    let mut new_ids: Vec<Id> = (0..=tree.nodes()).collect();
    for (&old, new) in free.iter().zip(dealt) {
        new_ids[old as usize] = new;
    }
    tree.relabelled(&new_ids)
}
