//! Changes to a tree, each of which leaves a valid one.

use super::{BadEdit, Draft, Id};

impl Draft {
    /// The leaf gets the next id, and comes last on its parent's line.
    pub fn add_leaf(&mut self, parent: Id) -> Result<(), BadEdit> {
        self.require(&[parent])?;
        self.require_room(parent)?;
        self.lines.push([0; 3]);
        self.join(parent, self.nodes());
        Ok(())
    }

    /// Higher ids go down by one, so all keep their order.
    pub fn remove_leaf(&mut self, leaf: Id) -> Result<(), BadEdit> {
        self.require(&[leaf])?;
        match self.degree(leaf) {
            0 => return Err(BadEdit::OnlyNode),
            1 => self.part(leaf, self.lines[leaf as usize][0]),
            _ => return Err(BadEdit::NotALeaf { node: leaf }),
        }
        self.relabel(|id| if id == leaf { 0 } else { id - Id::from(id > leaf) });
        Ok(())
    }

    /// Hangs `top`, with all that is under it when the tree hangs from `root`, from `parent`.
    pub fn move_branch(&mut self, top: Id, parent: Id, root: Id) -> Result<(), BadEdit> {
        self.require(&[top, parent, root])?;
        let parents = self.parents(root);
        let mut above = parent;
        while above != 0 {
            if above == top {
                return Err(BadEdit::InsideBranch { top, parent });
            }
            above = parents[above as usize];
        }
        if parents[top as usize] == parent {
            return Err(BadEdit::NoChange);
        }
        self.require_room(parent)?;
        self.part(top, parents[top as usize]);
        self.join(top, parent);
        Ok(())
    }

    pub fn swap_ids(&mut self, a: Id, b: Id) -> Result<(), BadEdit> {
        self.require(&[a, b])?;
        if a == b {
            return Err(BadEdit::NoChange);
        }
        self.relabel(|id| if id == a || id == b { a + b - id } else { id });
        Ok(())
    }

    fn require(&self, nodes: &[Id]) -> Result<(), BadEdit> {
        let unknown = nodes.iter().find(|node| !(1..=self.nodes()).contains(node));
        unknown.map_or(Ok(()), |&node| Err(BadEdit::NotInTree { node }))
    }

    pub(super) fn require_room(&self, node: Id) -> Result<(), BadEdit> {
        if self.degree(node) < 3 { Ok(()) } else { Err(BadEdit::FourthNeighbour { node }) }
    }

    fn part(&mut self, a: Id, b: Id) {
        for (node, neighbour) in [(a, b), (b, a)] {
            let line = &mut self.lines[node as usize];
            let mut kept = line.iter().copied().filter(|&id| id != neighbour);
            *line = [(); 3].map(|()| kept.next().unwrap_or(0));
        }
    }

    fn relabel(&mut self, new_id: impl Fn(Id) -> Id) {
        *self = self.relabelled(&(0..=self.nodes()).map(new_id).collect::<Vec<_>>());
    }

    /// By id, with 0 for the root's.
    fn parents(&self, root: Id) -> Vec<Id> {
        let (mut parents, mut pending) = (vec![0; self.lines.len()], vec![root]);
        while let Some(node) = pending.pop() {
            for child in self.lines[node as usize] {
                if child != 0 && child != parents[node as usize] {
                    parents[child as usize] = node;
                    pending.push(child);
                }
            }
        }
        parents
    }
}
