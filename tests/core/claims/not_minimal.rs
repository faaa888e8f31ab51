//! The claims about a real inorder that is not the smallest. What they say of "you" must hold for every
//! hanging that gives the order.

use reroot::finding::TreeFinding::{self, *};
use reroot::tree::Mistake;

use super::hangings::Side::{self, Left, Right};
use super::hangings::{Hangings, Hung, always};

pub struct Loss<'a> {
    tree: &'a Hangings,
    order: &'a [u32],
    /// Where the order first differs from the best, from 0.
    rank: usize,
    /// The node that the page selects.
    blamed: u32,
    yours: Vec<&'a Hung>,
    best: Vec<&'a Hung>,
}

impl<'a> Loss<'a> {
    /// Also checks the node and the step that the page is sent to.
    pub fn new(tree: &'a Hangings, order: &'a [u32], mistake: &Mistake) -> Self {
        let rank = order.iter().zip(tree.best()).take_while(|(a, b)| a == b).count();
        let (yours, best) = (tree.starting_with(order), tree.starting_with(tree.best()));
        let climb = best.iter().map(|hung| hung.way_up(hung.order[0])).max_by_key(Vec::len).unwrap();
        let hangs_under = tree.way_to_start(mistake.node).into_iter().find(|node| climb.contains(node));
        assert_eq!(mistake.rank, rank);
        assert_eq!(mistake.climb_index.map(|index| climb[index]), hangs_under.filter(|_| rank > 0));
        Self { tree, order, rank, blamed: mistake.node, yours, best }
    }

    pub fn holds(&self, finding: TreeFinding) -> bool {
        let &Self { tree, order, rank, blamed, .. } = self;
        let (wanted, written) = (tree.best()[rank], order[rank]);
        match finding {
            LosesAtRank { rank: told, yours, best } => {
                [told, yours, best] == [rank as u32 + 1, written, wanted]
            }
            LowestStart { best: node } => {
                always(tree.graph.roots(), |root| !tree.starting_with(&[root]).is_empty())
                    && tree.graph.roots().min() == Some(node)
                    && (rank, blamed) == (0, node)
            }
            StartNeedNotBeLeaf { best: node } => {
                let &[a, b] = tree.neighbours(node) else { return false };
                let is_inner =
                    |hung: &&Hung| hung.side(a, node).is_some() && hung.side(node, b) == Some(Right);
                node == wanted && tree.starting_with(&[node]).iter().any(is_inner)
            }
            LowerBranchHangsRight { node, best_top, best_first, your_top, your_first } => {
                order[rank - 1] == node
                    && self.chose_the_higher(Right, node, [best_top, your_top], [best_first, your_first])
            }
            LowerBranchGoesLeft { node, best_top, best_first, your_top, your_first } => {
                self.chose_the_higher(Left, node, [best_top, your_top], [best_first, your_first])
            }
            DegreeThreeDecoy { decoy: node } => {
                node < wanted && tree.neighbours(node).len() == 3 && tree.way_to_start(node).contains(&blamed)
            }
            JudgeByFirst { top, first } => {
                let ids_mislead = match tree.onward(blamed)[..] {
                    [only] => only == top && top != first,
                    [a, b] => top == a.max(b),
                    _ => false,
                };
                ids_mislead && tree.first(top) == first
            }
            MustStop { node, top, first } => {
                self.last_neighbour(node, top) == Some([top, first])
                    && (top, first) == (written, wanted)
                    && self.yours.iter().any(|hung| hung.side(top, node).is_some())
                    && always(&self.best, |hung| hung.side(node, top) == Some(Right))
                    && self.best.iter().any(|hung| hung.root == node)
            }
            StoppedWithChildOnRight { top, first } => {
                let [child] = tree.onward(top)[..] else { return false };
                always(self.yours.iter().filter(|hung| hung.root == blamed), |hung| {
                    hung.side(top, child) == Some(Right)
                }) && always(&self.best, |hung| hung.side(top, child) == Some(Left))
                    && tree.first(child) == first
                    && first < top
            }
            MustClimb { node, top, first } => {
                self.last_neighbour(node, top) == Some([top, first])
                    && top == wanted
                    && top < first
                    && always(&self.yours, |hung| hung.side(node, top) == Some(Right))
            }
            StoppingAtTieGivesYours { root, next } | StoppingAtTieLoses { root, next } => {
                self.yours.iter().any(|hung| hung.root == root)
                    && always(&self.best, |hung| hung.side(next, root).is_some())
                    && tree.onward(root) == [next]
                    && [tree.first(next), blamed] == [next; 2]
            }
            OnlyChildGoesLeft { node, top, first } => self.misplaced_an_only_child(Left, node, top, first),
            OnlyChildGoesRight { node, top, first } => self.misplaced_an_only_child(Right, node, top, first),
            _ => panic!("no checker knows {finding:?}"),
        }
    }

    fn chose_the_higher(&self, side: Side, node: u32, [lower, higher]: [u32; 2], firsts: [u32; 2]) -> bool {
        [lower, higher].map(|top| self.tree.branch(node, top)[0]) == firsts
            && firsts[0] < firsts[1]
            && always(&self.best, |hung| hung.side(node, lower) == Some(side))
            && always(&self.yours, |hung| hung.side(node, higher) == Some(side))
            && self.is_mended_by(node, lower, side)
    }

    fn misplaced_an_only_child(&self, side: Side, node: u32, child: u32, first: u32) -> bool {
        self.tree.onward(node) == [child]
            && self.tree.first(child) == first
            && (first < node) == (side == Left)
            && always(&self.yours, |hung| hung.side(node, child).is_some_and(|yours| yours != side))
            && self.is_mended_by(node, child, side)
    }

    /// Whether the blamed node needs `child` on that side, wherever it is its parent, to win the lost rank.
    fn is_mended_by(&self, node: u32, child: u32, side: Side) -> bool {
        let winners = self.tree.starting_with(&self.tree.best()[..=self.rank]);
        node == self.blamed
            && always(winners.iter().filter_map(|hung| hung.side(node, child)), |won| won == side)
    }

    /// The lowest ids that climbing to `top` and hanging it can write at the lost rank.
    fn last_neighbour(&self, node: u32, top: u32) -> Option<[u32; 2]> {
        let alike = self.tree.starting_with(&self.order[..self.rank]);
        let [climbing, hanging] = [(top, node), (node, top)].map(|(parent, child)| {
            alike
                .iter()
                .filter(|hung| hung.side(parent, child).is_some())
                .map(|hung| hung.order[self.rank])
                .min()
        });
        let is_last =
            [self.order[self.rank - 1], self.blamed] == [node; 2] && self.tree.onward(node) == [top];
        is_last.then_some([climbing?, hanging?])
    }
}
