//! Turns the marks of a scan into ballots and a board, and accounts for every row.

use std::collections::BinaryHeap;

use super::names::{EMPTY, order_of, quoted};
use super::scan::Scan;
use super::table::Table;
use super::values::{self, Names, Value};
use super::{Layout, Reading, Repeats, order_by};
use crate::finding::{SheetError, Spoilt};
use crate::limits::MAX_SHEET_WEIGHT;
use crate::vote::{Ballot, Logo, Outcome};

const MOST_LISTED: usize = 100;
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
    /// Rows that the reading leaves out by their numbers.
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

#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct RepeatVoter {
    pub voter: String,
    /// The first few.
    pub rows: Vec<u32>,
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
        let mut name_uses = vec![0; scan.names.written.len()];
        let mut place_uses = vec![0; scan.places.written.len()];
        for mark in used.iter().flat_map(|&row| scan.marks_of(&scan.rows[row])) {
            name_uses[mark.name as usize] += 1;
            place_uses[mark.place as usize] += 1;
        }
        let most_rank = if reading.layout == Some(Layout::Rows) { u32::MAX } else { table.width as u32 };
        let (places, needs_scale) = values::places(&scan.places, &place_uses, reading, most_rank);
        let names = Names::new(&scan.names, &name_uses, reading);
        let (rows, set_aside) = (scan.rows.len() as u32, (scan.rows.len() - used.len()) as u32);
        let mut count = Self {
            outcome: Outcome::of_counts(&[]),
            totals: Totals { rows, set_aside, ..Totals::default() },
            spoilt: Vec::new(),
            repeat_voters: Vec::new(),
            examples: Vec::new(),
            doubled: vec![0; names.values.len()],
            places,
            names,
            candidates: Vec::new(),
            written: Vec::with_capacity(used.len()),
            weights: Vec::new(),
            needs_scale,
        };
        if !needs_scale {
            count.add_ballots(table, scan, reading, &used)?;
        }
        Ok(count)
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

    fn add_ballots(
        &mut self,
        table: &Table,
        scan: &Scan,
        reading: &Reading,
        used: &[usize],
    ) -> Result<(), SheetError> {
        let ids = &scan.ballots.key_of;
        let ballots = || used.chunk_by(|&a, &b| ids.get(a).is_some_and(|&id| id != EMPTY && id == ids[b]));
        let voters = &scan.voters.key_of;
        let spans = self.find_repeats(scan, &mut ballots().map(|rows| rows[0]));
        let is_repeat = |row: usize| match (reading.repeats, voters.get(row)) {
            (Some(Repeats::First), Some(&voter @ 1..)) => row != spans[voter].0,
            (Some(Repeats::Last), Some(&voter @ 1..)) => row != spans[voter].1,
            _ => false,
        };

        // A candidate is named by a heading, by the reading, or at any place of a counted ballot.
        let mut is_named = vec![false; self.names.values.len()];
        let headings = if reading.layout == Some(Layout::Candidates) { &scan.names.key_of[..] } else { &[] };
        headings.iter().chain(&self.names.listed).for_each(|&value| is_named[value] = true);
        let mut votes = vec![[0; 3]; self.names.values.len()];
        let (mut line, mut line_offset) = (1, 0);
        for rows in ballots() {
            let first = &scan.rows[rows[0]];
            if is_repeat(rows[0]) {
                self.totals.repeats += 1;
                continue;
            }
            match self.read_ballot(scan, reading, rows) {
                Ok(([0, 0, 0], _) | (_, 0)) => self.totals.blank += 1,
                Ok((ballot, weight)) => {
                    let total =
                        self.totals.weight.checked_add(weight).filter(|&total| total <= MAX_SHEET_WEIGHT);
                    self.totals.weight =
                        total.ok_or(SheetError::TooMuchWeight { limit: MAX_SHEET_WEIGHT })?;
                    self.totals.counted += 1;
                    for (place, value) in ballot.into_iter().enumerate().filter(|&(_, value)| value != 0) {
                        votes[self.names.target(value as usize)][place] += weight;
                    }
                    for mark in rows.iter().flat_map(|&row| scan.marks_of(&scan.rows[row])) {
                        is_named[scan.names.key_of[mark.name as usize]] = true;
                    }
                    self.written.push(ballot);
                    self.weights.extend(reading.weight.map(|_| weight));
                    if self.examples.len() < EXAMPLES {
                        self.examples.push(self.example(first.number, ballot, weight));
                    }
                }
                Err(why) => {
                    self.totals.spoilt += 1;
                    if self.spoilt.len() < MOST_LISTED {
                        line += table.lines_between(line_offset, first.offset as usize);
                        line_offset = first.offset as usize;
                        self.spoilt.push(SpoiltRow { row: first.number, line, why });
                    }
                }
            }
        }
        self.candidates = candidates_among(&self.names, &is_named);
        self.outcome = Outcome::of_counts(&Vec::from_iter(self.candidates.iter().map(|&value| votes[value])));
        Ok(())
    }

    /// Its first, second and third value, and its weight.
    fn read_ballot(
        &mut self,
        scan: &Scan,
        reading: &Reading,
        rows: &[usize],
    ) -> Result<([u32; 3], u32), Spoilt> {
        let names = &self.names;
        let name = |value: usize| quoted(&names.values[value].name);
        let mut ballot = [0; 3];
        for &index in rows {
            let row = &scan.rows[index];
            if row.repeats_headings {
                return Err(Spoilt::RepeatsHeadings);
            } else if row.is_too_wide {
                return Err(Spoilt::TooManyCells);
            } else if scan.ballots.key_of.get(index) == Some(&EMPTY) {
                return Err(Spoilt::NoBallotNamed);
            }
            for mark in scan.marks_of(row) {
                let (value, cell) =
                    (scan.names.key_of[mark.name as usize], scan.places.key_of[mark.place as usize]);
                let target = names.target(value);
                if target == EMPTY || cell == EMPTY && reading.layout == Some(Layout::Candidates) {
                    continue;
                }
                let Value { name: cell, meaning, .. } = &self.places[cell];
                let place =
                    meaning.ok_or_else(|| Spoilt::NotAPlace { cell: quoted(cell), name: name(value) })?;
                let Some(place) = (place as usize).checked_sub(1) else { continue };
                if ballot.iter().any(|&other| other != 0 && names.target(other as usize) == target) {
                    self.doubled[target] += 1;
                    return Err(Spoilt::NamedTwice { name: name(target) });
                }
                if ballot[place] != 0 {
                    return Err(Spoilt::SamePlace { name: name(ballot[place] as usize), other: name(value) });
                }
                ballot[place] = value as u32;
            }
        }
        let weight = scan.rows[rows[0]].weight.or((ballot == [0; 3]).then_some(0));
        Ok((ballot, weight.ok_or(Spoilt::NotAWeight)?))
    }

    /// Lists who voted twice, and returns the first and the last row of each voter.
    fn find_repeats(&mut self, scan: &Scan, rows: &mut dyn Iterator<Item = usize>) -> Vec<(usize, usize)> {
        let voters = &scan.voters.key_of;
        if voters.is_empty() {
            return Vec::new();
        }
        let mut spans = vec![(usize::MAX, 0); voters.len() + 1];
        // The first row of each voter who is listed.
        let mut listed = Vec::new();
        for row in rows.filter(|&row| voters[row] != EMPTY) {
            let (first, last) = &mut spans[voters[row]];
            if *first == *last {
                self.totals.repeat_voters += 1;
                if listed.len() < MOST_LISTED {
                    listed.push(*first);
                    self.repeat_voters
                        .push(RepeatVoter { voter: String::new(), rows: vec![scan.rows[*first].number] });
                }
            }
            if *first < row
                && let Some(at) = listed.iter().position(|listed| listed == first)
            {
                let rows = &mut self.repeat_voters[at].rows;
                rows.extend((rows.len() < 10).then_some(scan.rows[row].number));
            }
            (*first, *last) = (row.min(*first), row);
        }
        let wanted = listed.iter().max().map_or(0, |last| last + 1);
        let written = Vec::from_iter(scan.voters.written.split('\n').take(wanted));
        self.repeat_voters
            .iter_mut()
            .zip(listed)
            .for_each(|(repeat, row)| repeat.voter = quoted(written[row]));
        spans
    }

    fn example(&self, row: u32, ballot: [u32; 3], weight: u32) -> Example {
        let name = |value: u32| quoted(&self.names.values[self.names.target(value as usize)].name);
        let chosen = ballot.into_iter().zip([3, 2, 1]).filter(|&(value, _)| value != 0);
        Example { row, gives: chosen.map(|(value, points)| (name(value), points * weight)).collect() }
    }
}

/// The indices of the rows that are not set aside, with those of one ballot together.
fn used_rows(scan: &Scan, reading: &Reading) -> Vec<usize> {
    let end = scan.rows.partition_point(|row| reading.last_row.is_none_or(|last| row.number <= last));
    let mut is_used = vec![true; end];
    for number in &reading.set_aside {
        if let Ok(index) = scan.rows[..end].binary_search_by_key(number, |row| row.number) {
            is_used[index] = false;
        }
    }
    let used = Vec::from_iter((0..end).filter(|&index| is_used[index]));
    let ids = &scan.ballots.key_of;
    if ids.is_empty() {
        return used;
    }
    // Ballots stay in the order of their first rows.
    let mut starts = vec![usize::MAX; ids.len() + 1];
    used.iter().rev().for_each(|&row| starts[ids[row]] = row);
    let start = |&row: &usize| if ids[row] == EMPTY { row } else { starts[ids[row]] } as u32;
    order_by(&mut used.iter().map(start)).into_iter().map(|at| used[at]).collect()
}

fn candidates_among(names: &Names, is_named: &[bool]) -> Vec<usize> {
    let mut is_candidate = vec![false; is_named.len()];
    (0..is_named.len())
        .filter(|&value| is_named[value])
        .for_each(|value| is_candidate[names.target(value)] = true);
    let values = (1..is_named.len()).filter(|&value| is_candidate[value]);
    let keyed = values.map(|value| (order_of(names.keys.get(value)), names.keys.get(value), value));
    // A heap sorts in a tenth of the code.
    BinaryHeap::from_iter(keyed).into_sorted_vec().into_iter().map(|(.., value)| value).collect()
}
