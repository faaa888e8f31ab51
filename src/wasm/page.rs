//! What the page needs beyond the public functions: results as typed arrays, laid out by rank.

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::convert::{Fields, Thrown, text};
use crate::Note;
use crate::tree::{self, Finding, Hanging, Layout, Tree, WhatIf};
use crate::vote::{self, Rule, Votes};

/// @internal
#[wasm_bindgen(unchecked_return_type = "PageTree")]
pub fn page_tree(input: &JsString) -> Result<JsValue, Thrown> {
    let tree = timed("read", || Ok::<_, Thrown>(Tree::parse(&text(input)?)?))?;
    let solution = timed("solve", || tree::solve(&tree));
    let hanging = solution.hanging();
    Ok(Fields::new()
        .with("best", timed("lay out", || layout(&tree, &hanging)))
        .ids("first", &solution.firsts())
        .ranks("climb", &hanging.left_spine())
        .bytes("decisions", solution.decisions.iter().map(|&decision| decision as u8))
        .ids("optimalRoots", &solution.optimal_roots())
        .sentences("notes", &tree.notes)
        .into())
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "PageWhatIf")]
pub fn page_what_if(
    input: &JsString,
    root: Option<u32>,
    as_listed: bool,
    flips: Vec<u32>,
) -> Result<JsValue, Thrown> {
    let tree = Tree::parse(&text(input)?)?;
    let solution = tree::solve(&tree);
    let what_if = WhatIf { root: root.unwrap_or(solution.root()), as_listed, flips };
    let hanging = what_if.hang(&tree).map_err(Thrown::plain)?;
    Ok(Fields::new()
        .with("layout", layout(&tree, &hanging))
        .with("losesAt", tree::first_difference(&hanging.inorder, &solution.inorder))
        .into())
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "PageTreeCheck")]
pub fn page_check_tree(input: &JsString, answer: &JsString) -> Result<JsValue, Thrown> {
    let tree = Tree::parse(&text(input)?)?;
    let check = tree::check(&tree::solve(&tree), &text(answer)?);
    let fields = Fields::report(&check.report);
    Ok(match check.finding {
        Finding::Correct | Finding::Malformed(_) => fields,
        Finding::NoSuchHanging { order, witness } => {
            fields.with("impossible", Fields::new().ids("order", &order).ids("witnesses", &witness.nodes()))
        }
        Finding::NotMinimal { yours, mistake } => fields.with(
            "mistake",
            Fields::new()
                .with("layout", layout(&tree, &yours))
                .with("losesAt", mistake.rank)
                .with("node", mistake.node)
                .with("climbIndex", mistake.climb_index),
        ),
    }
    .into())
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "PagePlace | undefined")]
pub fn page_place_of_node(input: &JsString, node: u32) -> Result<JsValue, Thrown> {
    Ok(tree::place_of_node(&text(input)?, node).map_or(JsValue::UNDEFINED, |place| {
        Fields::new().with("line", place.line).with("column", place.column).with("after", place.after).into()
    }))
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "PageVotes")]
pub fn page_votes(input: &JsString) -> Result<JsValue, Thrown> {
    let votes = timed("read", || Ok::<_, Thrown>(Votes::parse(&text(input)?)?))?;
    let (mut winners, mut winner_bounds, mut decided_by) = (Vec::new(), vec![0], Vec::new());
    for outcome in votes.cases().map(vote::tally) {
        winners.extend(outcome.winners);
        winner_bounds.push(winners.len() as u32);
        decided_by.push(outcome.decided_by as u8);
    }
    Ok(Fields::new()
        .ids("ballots", votes.ballots.as_flattened())
        .ids("ballotBounds", &votes.bounds)
        .ids("winners", &winners)
        .ids("winnerBounds", &winner_bounds)
        .bytes("decidedBy", decided_by)
        .sentences("notes", &votes.notes)
        .with("fitsOtherProblem", votes.notes.contains(&Note::AlsoATree))
        .into())
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "PageTally")]
pub fn page_tally(ballots: &[u32]) -> JsValue {
    let outcome = vote::tally(ballots.as_chunks().0);
    let standings = &outcome.standings;
    let column = |value: fn(&vote::Standing) -> u32| standings.iter().map(value).collect::<Vec<_>>();
    Fields::new()
        .ids("id", &column(|standing| standing.id))
        .ids("score", &column(|standing| standing.score))
        .ids("firsts", &column(|standing| standing.firsts))
        .ids("seconds", &column(|standing| standing.seconds))
        .ids("thirds", &column(|standing| standing.thirds))
        .ids("rank", &column(|standing| standing.rank))
        .bytes("partedFromNext", standings.windows(2).map(|pair| pair[0].parted_from(&pair[1]) as u8))
        .ids(
            "leaders",
            &[Rule::Score, Rule::Firsts, Rule::Seconds].map(|rule| outcome.leaders_after(rule) as u32),
        )
        .into()
}

fn layout(tree: &Tree, hanging: &Hanging) -> Fields {
    let layout = Layout::new(tree, hanging);
    Fields::new()
        .ids("inorder", &hanging.inorder)
        .ranks("parent", &hanging.parents)
        .ranks("left", &layout.left)
        .ranks("right", &layout.right)
        .ranks("depth", &layout.depth)
        .ranks("spanStart", &layout.span_start)
        .ranks("spanEnd", &layout.span_end)
        .bytes("swapped", layout.swapped)
}

/// Shows `work` on the browser's performance timeline.
fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let timeline: Performance =
        Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw().unchecked_into();
    timeline.mark(name).unwrap_throw();
    let result = work();
    timeline.measure_with_start_mark(name, name).unwrap_throw();
    result
}
