//! What a reading makes of each distinct name, and of each cell that says a place.

use super::marks::PLACES;
use super::names::{EMPTY, Interner, tidy, whole_number};
use super::scan::Spellings;
use super::{Reading, Scale};
use crate::input::digit_runs;

/// A name, or a cell that says a place, under all its spellings.
pub struct Value {
    /// The commonest spelling, unless the reading picks one.
    pub name: String,
    /// How many cells hold it, in the rows that are used.
    pub uses: u32,
    /// For a name, the index of the value that it counts as, or 0 for no vote. For a place, 1 to 3, or 0 for
    /// none. None for a place that cannot be read.
    pub meaning: Option<u32>,
}

/// The names of a sheet and of its reading. The first is the empty one.
pub struct Names {
    pub keys: Interner,
    pub values: Vec<Value>,
    /// The reading's own candidates.
    pub listed: Vec<usize>,
}

impl Names {
    /// `uses` counts each spelling.
    pub fn new(spellings: &Spellings, uses: &[u32], reading: &Reading) -> Self {
        let mut keys = spellings.keys.clone();
        let pairs =
            reading.values.iter().flat_map(|(from, into)| [from, into.as_deref().unwrap_or_default()]);
        let said = Vec::from_iter(pairs.chain(reading.candidates.iter().map(String::as_str)));
        let said_keys = keys.add_keys(&mut said.iter().copied());
        let (pair_keys, listed) = said_keys.split_at(2 * reading.values.len());

        let mut values = commonest(spellings, uses, keys.len());
        for (index, (&key, spelling)) in said_keys.iter().zip(said).enumerate() {
            let is_target = index < pair_keys.len() && index % 2 == 1;
            if key != EMPTY && (is_target || values[key].name.is_empty()) {
                values[key].name = tidy(spelling);
            }
        }

        let mut targets = Vec::from_iter(0..keys.len());
        let end_of = |targets: &[usize], mut key: usize| {
            while targets[key] != key {
                key = targets[key];
            }
            key
        };
        for &[from, into] in pair_keys.as_chunks().0.iter().filter(|pair| pair[0] != EMPTY) {
            targets[from] = from;
            // The later word wins, so a merge back the other way picks the other spelling.
            if end_of(&targets, into) == from {
                targets[into] = into;
            }
            targets[from] = into;
        }
        for (key, value) in values.iter_mut().enumerate() {
            value.meaning = Some(end_of(&targets, key) as u32);
        }
        Self { keys, values, listed: listed.into() }
    }

    /// The value that a value counts as.
    pub fn target(&self, value: usize) -> usize {
        self.values[value].meaning.map_or(EMPTY, |target| target as usize)
    }
}

/// By key. No rank is above `most_rank`. The flag is set when a number waits for a scale.
pub fn places(spellings: &Spellings, uses: &[u32], reading: &Reading, most_rank: u32) -> (Vec<Value>, bool) {
    let mut values = commonest(spellings, uses, spellings.keys.len());
    let mut keys = spellings.keys.clone();
    let listed = keys.add_keys(&mut reading.places.iter().map(|(cell, _)| cell.as_str()));
    let mut needs_scale = false;
    for (key, value) in values.iter_mut().enumerate() {
        let cell = keys.get(key);
        let said = listed.iter().rposition(|&other| other == key).map(|at| reading.places[at].1);
        value.meaning = match (said, number_in(cell), reading.scale) {
            _ if !reading.has_scale() => whole_number(cell).filter(|_| PLACES.contains(&cell)),
            (Some(place @ 0..=3), ..) | (None, Some(place @ 0..=3), Some(Scale::Ranks)) => Some(place),
            (Some(_), ..) | (_, Some(0), _) => Some(0),
            (_, Some(rank), Some(Scale::Ranks)) if rank <= most_rank => Some(0),
            (_, Some(points @ 1..=3), Some(Scale::Points)) => Some(4 - points),
            (_, number, scale) => {
                needs_scale |= number.is_some() && scale.is_none() && value.uses > 0;
                None
            }
        };
    }
    (values, needs_scale)
}

/// The one number of a short cell, such as `2`, `2nd`, `第2名` or `2 points`.
pub fn number_in(key: &str) -> Option<u32> {
    let mut numbers = digit_runs(key);
    let is_short = key.len() <= 40 && key.split(' ').count() <= 3 && !key.starts_with(['-', '.']);
    whole_number(key).or_else(|| numbers.next().filter(|_| is_short && numbers.next().is_none()))
}

fn commonest(spellings: &Spellings, uses: &[u32], keys: usize) -> Vec<Value> {
    let mut best: Vec<(Option<usize>, u32)> = vec![(None, 0); keys];
    for (spelling, &key) in spellings.key_of.iter().enumerate() {
        let (so_far, total) = &mut best[key];
        if so_far.is_none_or(|other| uses[spelling] > uses[other]) {
            *so_far = Some(spelling);
        }
        *total += uses[spelling];
    }
    let name = |spelling: Option<usize>| tidy(spellings.written.get(spelling.unwrap_or(EMPTY)));
    best.into_iter().map(|(spelling, uses)| Value { name: name(spelling), uses, meaning: None }).collect()
}
