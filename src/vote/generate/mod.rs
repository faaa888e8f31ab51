//! Makes votes from a shape, two sizes and a seed. Links hold these, so the output is fixed for good.

mod draft;
mod enumerate;

pub use draft::Draft;
pub use enumerate::all_cases;

use std::str::FromStr;

use super::{Ballot, Logo};
use crate::BadRecipe;
use crate::limits::{JUDGE_LOGO_ID, MAX_BALLOTS};
use crate::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Random,
    /// Random, with ids from the judge's whole range, so that few logos repeat.
    Scattered,
    /// The top two are level on score, and first votes decide.
    TiedScore,
    /// The top two are level on first votes too, and second votes decide.
    TiedFirsts,
    /// The top two are level throughout, and both win.
    TiedAll,
}

impl Shape {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Scattered, Self::TiedScore, Self::TiedFirsts, Self::TiedAll];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Scattered => "scattered",
            Self::TiedScore => "tied-score",
            Self::TiedFirsts => "tied-firsts",
            Self::TiedAll => "tied-all",
        }
    }

    /// The fewest ballots that make the shape.
    pub fn least_ballots(self) -> u32 {
        match self {
            Self::Random | Self::Scattered => 1,
            Self::TiedScore | Self::TiedAll => 2,
            Self::TiedFirsts => 3,
        }
    }
}

impl FromStr for Shape {
    type Err = BadRecipe;

    fn from_str(name: &str) -> Result<Self, BadRecipe> {
        Self::ALL
            .into_iter()
            .find(|shape| shape.name() == name)
            .ok_or_else(|| BadRecipe::UnknownShape { name: name.into() })
    }
}

/// Refuses what [`generate`] would refuse, without making anything.
pub fn check_sizes(shape: Shape, ballots: u32, cases: u32) -> Result<(), BadRecipe> {
    let (least, most) = (shape.least_ballots(), MAX_BALLOTS);
    if !(least..=most).contains(&ballots) {
        return Err(BadRecipe::BallotsOutOfRange { least, most });
    }
    let (least, most) = (1, MAX_BALLOTS / ballots);
    if (least..=most).contains(&cases) { Ok(()) } else { Err(BadRecipe::CasesOutOfRange { least, most }) }
}

/// Makes `cases` cases of `ballots` ballots each.
pub fn generate(shape: Shape, ballots: u32, cases: u32, seed: u32) -> Result<Draft, BadRecipe> {
    check_sizes(shape, ballots, cases)?;
    let random = &mut Random::new(seed);
    Ok(Draft((0..cases).map(|_| case(shape, ballots, random)).collect()))
}

fn case(shape: Shape, count: u32, random: &mut Random) -> Vec<Ballot> {
    // Ids of one and two digits together catch a sort by text.
    let field = 6 + count.isqrt();
    let mut logos: Vec<Logo> = (1..=2 * field).collect();
    random.shuffle(&mut logos);
    logos.truncate(field as usize);
    let [a, b, c, d, e, spare] = std::array::from_fn(|index| logos[index]);

    let mut ballots = match shape {
        Shape::Random => {
            return (0..count).map(|_| ballot(random, |random| logos[random.index(&logos)])).collect();
        }
        Shape::Scattered => {
            return (0..count).map(|_| ballot(random, |random| 1 + random.below(JUDGE_LOGO_ID))).collect();
        }
        Shape::TiedScore => vec![[a, b, 0], [c, b, a]],
        Shape::TiedFirsts => vec![[a, c, b], [b, a, 0], [d, e, b]],
        Shape::TiedAll => vec![[a, b, 0], [b, a, 0]],
    };
    // Each further pair gives the top two a first vote each, and no other logo more than their 3 points.
    let others = &logos[6..];
    while ballots.len() + 2 <= count as usize {
        let [x, y, _] = ballot(random, |random| others[random.index(others)]);
        ballots.extend(if y == 0 { [[a, x, 0], [b, 0, 0]] } else { [[a, x, y], [b, y, x]] });
    }
    ballots.resize(count as usize, [spare, 0, 0]);
    random.shuffle(&mut ballots);
    ballots
}

/// One to three picks, without those that repeat.
fn ballot(random: &mut Random, pick: impl Fn(&mut Random) -> Logo) -> Ballot {
    let (mut ballot, mut size) = ([0; 3], 0);
    for _ in 0..(1 + random.below(5)).min(3) {
        let logo = pick(random);
        if !ballot.contains(&logo) {
            ballot[size] = logo;
            size += 1;
        }
    }
    ballot
}
