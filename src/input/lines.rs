//! Reads a short text, such as a search, as the numbers of an answer are read.

use super::Answer;
use crate::Error;

pub struct Lines {
    /// Every number, in order.
    pub numbers: Vec<u32>,
}

impl Lines {
    pub fn read(text: &str) -> Result<Self, Error> {
        let (mut answer, mut numbers) = (Answer::open(text)?, Vec::new());
        while answer.read_line(|number| numbers.push(number))? {}
        Ok(Self { numbers })
    }
}

#[test]
fn any_digits_are_read_and_nothing_else() {
    assert_eq!(Lines::read(" ۱۲\n３").unwrap().numbers, [12, 3]);
    assert!(Lines::read("#2").is_err());
}
