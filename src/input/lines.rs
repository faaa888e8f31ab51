//! Reads a text as bare lines of numbers, which is all that an answer is.

use super::title::{Body, Kind};
use crate::{Cause, Error, Note};

/// The lines that are not blank.
pub struct Lines {
    /// Every number, in order.
    pub numbers: Vec<u32>,
    ends: Vec<u32>,
    pub notes: Vec<Note>,
}

impl Lines {
    pub fn read(text: &str) -> Result<Self, Error> {
        let mut body = Body::find(text, Kind::Answer)?;
        let (mut numbers, mut ends) = (Vec::new(), Vec::new());
        while body.numbers.next_line() {
            while let Some(number) = body.numbers.on_line()? {
                numbers.push(number.value);
            }
            if let Some(at) = body.numbers.doubt() {
                return Err(body.numbers.error(at, Cause::Thousands));
            }
            ends.push(numbers.len() as u32);
        }
        if numbers.is_empty() {
            body.blame_title()?;
        }
        Ok(Self { numbers, ends, notes: body.notes })
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        (0..self.ends.len()).map(|line| {
            let start = line.checked_sub(1).map_or(0, |above| self.ends[above]);
            &self.numbers[start as usize..self.ends[line] as usize]
        })
    }
}
