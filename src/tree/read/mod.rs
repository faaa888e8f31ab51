//! Reads the judge's input into a [`Tree`].

mod edge_list;
mod not_a_tree;

pub use edge_list::EdgeList;

use super::{Id, Line, Rooting, Tree};
use crate::input::{Answer, Expected, Place, Reader, Record, make_room};
use crate::limits::{JUDGE_NODES, MAX_NODES};
use crate::{Cause, Error, Hint, Note};
use not_a_tree::why_not_a_tree;

/// [`Tree::parse`] without its guesses, which read the text again in other ways.
pub fn read(text: &str) -> Result<Tree, Error> {
    let mut reader = Reader::new(text)?;
    let mut lines = read_lines(&mut reader)?;
    let nodes = lines.len() as u32 - 1;

    let start = (1..=nodes).find(|&node| lines[node as usize].neighbours[2] == 0);
    let Some(from_start) = start.and_then(|start| Rooting::peel(&mut lines, start)) else {
        let (node, slot, cause) = why_not_a_tree(&lines);
        return Err(reader.error_at_id(offset_of_node(text, node).unwrap_or(0), slot, cause));
    };
    if let Some(at) = reader.leftover() {
        let hint = is_an_order(&text[at..], nodes).then_some(Hint::OutputPasted);
        return Err(Error { hint, ..reader.error(at, Cause::AfterLastNode { nodes }) });
    }

    let mut notes = Vec::from_iter(reader.title.note);
    notes.extend((nodes == 1).then_some(Note::SingleNode));
    notes.extend((nodes > JUDGE_NODES).then_some(Note::ManyNodes { limit: JUDGE_NODES }));
    Ok(Tree { lines, from_start, notes })
}

/// Whether `text` holds every id once, and nothing else.
fn is_an_order(text: &str, nodes: u32) -> bool {
    let Ok(answer) = Answer::open(text, Expected::Ids(nodes as usize)) else { return false };
    let (mut is_unseen, mut given) = (vec![true; nodes as usize + 1], 0);
    let is_new = |id: Option<Id>| {
        given += 1;
        id.filter(|&id| id != 0).and_then(|id| is_unseen.get_mut(id as usize)).is_some_and(std::mem::take)
    };
    answer.flatten().all(is_new) && given == nodes
}

fn read_lines(reader: &mut Reader) -> Result<Vec<Line>, Error> {
    let count = reader.count(Cause::NodeCountNotAlone)?.ok_or_else(|| reader.error(0, Cause::Empty))?;
    let nodes = match count.value {
        0 => return Err(reader.error(count.at, Cause::NoNodes)),
        nodes @ ..=MAX_NODES => nodes,
        _ => return Err(reader.error(count.at, Cause::TooManyNodes { limit: MAX_NODES })),
    };
    let room = reader.room_for(count, Cause::NodeCountTooLarge { announced: nodes })?;
    let mut lines = vec![Line::new([0; 3])];
    for node in 1..nodes + 1 {
        let Some(record) = reader.record()? else {
            return Err(reader.error_at_end(Cause::NodesEndEarly { announced: nodes, given: node - 1 }));
        };
        let in_range: u32 = record.ids.iter().map(|id| u32::from(id.wrapping_sub(1) < nodes)).sum();
        if in_range != record.announced || in_range != record.listed {
            return Err(refuse_line(reader, record, node, nodes));
        }
        make_room(&mut lines, node - 1, room);
        lines.push(Line::new(record.ids));
    }
    Ok(lines)
}

#[cold]
fn refuse_line(
    reader: &Reader,
    Record { at, announced, listed, ids, doubt }: Record,
    node: Id,
    nodes: u32,
) -> Error {
    // A sound line needs no such doubt: ids that were misread would not form a tree.
    if let Some(at) = doubt {
        return reader.error(at, Cause::Thousands);
    }
    if announced != listed {
        return reader.error(at, Cause::NeighbourCount { node, announced, listed });
    }
    if announced > 3 {
        return reader.error(at, Cause::Degree { node, degree: announced });
    }
    let slot = ids.iter().take_while(|id| (1..=nodes).contains(id)).count();
    let cause = match ids[slot] {
        0 => Cause::NodeZero { nodes },
        id => Cause::NoSuchNode { id, nodes },
    };
    reader.error_at_id(at, slot, cause)
}

/// Where `node` is described in a valid input.
pub fn place_of_node(text: &str, node: Id) -> Option<Place> {
    Some(Place::find(text, offset_of_node(text, node)?))
}

/// Reads the input again, which is cheaper than keeping an offset for every node.
fn offset_of_node(text: &str, node: Id) -> Option<usize> {
    let mut reader = Reader::new(text).ok()?;
    reader.count(Cause::NodeCountNotAlone).ok()?;
    let record = std::iter::from_fn(|| reader.record().ok()?).nth(node.checked_sub(1)? as usize)?;
    Some(record.at)
}
