//! A column that says whose each row is: a voter's, or a ballot's.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::names::{Cells, fold};
use super::order_by;

/// The id of an empty cell.
pub const NO_ID: u32 = 0;

/// The cells of a column, each with its key. Each piece of a table makes its own.
#[derive(Default)]
pub struct Keys {
    /// A tidy line for each row.
    written: String,
    /// The same lines, if folding may change them.
    folded: Option<String>,
    /// Of the folded lines.
    ends: Vec<u32>,
    hashes: Vec<u32>,
}

impl Keys {
    pub fn new(cells: Cells) -> Self {
        let written = cells.into_tidy_lines();
        let is_folded =
            written.bytes().fold(true, |is, byte| is & byte.is_ascii() & !byte.is_ascii_uppercase());
        let mut keys = Self { folded: (!is_folded).then(|| fold(&written)), written, ..Self::default() };
        keys.ends = memchr::memchr_iter(b'\n', keys.lines().as_bytes()).map(|end| end as u32).collect();
        keys.hashes = (0..keys.len()).map(|row| hash(keys.key(row))).collect();
        keys
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn key(&self, row: usize) -> &[u8] {
        let start = row.checked_sub(1).map_or(0, |above| self.ends[above] as usize + 1);
        &self.lines().as_bytes()[start..self.ends[row] as usize]
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn append(&mut self, next: &Self) {
        let before = self.lines().len() as u32;
        self.ends.extend(next.ends.iter().map(|end| before + end));
        self.hashes.extend(&next.hashes);
        if self.folded.is_some() || next.folded.is_some() {
            self.folded.get_or_insert_with(|| self.written.clone()).push_str(next.lines());
        }
        self.written.push_str(&next.written);
    }

    fn lines(&self) -> &str {
        self.folded.as_ref().unwrap_or(&self.written)
    }
}

/// It is empty when the reading has no such column.
pub struct Ids {
    /// A tidy line for each row.
    pub written: String,
    /// For each row: 1 more than the first row that has the same key, or `NO_ID`.
    pub key_of: Vec<u32>,
    pub has_repeats: bool,
}

impl Ids {
    /// Nearly all differ, and a table would miss the cache for each. So only those that may not are sorted by hash.
    pub fn new(keys: Keys) -> Self {
        let (key, hashes) = (|row| keys.key(row), &keys.hashes);
        let own_id = |row: usize| if key(row).is_empty() { NO_ID } else { row as u32 + 1 };
        let (mut key_of, mut has_repeats) = (Vec::from_iter((0..keys.len()).map(own_id)), false);

        let suspects = may_repeat(hashes);
        let order = order_by(&mut suspects.iter().map(|&row| hashes[row]));
        // The first row of each key that has the hash in hand.
        let mut firsts: Vec<usize> = Vec::new();
        for row in order.into_iter().map(|at| suspects[at]) {
            if firsts.first().is_some_and(|&first| hashes[first] != hashes[row]) {
                firsts.clear();
            }
            match firsts.iter().find(|&&first| key(first) == key(row)) {
                Some(&first) => (key_of[row], has_repeats) = (key_of[first], true),
                None => firsts.push(row),
            }
        }
        Self { written: keys.written, key_of, has_repeats }
    }
}

/// The indices of all hashes that come twice, and of a few others.
fn may_repeat(hashes: &[u32]) -> Vec<usize> {
    // Each word has 16 bits for "seen", and above them 16 for "seen again".
    let mut words = vec![0_u32; (hashes.len() / 2).next_power_of_two()];
    let mask = words.len() - 1;
    let slot = |hash: u32| ((hash >> 4) as usize & mask, 1 << (hash & 15));
    for (word, bit) in hashes.iter().copied().map(slot) {
        words[word] |= bit | (words[word] & bit) << 16;
    }
    let is_seen_again = |(word, bit): (usize, u32)| words[word] >> 16 & bit != 0;
    (0..hashes.len()).filter(|&at| is_seen_again(slot(hashes[at]))).collect()
}

#[inline(never)]
fn hash(key: &[u8]) -> u32 {
    FixedState::default().hash_one(key) as u32
}
