//! A column that says whose each row is: a voter's, or a ballot's.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::names::{EMPTY, fold};
use super::order_by;

/// It is empty when the reading has no such column.
#[derive(Default)]
pub struct Ids {
    /// A tidy line for each row.
    pub written: String,
    /// For each row: 1 more than the first row that has the same key, or `EMPTY`.
    pub key_of: Vec<usize>,
}

impl Ids {
    /// Nearly all differ, and a table would miss the cache for each. So only those that may not are sorted by hash.
    pub fn new(written: String) -> Self {
        let is_folded =
            written.bytes().fold(true, |is, byte| is & byte.is_ascii() & !byte.is_ascii_uppercase());
        let copy = (!is_folded).then(|| fold(&written));
        let folded = copy.as_ref().unwrap_or(&written).as_bytes();
        let ends = Vec::from_iter(memchr::memchr_iter(b'\n', folded).map(|end| end as u32));
        let key = |row: usize| {
            &folded[row.checked_sub(1).map_or(0, |above| ends[above] as usize + 1)..ends[row] as usize]
        };
        let hashes = Vec::from_iter((0..ends.len()).map(|row| hash(key(row))));
        let mut key_of =
            Vec::from_iter((0..ends.len()).map(|row| if key(row).is_empty() { EMPTY } else { row + 1 }));

        let suspects = may_repeat(&hashes);
        let order = order_by(&mut suspects.iter().map(|&row| hashes[row]));
        // The first row of each key that has the hash in hand.
        let mut firsts: Vec<usize> = Vec::new();
        for row in order.into_iter().map(|at| suspects[at]) {
            if firsts.first().is_some_and(|&first| hashes[first] != hashes[row]) {
                firsts.clear();
            }
            match firsts.iter().find(|&&first| key(first) == key(row)) {
                Some(&first) => key_of[row] = key_of[first],
                None => firsts.push(row),
            }
        }
        Self { written, key_of }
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
