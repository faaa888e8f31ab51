//! The one rule for a program's files. It rests on what a run was seen to do.
//!
//! A program first runs with no file to find, as on a judge. Unless it then reads its standard input and prints,
//! each file that it opens to read holds the input from then on.

use super::{Draft, Ending, Run};

/// What a run did with files.
#[derive(Default)]
pub struct Files {
    pub were_read: bool,
    /// The bytes of each that it wrote.
    pub written: Vec<Vec<u8>>,
}

impl<T> Run<T> {
    /// For the run with no file. One that only waits for a key at its end reads too, but has no id to print.
    pub(super) fn needs_files(&self) -> bool {
        let has_answered = self.output.iter().any(|byte| (b'1'..=b'9').contains(byte));
        !(self.has_read && (has_answered || self.ending == Ending::Stopped))
    }

    /// Leaves the answer in `output`. A program that reads no file and prints has printed its answer. For any
    /// other it is the output, printed or written, that comes closest to being right. Says whether it used files.
    pub(super) fn choose_answer(&mut self, input: &Draft) -> bool {
        let is_blank = |bytes: &Vec<u8>| bytes.trim_ascii().is_empty();
        let mut outputs = std::mem::take(&mut self.files.written);
        outputs.retain(|bytes| !is_blank(bytes));
        self.has_read |= self.files.were_read;
        if outputs.is_empty() || !self.files.were_read && !is_blank(&self.output) {
            return self.files.were_read;
        }
        outputs.extend(Some(std::mem::take(&mut self.output)).filter(|printed| !is_blank(printed)));
        if outputs.len() > 1 {
            let distance = |bytes: &Vec<u8>| {
                let rejection = input.reject(bytes)?;
                let is_numbers = bytes.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
                Some((!is_numbers, !rejection.can_be_drawn))
            };
            outputs.sort_by_cached_key(distance);
        }
        self.output = outputs.swap_remove(0);
        true
    }
}
