//! Finds the rule that a wrong list of winners breaks.

use crate::finding::VoteFinding;
use crate::vote::{Logo, Outcome, Rule, Standing};

/// The rule, and the logo that shows it, if that logo has a vote.
pub fn mistake(outcome: &Outcome, yours: &[Logo]) -> (VoteFinding, Option<Logo>) {
    // Each logo above its position in the line, so that sorting puts a repeat after what it repeats.
    let mut listed: Vec<u64> = yours.iter().zip(0..).map(|(&logo, at)| u64::from(logo) << 32 | at).collect();
    listed.sort_unstable();
    let logo_of = |entry: &u64| (entry >> 32) as Logo;

    let repeats = listed.windows(2).filter(|pair| logo_of(&pair[0]) == logo_of(&pair[1]));
    if let Some(at) = repeats.map(|pair| pair[1] as u32).min() {
        let logo = yours[at as usize];
        let has_votes = outcome.standings.iter().any(|standing| standing.id == logo);
        return (VoteFinding::WinnerRepeated { logo }, has_votes.then_some(logo));
    }

    let mut has_votes = vec![false; listed.len()];
    let (mut lowest, mut missing) = (None, None);
    for standing in &outcome.standings {
        let found = listed.binary_search_by_key(&standing.id, logo_of);
        if let Ok(index) = found {
            has_votes[index] = true;
        }
        match (found.is_ok(), standing.rank == 1) {
            (true, false) => lowest = Some(standing),
            (false, true) => missing = missing.or(Some(standing)),
            _ => {}
        }
    }
    match (has_votes.iter().position(|&has| !has), lowest, missing) {
        (Some(index), ..) => (VoteFinding::LogoWithoutVotes { logo: logo_of(&listed[index]) }, None),
        (_, Some(loser), _) => (outranked(&outcome.standings[0], loser), Some(loser.id)),
        (.., Some(&Standing { id, score, .. })) => (VoteFinding::MissingWinner { logo: id, score }, Some(id)),
        _ if yours.is_sorted_by_key(u32::to_string) => (VoteFinding::SortedAsText, None),
        _ => (VoteFinding::NotAscending, None),
    }
}

fn outranked(top: &Standing, loser: &Standing) -> VoteFinding {
    use VoteFinding::*;
    let (&Standing { id: winner, score, firsts, seconds, .. }, yours) = (top, loser.id);
    match top.parted_from(loser) {
        Rule::Score if loser.firsts > firsts => {
            LowerScoreDespiteFirsts { winner, yours, winner_score: score, your_score: loser.score }
        }
        Rule::Score => LowerScore { winner, yours, winner_score: score, your_score: loser.score },
        Rule::Firsts => {
            FewerFirsts { winner, yours, score, winner_firsts: firsts, your_firsts: loser.firsts }
        }
        Rule::Seconds | Rule::Tie => FewerSeconds {
            winner,
            yours,
            score,
            firsts,
            winner_seconds: seconds,
            your_seconds: loser.seconds,
        },
    }
}
