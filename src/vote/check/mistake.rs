//! Finds the rule that a wrong list of winners breaks.

use std::collections::BTreeSet;

use crate::vote::{Logo, Outcome, Standing};

#[derive(Clone, Copy)]
pub enum Mistake {
    Repeated(Logo),
    NoVotes(Logo),
    Outranked { yours: Standing, winner: Standing },
    MissingWinner(Standing),
    Order,
}

impl Mistake {
    pub fn logo(self) -> Option<Logo> {
        match self {
            Self::Repeated(logo) | Self::NoVotes(logo) => Some(logo),
            Self::Outranked { yours: standing, .. } | Self::MissingWinner(standing) => Some(standing.id),
            Self::Order => None,
        }
    }
}

pub fn mistake(outcome: &Outcome, yours: &[Logo]) -> Mistake {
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
