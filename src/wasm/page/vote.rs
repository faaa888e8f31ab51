//! A vote's results, and the part of a replay that is on the screen.

use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::message::{Message, PageThrown, messages};
use super::timed;
use crate::Note;
use crate::Report;
use crate::sheet::Count;
use crate::vote::Standing;
use crate::vote::{self, Board, Logo, Outcome, Replay, Rule, Votes};
use crate::wasm::convert::typed;
use crate::wasm::names::RuleKind;

/// As many leaders as a sentence names.
const TOP_ROWS: usize = 6;

/// @internal Case `c` has the ballots and winners from `bounds[c]` up to `bounds[c + 1]`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageVotes {
    /// Three logos a ballot, with 0 for a choice that was not made.
    #[serde(with = "preserve")]
    ballots: Uint32Array,
    #[serde(with = "preserve")]
    ballot_bounds: Uint32Array,
    #[serde(with = "preserve")]
    winners: Uint32Array,
    #[serde(with = "preserve")]
    winner_bounds: Uint32Array,
    #[serde(with = "preserve")]
    top_scores: Uint32Array,
    /// For each case, an index in `ruleKinds`.
    #[serde(with = "preserve")]
    decided_by: Uint8Array,
    rule_kinds: &'static [RuleKind],
    notes: Vec<Message>,
    fits_other_problem: bool,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct PageVoteCheck {
    #[serde(flatten)]
    #[tsify(type = "CheckReport")]
    report: Report,
    /// The first wrong case, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    /// The logo that shows the mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    logo: Option<u32>,
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct PageTally {
    /// How many have a row.
    logos: usize,
    /// How many logos share the lead after each of the three rules.
    leaders: Vec<usize>,
    /// The first few rows.
    top: Vec<Standing>,
    rows: Vec<Standing>,
    /// Absent while the selected logo has no row.
    #[serde(skip_serializing_if = "Option::is_none")]
    selected: Option<PageSelected>,
}

/// @internal These standings have no rank.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PageSelected {
    row: usize,
    own: Standing,
    #[serde(skip_serializing_if = "Option::is_none")]
    above: Option<Standing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parted_by: Option<RuleKind>,
}

/// @internal
#[wasm_bindgen]
pub struct PageVoteInput {
    votes: Votes,
    /// A sheet has been counted already, with its weights.
    outcome: Option<Outcome>,
    /// The case that was last asked about, and its replay.
    replay: Option<(usize, Replay)>,
}

#[wasm_bindgen]
impl PageVoteInput {
    pub(super) fn parse(text: &str, is_no_sheet: bool) -> Result<Self, PageThrown> {
        let parse = if is_no_sheet { Votes::parse_as_input } else { Votes::parse };
        timed("read", || Ok(Self { votes: parse(text)?, outcome: None, replay: None }))
    }

    pub(super) fn of_sheet(count: &Count) -> Self {
        let ballots = count.ballots();
        let replay = Replay::listing(&ballots, count.weights.clone(), count.outcome.standings.len() as Logo);
        let votes = Votes { bounds: vec![0, ballots.len() as u32], ballots, notes: Vec::new() };
        Self { votes, outcome: Some(count.outcome.clone()), replay: Some((0, replay)) }
    }

    pub fn cases(&self) -> usize {
        self.votes.cases().len()
    }

    pub fn solve(&self) -> Ts<PageVotes> {
        let votes = &self.votes;
        let (mut winners, mut winner_bounds) = (Vec::new(), vec![0]);
        let (mut top_scores, mut decided_by) = (Vec::new(), Vec::new());
        for outcome in votes.cases().map(|case| self.outcome.clone().unwrap_or_else(|| vote::tally(case))) {
            winners.extend(outcome.winners);
            winner_bounds.push(winners.len() as u32);
            top_scores.push(outcome.standings[0].score);
            decided_by.push(RuleKind::from(outcome.decided_by) as u8);
        }
        typed(&PageVotes {
            ballots: votes.ballots.as_flattened().into(),
            ballot_bounds: votes.bounds[..].into(),
            winners: winners[..].into(),
            winner_bounds: winner_bounds[..].into(),
            top_scores: top_scores[..].into(),
            decided_by: decided_by[..].into(),
            rule_kinds: RuleKind::ALL,
            notes: messages(&votes.notes),
            fits_other_problem: votes.notes.contains(&Note::AlsoATree),
        })
    }

    pub fn check(&self, answer: &[u8]) -> Result<Ts<PageVoteCheck>, PageThrown> {
        let vote::Check { report, case, logo } = vote::check(&self.votes, str::from_utf8(answer)?);
        Ok(typed(&PageVoteCheck { report, case, logo }))
    }

    /// The rows from `start` to `end` after `counted` ballots, ranked by the first so many `rules`.
    pub fn tally(
        &mut self,
        case: usize,
        counted: usize,
        rules: usize,
        start: usize,
        end: usize,
        selected: Option<Logo>,
    ) -> Ts<PageTally> {
        let board = self.replay(case).board(counted, Rule::ALL[rules - 1]);
        let rows = board.rows(start..end);
        let top = board.rows(0..TOP_ROWS);
        typed(&PageTally {
            logos: board.logos(),
            leaders: Rule::ALL.map(|rule| board.level_with(&top[0], rule)).into(),
            selected: selected.and_then(|logo| select(&board, logo)),
            top,
            rows,
        })
    }

    fn replay(&mut self, case: usize) -> &mut Replay {
        self.replay.take_if(|(known, _)| *known != case);
        let start =
            || (case, Replay::new(self.votes.cases().nth(case).expect("the page asks for a real case")));
        &mut self.replay.get_or_insert_with(start).1
    }
}

fn select(board: &Board, logo: Logo) -> Option<PageSelected> {
    let (row, own, above) = board.find(logo)?;
    let parted_by = above.map(|above| board.parting(&above, &own).into());
    Some(PageSelected { row, own, above, parted_by })
}
