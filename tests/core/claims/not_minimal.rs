//! The claims about a real inorder that is not the smallest. What they say of "you" must hold for every
//! hanging that gives the order.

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

    pub fn holds(&self, form: &str, numbers: &[u32]) -> bool {
        let &Self { tree, order, rank, blamed, .. } = self;
        let (wanted, written) = (tree.best()[rank], order[rank]);
        match (form, numbers) {
            ("At rank # your answer has #, but # is possible.", _) => {
                numbers == [rank as u32 + 1, written, wanted]
            }
            ("Any node with at most two neighbours can come first, and # is the lowest.", &[node]) => {
                always(tree.graph.roots(), |root| !tree.starting_with(&[root]).is_empty())
                    && tree.graph.roots().min() == Some(node)
                    && (rank, blamed) == (0, node)
            }
            (
                "It need not be a leaf: # can have one neighbour as its parent and the other as its right child.",
                &[node],
            ) => {
                let &[a, b] = tree.neighbours(node) else { return false };
                let is_inner =
                    |hung: &&Hung| hung.side(a, node).is_some() && hung.side(node, b) == Some(Right);
                node == wanted && tree.starting_with(&[node]).iter().any(is_inner)
            }
            (
                "At node #, the branch through # can start with #, and the one through # with # at best. The lower hangs on the right and is read next; you chose the other.",
                &[node, ..],
            ) => order[rank - 1] == node && self.chose_the_higher(Right, numbers),
            (
                "At node #, the branch through # can start with #, and the one through # with # at best. The lower goes left; you chose the other.",
                _,
            ) => self.chose_the_higher(Left, numbers),
            (
                "Node # is lower still, but it has three neighbours, so it cannot start a branch and must not count.",
                &[node],
            ) => {
                node < wanted && tree.neighbours(node).len() == 3 && tree.way_to_start(node).contains(&blamed)
            }
            (
                "Judge a branch by the lowest id it can start with, however deep that lies, and not by the ids of the nearest nodes: first(#) = #.",
                &[top, first],
            ) => tree.onward(blamed).contains(&top) && tree.first(top) == first,
            (
                "Node # has one neighbour left, #. Climbing to it writes # next, but hanging it on the right lets its branch start with #. So the climb must stop: # is the root.",
                &[node, top, climbing, hanging, root],
            ) => {
                self.last_neighbour(node, top) == Some([climbing, hanging])
                    && (climbing, hanging, root) == (written, wanted, node)
                    && self.yours.iter().any(|hung| hung.side(top, node).is_some())
                    && always(&self.best, |hung| hung.side(node, top) == Some(Right))
                    && self.best.iter().any(|hung| hung.root == root)
            }
            (
                "If your program does stop there, it has put the lone child of # on the right; since # is below #, it goes left.",
                &[top, first, again],
            ) => {
                let [child] = tree.onward(top)[..] else { return false };
                always(self.yours.iter().filter(|hung| hung.root == blamed), |hung| {
                    hung.side(top, child) == Some(Right)
                }) && always(&self.best, |hung| hung.side(top, child) == Some(Left))
                    && (tree.first(child), again) == (first, top)
                    && first < top
            }
            (
                "Node # has one neighbour left, #. You hung it on the right, where its branch starts with # at best. Climbing makes it the parent of # and writes # next.",
                &[node, top, hanging, again, climbing],
            ) => {
                self.last_neighbour(node, top) == Some([climbing, hanging])
                    && (climbing, again) == (wanted, node)
                    && climbing < hanging
                    && always(&self.yours, |hung| hung.side(node, top) == Some(Right))
            }
            (
                "Stopping earlier, at #, gives your order too. There first(#) = # is a tie, and on a tie the climb must go on."
                | "Also, no hanging with the root # gives the smallest inorder. There first(#) = # is a tie, and on a tie the climb must go on.",
                &[root, next, first],
            ) => {
                self.yours.iter().any(|hung| hung.root == root)
                    && always(&self.best, |hung| hung.side(next, root).is_some())
                    && tree.onward(root) == [next]
                    && [tree.first(next), first, blamed] == [next; 3]
            }
            (
                "Node # has a lone child, #, whose branch can start with #. That is below #, so the child goes left; you put it on the other side.",
                _,
            ) => self.misplaced_a_lone_child(Left, numbers),
            (
                "Node # has a lone child, #, whose branch can start with #. That is above #, so the child goes right; you put it on the other side.",
                _,
            ) => self.misplaced_a_lone_child(Right, numbers),
            _ => panic!("no checker knows “{form}”"),
        }
    }

    fn chose_the_higher(&self, side: Side, numbers: &[u32]) -> bool {
        let &[node, lower, lower_first, higher, higher_first] = numbers else { return false };
        [lower, higher].map(|top| self.tree.branch(node, top)[0]) == [lower_first, higher_first]
            && lower_first < higher_first
            && always(&self.best, |hung| hung.side(node, lower) == Some(side))
            && always(&self.yours, |hung| hung.side(node, higher) == Some(side))
            && self.is_mended_by(node, lower, side)
    }

    fn misplaced_a_lone_child(&self, side: Side, numbers: &[u32]) -> bool {
        let &[node, child, first, again] = numbers else { return false };
        self.tree.onward(node) == [child]
            && (self.tree.first(child), again) == (first, node)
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
