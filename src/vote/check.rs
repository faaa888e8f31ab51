//! Judges an answer, and finds the rule that its first wrong case breaks.

use std::collections::BTreeSet;

use super::{Logo, Outcome, Standing, Votes, advice, tally};
use crate::input::Lines;
use crate::{Note, Report, Verdict};

pub struct Check {
    pub report: Report,
    /// The first wrong case, from 0.
    pub case: Option<usize>,
    /// The logo that shows the mistake.
    pub logo: Option<Logo>,
}

#[derive(Clone, Copy)]
pub enum Mistake {
    Repeated(Logo),
    NoVotes(Logo),
    Outranked { yours: Standing, winner: Standing },
    MissingWinner(Standing),
    Order,
}

pub fn check(votes: &Votes, answer: &str) -> Check {
    let whole = |verdict, sentence, notes| Check {
        report: Report { verdict, explanation: vec![sentence], notes },
        case: None,
        logo: None,
    };
    let lines = match Lines::read(answer) {
        Ok(lines) => lines,
        Err(error) => return whole(Verdict::Malformed, error.to_string(), Vec::new()),
    };
    let (cases, given) = (votes.cases().len(), lines.iter().len());
    let mut notes = lines.notes.clone();

    if given != cases {
        let winners = votes.cases().flat_map(|case| tally(case).winners);
        if given != 1 || !winners.eq(lines.numbers.iter().copied()) {
            let agreeing =
                votes.cases().zip(lines.iter()).take_while(|&(case, yours)| tally(case).winners == yours);
            return whole(Verdict::Malformed, advice::line_count(given, cases, agreeing.count()), notes);
        }
        notes.push(Note::CasesOnOneLine);
        return whole(Verdict::Correct, advice::correct(), notes);
    }

    let mut answers = votes.cases().map(tally).zip(lines.iter()).enumerate();
    let Some((case, (outcome, yours))) = answers.find(|(_, (outcome, yours))| outcome.winners != *yours)
    else {
        return whole(Verdict::Correct, advice::correct(), notes);
    };
    let mistake = mistake(&outcome, yours);
    let (verdict, logo) = match mistake {
        Mistake::Repeated(logo) => (Verdict::Malformed, Some(logo)),
        Mistake::Outranked { yours: logo, .. } | Mistake::MissingWinner(logo) => {
            (Verdict::Wrong, Some(logo.id))
        }
        Mistake::NoVotes(_) | Mistake::Order => (Verdict::Wrong, None),
    };
    let explanation = advice::wrong_case(case, &outcome.winners, yours, mistake);
    Check { report: Report { verdict, explanation, notes }, case: Some(case), logo }
}

fn mistake(outcome: &Outcome, yours: &[Logo]) -> Mistake {
    let mut unmatched = BTreeSet::new();
    if let Some(&logo) = yours.iter().find(|&&logo| !unmatched.insert(logo)) {
        return Mistake::Repeated(logo);
    }
    let (mut lowest, mut missing) = (None, None);
    for &standing in &outcome.standings {
        match (unmatched.remove(&standing.id), standing.rank == 1) {
            (true, false) => lowest = Some(standing),
            (false, true) => missing = missing.or(Some(standing)),
            _ => {}
        }
    }
    match (unmatched.first(), lowest, missing) {
        (Some(&logo), ..) => Mistake::NoVotes(logo),
        (_, Some(yours), _) => Mistake::Outranked { yours, winner: outcome.standings[0] },
        (.., Some(winner)) => Mistake::MissingWinner(winner),
        _ => Mistake::Order,
    }
}
