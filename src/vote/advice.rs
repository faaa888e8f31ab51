//! The words for what a check found.

use super::check::Mistake;
use super::{Logo, Rule, Standing};
use crate::words::{counted, some_ids};

pub fn correct() -> String {
    "Every case has the right winners.".into()
}

pub fn line_count(lines: usize, cases: usize, agreeing: usize) -> String {
    let (lines, cases) = (counted(lines as u32, "line"), counted(cases as u32, "case"));
    let so_far =
        if agreeing > 0 { format!(" The lines are right up to case {agreeing}.") } else { String::new() };
    format!("The answer has {lines} of numbers, but the input has {cases}, which need a line each.{so_far}")
}

pub fn wrong_case(case: usize, winners: &[Logo], yours: &[Logo], mistake: Mistake) -> Vec<String> {
    let mut lines = vec![
        format!(
            "Case {} should be {}, but your answer has {}.",
            case + 1,
            some_ids(winners),
            some_ids(yours)
        ),
        match mistake {
            Mistake::Repeated(logo) => format!("Logo {logo} is listed twice."),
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
        },
    ];
    if case > 0 {
        lines.push(
            "If your program gets this case right on its own, it keeps something from an earlier case."
                .into(),
        );
    }
    lines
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
