//! Every small tree, for exhaustive tests.

use crate::tree::{Draft, Id};

/// Every labelled tree of `nodes` nodes with degrees at most 3.
/// There are 1,170 at 6 nodes and 14,070 at 7.
pub fn all_trees(nodes: u32) -> impl Iterator<Item = Draft> {
    let (base, length) = (u64::from(nodes), nodes.saturating_sub(2));
    (0..base.pow(length)).filter_map(move |number| {
        let code: Vec<Id> = (0..length).map(|digit| (number / base.pow(digit) % base) as Id + 1).collect();
        from_pruefer_code(nodes, &code)
    })
}

fn from_pruefer_code(nodes: u32, code: &[Id]) -> Option<Draft> {
    let occurrences = |node| code.iter().filter(|&&id| id == node).count();
    if (1..=nodes).any(|node| occurrences(node) > 2) {
        return None;
    }
    let mut tree = Draft::unjoined(nodes);
    let mut unjoined: Vec<Id> = (1..=nodes).collect();
    for (index, &parent) in code.iter().enumerate() {
        let leaf = unjoined.iter().position(|node| !code[index..].contains(node))?;
        tree.join(unjoined.remove(leaf), parent);
    }
    if let [a, b] = unjoined[..] {
        tree.join(a, b);
    }
    Some(tree)
}
