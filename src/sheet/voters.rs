//! Who has several ballots, and which of those count.

use super::Repeats;
use super::count::MOST_LISTED;
use super::ids::NO_ID;
use super::names::quoted;
use super::scan::Scan;

const MOST_ROWS_LISTED: usize = 10;

#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct RepeatVoter {
    pub voter: String,
    /// The first few.
    pub rows: Vec<u32>,
}

pub struct Voters<'a> {
    /// For each row. It is empty when no voter has two rows.
    of_row: &'a [u32],
    /// The first and the last ballot of each voter, by their rows.
    spans: Vec<(u32, u32)>,
    pub with_several: u32,
    /// The first few of those.
    pub listed: Vec<RepeatVoter>,
}

impl<'a> Voters<'a> {
    /// Each ballot comes as its first row.
    pub fn new(scan: &'a Scan, ballots: &mut dyn Iterator<Item = usize>) -> Self {
        let of_row = if scan.voters.has_repeats { &scan.voters.key_of[..] } else { &[] };
        let mut voters = Self {
            of_row,
            spans: vec![(u32::MAX, 0); of_row.len() + 1],
            with_several: 0,
            listed: Vec::new(),
        };
        // For each who is listed.
        let mut first_rows = Vec::new();
        for row in ballots.take(of_row.len()).filter(|&row| of_row[row] != NO_ID) {
            let (first, last) = voters.spans[of_row[row] as usize];
            voters.spans[of_row[row] as usize] = (first.min(row as u32), row as u32);
            if first == last {
                voters.with_several += 1;
                if first_rows.len() < MOST_LISTED {
                    first_rows.push(first);
                    voters.listed.push(RepeatVoter {
                        voter: String::new(),
                        rows: vec![scan.rows[first as usize].number],
                    });
                }
            }
            if first <= last
                && let Some(at) = first_rows.iter().position(|&listed| listed == first)
            {
                let rows = &mut voters.listed[at].rows;
                rows.extend((rows.len() < MOST_ROWS_LISTED).then_some(scan.rows[row].number));
            }
        }
        let wanted = first_rows.iter().max().map_or(0, |&last| last as usize + 1);
        let written = Vec::from_iter(scan.voters.written.split('\n').take(wanted));
        voters
            .listed
            .iter_mut()
            .zip(first_rows)
            .for_each(|(repeat, row)| repeat.voter = quoted(written[row as usize]));
        voters
    }

    pub fn is_left_out(&self, row: usize, repeats: Option<Repeats>) -> bool {
        match (repeats, self.of_row.get(row)) {
            (Some(Repeats::First), Some(&voter @ 1..)) => row != self.spans[voter as usize].0 as usize,
            (Some(Repeats::Last), Some(&voter @ 1..)) => row != self.spans[voter as usize].1 as usize,
            _ => false,
        }
    }
}
