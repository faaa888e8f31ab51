//! Every hanging of a small tree, listed one by one.

use crate::brute_force::Graph;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

pub struct Hung {
    pub root: u32,
    pub order: Vec<u32>,
    /// By id; the root's is 0.
    pub parents: Vec<u32>,
}

impl Hung {
    /// The side of `parent` that `child` is on, if it is its child.
    pub fn side(&self, parent: u32, child: u32) -> Option<Side> {
        let side = if is_before(&self.order, child, parent) { Side::Left } else { Side::Right };
        (self.parents[child as usize] == parent).then_some(side)
    }

    /// From `node` up to the root.
    pub fn way_up(&self, node: u32) -> Vec<u32> {
        way_up(&self.parents, node)
    }
}

pub struct Hangings {
    pub graph: Graph,
    /// The smallest inorder first.
    pub all: Vec<Hung>,
}

impl Hangings {
    pub fn of(input: &str) -> Self {
        let (graph, mut all) = (Graph::read(input), Vec::new());
        for root in graph.roots() {
            let parents = parents(&graph, root);
            all.extend(graph.inorders(root, 0).into_iter().map(|order| Hung {
                root,
                order,
                parents: parents.clone(),
            }));
        }
        all.sort_by(|a, b| a.order.cmp(&b.order));
        Self { graph, all }
    }

    pub fn best(&self) -> &[u32] {
        &self.all[0].order
    }

    pub fn starting_with(&self, start: &[u32]) -> Vec<&Hung> {
        self.all.iter().filter(|hung| hung.order.starts_with(start)).collect()
    }

    pub fn neighbours(&self, node: u32) -> &[u32] {
        &self.graph.0[node as usize]
    }

    /// The nodes that are reached from `from` through its neighbour `top`.
    pub fn branch(&self, from: u32, top: u32) -> Vec<u32> {
        assert!(self.neighbours(from).contains(&top));
        self.graph.smallest(top, from)
    }

    /// From `node` to the first node of the smallest inorder.
    pub fn way_to_start(&self, node: u32) -> Vec<u32> {
        way_up(&parents(&self.graph, self.best()[0]), node)
    }

    /// The neighbours that lead away from that start.
    pub fn onward(&self, node: u32) -> Vec<u32> {
        let way = self.way_to_start(node);
        self.neighbours(node).iter().copied().filter(|other| !way.contains(other)).collect()
    }

    pub fn first(&self, top: u32) -> u32 {
        self.branch(self.way_to_start(top)[1], top)[0]
    }
}

pub fn rank(order: &[u32], node: u32) -> usize {
    order.iter().position(|&id| id == node).unwrap()
}

pub fn is_before(order: &[u32], a: u32, b: u32) -> bool {
    rank(order, a) < rank(order, b)
}

/// Like `all`, but a claim about nothing does not hold.
pub fn always<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(holds).reduce(|a, b| a && b) == Some(true)
}

fn parents(graph: &Graph, root: u32) -> Vec<u32> {
    let (mut parents, mut pending) = (vec![0; graph.0.len()], vec![(root, 0)]);
    while let Some((node, parent)) = pending.pop() {
        parents[node as usize] = parent;
        pending.extend(graph.0[node as usize].iter().filter(|&&id| id != parent).map(|&id| (id, node)));
    }
    parents
}

fn way_up(parents: &[u32], node: u32) -> Vec<u32> {
    std::iter::successors(Some(node), |&node| Some(parents[node as usize]).filter(|&id| id != 0)).collect()
}
