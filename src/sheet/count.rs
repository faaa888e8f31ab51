//! Turns the marks of a scan into ballots and a board, and accounts for every row.

use std::collections::BinaryHeap;

use super::ballot::BallotReader;
use super::ids::NO_ID;
use super::names::{order_of, quoted};
use super::scan::Scan;
use super::table::Table;
use super::values::{self, Names, Value};
use super::voters::{RepeatVoter, Voters};
use super::{Layout, Reading, order_by};
use crate::finding::{SheetError, Spoilt};
use crate::limits::MAX_SHEET_WEIGHT;
use crate::vote::{Ballot, Logo, Outcome};

pub const MOST_LISTED: usize = 100;
const EXAMPLES: usize = 3;

pub struct Count {
    /// Its logos are the candidates, numbered in the order of their names.
    pub outcome: Outcome,
    pub totals: Totals,
    /// The first few of each.
    pub spoilt: Vec<SpoiltRow>,
    pub repeat_voters: Vec<RepeatVoter>,
    pub examples: Vec<Example>,
    /// The cells that say a place.
    pub places: Vec<Value>,
    pub(super) names: Names,
    /// The value of each candidate.
    pub(super) candidates: Vec<usize>,
    /// Of values as they were written, before any merge.
    pub(super) written: Vec<[u32; 3]>,
    /// For each ballot; empty when there is no column of weights.
    pub weights: Vec<u32>,
    /// For each value, how many ballots name it twice.
    pub(super) doubled: Vec<u32>,
    pub(super) needs_scale: bool,
}

/// Every ballot is counted, blank, set aside, spoilt or a repeat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct Totals {
    /// The rows under the headings that are not empty. Each is a ballot, unless the layout is `rows`.
    pub rows: u32,
    pub counted: u32,
    /// They choose no one, or have a weight of 0.
    pub blank: u32,
    /// Rows that the reading leaves out: by their numbers, before its first row or after its last, or as another vote's.
    pub set_aside: u32,
    pub spoilt: u32,
    /// Left out because their voter has another.
    pub repeats: u32,
    /// How many voters have several ballots.
    pub repeat_voters: u32,
    /// The weights of the counted ballots, added up.
    pub weight: u32,
}

pub struct SpoiltRow {
    pub row: u32,
    /// In the text, unless it is transposed.
    pub line: u32,
    pub why: Spoilt,
}

/// A counted ballot, to be told in words.
#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Example {
    pub row: u32,
    /// Each name with its points, best first.
    pub gives: Vec<(String, u32)>,
}

impl Count {
    pub(super) fn new(table: &Table, scan: &Scan, reading: &Reading) -> Result<Self, SheetError> {
        let used = used_rows(scan, reading);
        let (name_uses, place_uses) = scan.uses(&used);
        let most_rank = if reading.layout == Some(Layout::Rows) { u32::MAX } else { table.width as u32 };
        let (places, needs_scale) = values::places(&scan.places, &place_uses, reading, most_rank);
        let names = Names::new(&scan.names, &name_uses, reading);

        // The rows of each ballot.
        let ids = &scan.ballots.key_of;
        let counted = if needs_scale { &[] } else { &used[..] };
        let ballots = || counted.chunk_by(|&a, &b| ids.get(a).is_some_and(|&id| id != NO_ID && id == ids[b]));
        let voters = Voters::new(scan, &mut ballots().map(|rows| rows[0]));
        let mut reader = BallotReader::new(scan, reading, &names, &places);
        let rows = scan.rows.len() as u32;
        let set_aside = rows - used.len() as u32;
        let mut totals = Totals { rows, set_aside, repeat_voters: voters.with_several, ..Totals::default() };
        let (mut written, mut weights) = (Vec::with_capacity(counted.len()), Vec::new());
        let (mut spoilt, mut examples) = (Vec::new(), Vec::new());
        let (mut line, mut line_offset) = (1, 0);
        for rows in ballots() {
            let first = &scan.rows[rows[0]];
            if voters.is_left_out(rows[0], reading.repeats) {
                totals.repeats += 1;
                continue;
            }
            match reader.count(rows) {
                Ok(None) => totals.blank += 1,
                Ok(Some((ballot, weight))) => {
                    totals.counted += 1;
                    totals.weight = totals.weight.saturating_add(weight);
                    if totals.weight > MAX_SHEET_WEIGHT {
                        return Err(SheetError::TooMuchWeight { limit: MAX_SHEET_WEIGHT });
                    }
                    written.push(ballot);
                    weights.extend(reading.weight.map(|_| weight));
                    if examples.len() < EXAMPLES {
                        examples.push(example(&names, first.number, ballot, weight));
                    }
                }
                Err(why) => {
                    totals.spoilt += 1;
                    if spoilt.len() < MOST_LISTED {
                        line += table.lines_between(line_offset, first.offset as usize);
                        line_offset = first.offset as usize;
                        spoilt.push(SpoiltRow { row: first.number, line, why: *why });
                    }
                }
            }
        }

        let BallotReader { votes, doubled, is_named, .. } = reader;
        let candidates = candidates_among(&names, &is_named);
        let outcome = Outcome::of_counts(&Vec::from_iter(candidates.iter().map(|&value| votes[value])));
        let repeat_voters = voters.listed;
        Ok(Self {
            outcome,
            totals,
            spoilt,
            repeat_voters,
            examples,
            places,
            names,
            candidates,
            written,
            weights,
            doubled,
            needs_scale,
        })
    }

    /// What keeps it from being a result.
    pub(super) fn error(&self, reading: &Reading) -> Option<SheetError> {
        let Totals { spoilt, repeat_voters, counted, .. } = self.totals;
        // Two names may have come out the same.
        let is_garbled = |value: &Value| value.uses > 0 && value.name.contains(char::REPLACEMENT_CHARACTER);
        if self.names.values.iter().chain(&self.places).any(is_garbled) {
            Some(SheetError::NotUtf8)
        } else if self.needs_scale {
            Some(SheetError::NoScale)
        } else if repeat_voters > 0 && reading.repeats.is_none() {
            Some(SheetError::VotedTwice { voters: repeat_voters })
        } else if spoilt > 0 && !reading.set_aside_spoilt {
            Some(SheetError::SpoiltBallots { count: spoilt })
        } else {
            (counted == 0).then_some(SheetError::NoBallots)
        }
    }

    pub fn name(&self, candidate: Logo) -> &str {
        &self.names.values[self.candidates[candidate as usize - 1]].name
    }

    /// The distinct names. The first is the empty one.
    pub fn values(&self) -> &[Value] {
        &self.names.values
    }

    /// Those that were counted, in order.
    pub fn ballots(&self) -> Vec<Ballot> {
        let mut ids = vec![0; self.names.values.len()];
        (1..).zip(&self.candidates).for_each(|(id, &value)| ids[value] = id);
        self.written.iter().map(|ballot| ballot.map(|value| ids[self.names.target(value as usize)])).collect()
    }
}

fn example(names: &Names, row: u32, ballot: [u32; 3], weight: u32) -> Example {
    let name = |value: u32| quoted(&names.values[names.target(value as usize)].name);
    let chosen = ballot.into_iter().zip([3, 2, 1]).filter(|&(value, _)| value != 0);
    Example { row, gives: chosen.map(|(value, points)| (name(value), points * weight)).collect() }
}

/// The indices of the rows that are not set aside, with those of one ballot together.
fn used_rows(scan: &Scan, reading: &Reading) -> Vec<usize> {
    let end = scan.rows.partition_point(|row| reading.last_row.is_none_or(|last| row.number <= last));
    let mut is_used = Vec::from_iter((0..end).map(|index| index >= scan.skipped_rows));
    for number in &reading.set_aside {
        if let Ok(index) = scan.rows[..end].binary_search_by_key(number, |row| row.number) {
            is_used[index] = false;
        }
    }
    is_used.iter_mut().zip(&scan.is_of_other_vote).for_each(|(is_used, is_other)| *is_used &= !is_other);
    let mut used = Vec::with_capacity(end);
    used.extend((0..end).filter(|&index| is_used[index]));
    let ids = &scan.ballots.key_of;
    if ids.is_empty() {
        return used;
    }
    // Ballots stay in the order of their first rows.
    let mut starts = vec![usize::MAX; ids.len() + 1];
    used.iter().rev().for_each(|&row| starts[ids[row] as usize] = row);
    let start = |&row: &usize| if ids[row] == NO_ID { row } else { starts[ids[row] as usize] } as u32;
    order_by(&mut used.iter().map(start)).into_iter().map(|at| used[at]).collect()
}

fn candidates_among(names: &Names, is_named: &[bool]) -> Vec<usize> {
    let values = (1..is_named.len()).filter(|&value| is_named[value]);
    let keyed = values.map(|value| (order_of(names.keys.get(value)), names.keys.get(value), value));
    // A heap sorts in a tenth of the code.
    BinaryHeap::from_iter(keyed).into_sorted_vec().into_iter().map(|(.., value)| value).collect()
}
