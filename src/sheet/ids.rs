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
    /// Nearly all differ, so a sort of their hashes is far quicker than a table, which would miss the cache for each.
    pub fn new(written: String) -> Self {
        let folded = fold(&written);
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', folded.as_bytes());
        let keys = Vec::from_iter(ends.map(|end| &folded[std::mem::replace(&mut start, end + 1)..end]));
        let hashes = Vec::from_iter(keys.iter().map(|key| hash(key)));
        let mut key_of =
            Vec::from_iter((1..).zip(&keys).map(|(id, key)| if key.is_empty() { EMPTY } else { id }));
        for alike in order_by(&mut hashes.iter().copied()).chunk_by(|&a, &b| hashes[a] == hashes[b]) {
            // The first row of each key that has this hash.
            let mut firsts: Vec<usize> = Vec::new();
            for &row in alike.iter().filter(|_| alike.len() > 1) {
                match firsts.iter().find(|&&first| keys[first] == keys[row]) {
                    Some(&first) => key_of[row] = key_of[first],
                    None => firsts.push(row),
                }
            }
        }
        Self { written, key_of }
    }
}

#[inline(never)]
fn hash(key: &str) -> u32 {
    FixedState::default().hash_one(key) as u32
}
