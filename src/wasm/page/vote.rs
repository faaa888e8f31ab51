//! A vote's results, and the part of a replay that is on the screen.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{timed, utf8};
use crate::Note;
use crate::vote::{self, Board, Logo, Replay, Rule, Standing, Votes};
use crate::wasm::convert::{Fields, Thrown};

const RULES: [Rule; 3] = [Rule::Score, Rule::Firsts, Rule::Seconds];
/// As many leaders as a sentence names.
const TOP_ROWS: usize = 6;

/// @internal
#[wasm_bindgen]
pub struct PageVoteInput {
    votes: Votes,
    /// The case that was last asked about, and its replay.
    replay: Option<(usize, Replay)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Tally {
    logos: usize,
    leaders: [usize; 3],
    top: Vec<Standing>,
    rows: Vec<Standing>,
    selected: Option<Selected>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Selected {
    row: usize,
    own: Standing,
    above: Option<Standing>,
    parted_by: Option<Rule>,
}

#[wasm_bindgen]
impl PageVoteInput {
    #[wasm_bindgen(constructor)]
    pub fn read(input: &[u8]) -> Result<Self, Thrown> {
        timed("read", || Ok(Self { votes: Votes::parse(utf8(input)?)?, replay: None }))
    }

    #[wasm_bindgen(unchecked_return_type = "PageVotes")]
    pub fn solve(&self) -> JsValue {
        let votes = &self.votes;
        let (mut winners, mut winner_bounds) = (Vec::new(), vec![0]);
        let (mut top_scores, mut decided_by) = (Vec::new(), Vec::new());
        for outcome in votes.cases().map(vote::tally) {
            winners.extend(outcome.winners);
            winner_bounds.push(winners.len() as u32);
            top_scores.push(outcome.standings[0].score);
            decided_by.push(outcome.decided_by as u8);
        }
        Fields::new()
            .ids("ballots", votes.ballots.as_flattened())
            .ids("ballotBounds", &votes.bounds)
            .ids("winners", &winners)
            .ids("winnerBounds", &winner_bounds)
            .ids("topScores", &top_scores)
            .bytes("decidedBy", decided_by)
            .sentences("notes", &votes.notes)
            .with("fitsOtherProblem", votes.notes.contains(&Note::AlsoATree))
            .into()
    }

    #[wasm_bindgen(unchecked_return_type = "VoteReport")]
    pub fn check(&self, answer: &[u8]) -> Result<JsValue, Thrown> {
        Ok(Fields::vote_report(&vote::check(&self.votes, utf8(answer)?)).into())
    }

    /// The rows from `start` to `end` after `counted` ballots, ranked by the first so many `rules`.
    #[wasm_bindgen(unchecked_return_type = "PageTally")]
    pub fn tally(
        &mut self,
        case: usize,
        counted: usize,
        rules: usize,
        start: usize,
        end: usize,
        selected: Option<Logo>,
    ) -> Result<JsValue, Thrown> {
        let board = self.replay(case).board(counted, RULES[rules - 1]);
        let rows = board.rows(start..end);
        let top = board.rows(0..TOP_ROWS);
        let tally = Tally {
            logos: board.logos(),
            leaders: RULES.map(|rule| board.level_with(&top[0], rule)),
            selected: selected.and_then(|logo| select(&board, logo)),
            top,
            rows,
        };
        serde_wasm_bindgen::to_value(&tally).map_err(Thrown::plain)
    }

    fn replay(&mut self, case: usize) -> &mut Replay {
        self.replay.take_if(|(known, _)| *known != case);
        let start =
            || (case, Replay::new(self.votes.cases().nth(case).expect("the page asks for a real case")));
        &mut self.replay.get_or_insert_with(start).1
    }
}

fn select(board: &Board, logo: Logo) -> Option<Selected> {
    let (row, own, above) = board.find(logo)?;
    Some(Selected { row, own, above, parted_by: above.map(|above| board.parting(&above, &own)) })
}
