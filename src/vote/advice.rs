//! The words for what a check found.

use super::check::Mistake;
use super::{Logo, Rule, Standing};
use crate::words::{NO_NUMBERS, counted};

/// How many ids of a list are shown.
pub const SHOWN: usize = 12;

pub fn correct() -> String {
    "Every case has the right winners.".into()
}

pub fn line_count(lines: usize, cases: usize, agreeing: usize) -> String {
    if lines == 0 {
        return NO_NUMBERS.into();
    }
    let (lines, cases) = (counted(lines as u32, "line"), counted(cases as u32, "case"));
    let so_far =
        if agreeing > 0 { format!(" The lines are right up to case {agreeing}.") } else { String::new() };
    format!("The answer has {lines} of numbers, but the input has {cases}, which need a line each.{so_far}")
}

pub fn missing_line(case: usize, winners: &[Logo]) -> String {
    format!("Case {} should be {}, but your answer has no line for it.", case + 1, some_ids(winners, 0))
}

pub fn extra_line(yours: &[Logo]) -> String {
    format!("After the line for the last case, your answer goes on with {}.", some_ids(yours, 0))
}

pub fn wrong_line(case: usize, winners: &[Logo], yours: &[Logo], mistake: Mistake) -> Vec<String> {
    let agreeing = winners.iter().zip(yours).take_while(|(a, b)| a == b).count();
    // Long lists are shown from just before the place where they differ.
    let hidden = if agreeing < SHOWN { 0 } else { agreeing - 3 };
    let [should, has] = [winners, yours].map(|ids| some_ids(ids, hidden));
    let mut lines = vec![format!("Case {} should be {should}, but your answer has {has}.", case + 1)];
    lines.extend((hidden > 0).then(|| format!("The two lists first differ at position {}.", agreeing + 1)));
    lines.push(match mistake {
        Mistake::Repeated(logo) => format!("Logo {logo} is listed more than once."),
        Mistake::NoVotes(logo) => format!("Logo {logo} is on no ballot of this case."),
        Mistake::Outranked { yours, winner } => outranked(yours, winner),
        Mistake::MissingWinner(Standing { id, score, .. }) => format!(
            "A joint winner is missing: logo {id} also has {}, and as many first votes and second votes. All who are still level win.",
            counted(score, "point")
        ),
        Mistake::Order if yours.is_sorted_by_key(u32::to_string) => {
            "The winners are right, but their order is that of text. Sort the ids as numbers.".into()
        }
        Mistake::Order => "The winners are right, but their ids must be in increasing order.".into(),
    });
    lines
}

pub fn kept_state() -> String {
    "If your program gets this case right on its own, see whether it keeps something from an earlier case."
        .into()
}

/// Ids as they would be printed, without the first `hidden`, and cut short when there are many.
fn some_ids(ids: &[Logo], hidden: usize) -> String {
    let shown: Vec<String> = ids.iter().skip(hidden).take(SHOWN).map(u32::to_string).collect();
    let before = if hidden > 0 { "… " } else { "" };
    let after = if ids.len() > hidden + SHOWN { " …" } else { "" };
    format!("{before}{}{after}", shown.join(" "))
}

fn outranked(yours: Standing, winner: Standing) -> String {
    let (a, b, points) = (winner.id, yours.id, counted(winner.score, "point"));
    match winner.parted_from(&yours) {
        Rule::Score if yours.firsts > winner.firsts => format!(
            "Logo {a} has a higher score than logo {b}: {} against {}. The score comes first; first votes only break a tie on score.",
            winner.score, yours.score
        ),
        Rule::Score => format!(
            "Logo {a} has a higher score than logo {b}: {} against {}. A ballot gives 3, 2 and 1 points, in that order.",
            winner.score, yours.score
        ),
        Rule::Firsts => format!(
            "Logos {a} and {b} both have {points}, so first votes decide: {} against {}.",
            winner.firsts, yours.firsts
        ),
        Rule::Seconds | Rule::Tie => format!(
            "Logos {a} and {b} both have {points} and {}, so second votes decide: {} against {}.",
            counted(winner.firsts, "first vote"),
            winner.seconds,
            yours.seconds
        ),
    }
}
