//! The rules of one ballot, and the votes that the sound ones give.

use super::ids::NO_ID;
use super::marks::Mark;
use super::names::{EMPTY, quoted};
use super::scan::Scan;
use super::values::{Names, Value};
use super::{Layout, Reading};
use crate::finding::Spoilt;

pub struct BallotReader<'a> {
    scan: &'a Scan,
    names: &'a Names,
    places: &'a [Value],
    /// For each spelling of a name: its value, and the one that it counts as.
    values: Vec<(u32, u32)>,
    /// For each spelling of a place: from 1, or 0 for none. None if it cannot be read.
    meanings: Vec<Option<u32>>,
    /// The rest is by value: its first, second and third votes, and how many ballots name it twice.
    pub votes: Vec<[u32; 3]>,
    pub doubled: Vec<u32>,
    /// By a heading, by the reading, or at any place of a counted ballot. That makes it a candidate.
    pub is_named: Vec<bool>,
}

impl<'a> BallotReader<'a> {
    pub fn new(scan: &'a Scan, reading: &Reading, names: &'a Names, places: &'a [Value]) -> Self {
        let is_grid = reading.layout == Some(Layout::Candidates);
        let values = scan.names.key_of.iter().map(|&value| (value as u32, names.target(value) as u32));
        let meaning = |&cell: &usize| if cell == EMPTY && is_grid { Some(0) } else { places[cell].meaning };
        let mut is_named = vec![false; names.values.len()];
        let headings = if is_grid { &scan.names.key_of[..] } else { &[] };
        headings.iter().chain(&names.listed).for_each(|&value| is_named[names.target(value)] = true);
        Self {
            scan,
            names,
            places,
            values: values.collect(),
            meanings: scan.places.key_of.iter().map(meaning).collect(),
            votes: vec![[0; 3]; is_named.len()],
            doubled: vec![0; is_named.len()],
            is_named,
        }
    }

    /// Counts the ballot that some rows make. It gives its three values and its weight, or None if it is blank.
    #[inline(never)]
    pub fn count(&mut self, rows: &[usize]) -> Result<Option<([u32; 3], u32)>, Box<Spoilt>> {
        let scan = self.scan;
        let (mut ballot, mut targets, mut goes_on) = ([0; 3], [0; 3], false);
        for &index in rows {
            let row = &scan.rows[index];
            if row.repeats_headings {
                return Err(Spoilt::RepeatsHeadings.into());
            } else if row.is_too_wide {
                return Err(Spoilt::TooManyCells.into());
            } else if scan.ballots.key_of.get(index) == Some(&NO_ID) {
                return Err(Spoilt::NoBallotNamed.into());
            }
            for &mark in scan.marks_of(row) {
                let (value, target) = self.values[mark.name as usize];
                match self.meanings[mark.place as usize] {
                    _ if target == 0 => {}
                    Some(0) => goes_on = true,
                    Some(place @ 1..=3)
                        if ballot[place as usize - 1] == 0
                            && targets.iter().all(|&other| other != target) =>
                    {
                        (ballot[place as usize - 1], targets[place as usize - 1]) = (value, target);
                    }
                    _ => return Err(self.why_not(mark, ballot, targets).into()),
                }
            }
        }
        let weight = match *scan.weights.get(rows[0]).unwrap_or(&Some(1)) {
            _ if ballot == [0; 3] => return Ok(None),
            Some(0) => return Ok(None),
            weight => weight.ok_or(Spoilt::NotAWeight)?,
        };
        // Skipped choices go to the empty value, which is no candidate.
        for (place, target) in targets.into_iter().enumerate() {
            self.votes[target as usize][place] = self.votes[target as usize][place].saturating_add(weight);
            self.is_named[target as usize] = true;
        }
        for &row in rows.iter().filter(|_| goes_on) {
            let marks = scan.marks_of(&scan.rows[row]);
            marks.iter().for_each(|mark| self.is_named[self.values[mark.name as usize].1 as usize] = true);
        }
        Ok(Some((ballot, weight)))
    }

    /// Why a mark does not fit on the ballot so far.
    #[cold]
    fn why_not(&mut self, mark: Mark, ballot: [u32; 3], targets: [u32; 3]) -> Spoilt {
        let name = |value: u32| quoted(&self.names.values[value as usize].name);
        let (value, target) = self.values[mark.name as usize];
        match self.meanings[mark.place as usize] {
            None => {
                let cell = &self.places[self.scan.places.key_of[mark.place as usize]];
                Spoilt::NotAPlace { cell: quoted(&cell.name), name: name(value) }
            }
            Some(_) if targets.contains(&target) => {
                self.doubled[target as usize] += 1;
                Spoilt::NamedTwice { name: name(target) }
            }
            Some(place) => Spoilt::SamePlace { name: name(ballot[place as usize - 1]), other: name(value) },
        }
    }
}
