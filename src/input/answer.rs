//! Reads an answer as bare lines of numbers. It keeps none of them, so a long answer costs no memory.

use super::numbers::Numbers;
use super::place::Place;
use super::title::Title;
use super::title_line::Kind;
use crate::finding::AnswerFinding;
use crate::{Cause, Error, Note};

/// A cursor over the lines that are not blank.
#[derive(Clone)]
pub struct Answer<'a> {
    numbers: Numbers<'a>,
    title: Title<'a>,
}

impl<'a> Answer<'a> {
    pub fn open(text: &'a str) -> Result<Self, Error> {
        let (mut title, numbers) = Title::split_off(text, Kind::Answer)?;
        if numbers.rest().is_empty() {
            title.blame()?;
            title.note = None;
        }
        Ok(Self { numbers, title })
    }

    pub fn notes(&self) -> Vec<Note> {
        Vec::from_iter(self.title.note)
    }

    /// For an answer that is too short: points at a title that may hold the rest.
    pub fn doubt_about_title(&self) -> Option<AnswerFinding> {
        let line = Place::find(self.numbers.text, self.title.suspect?).line;
        Some(AnswerFinding::DigitsInTitle { line: line as u32 })
    }

    /// Shows each number of the next line to `visit`. False when no line remains.
    pub fn read_line(&mut self, mut visit: impl FnMut(u32)) -> Result<bool, Error> {
        if !self.numbers.next_line() {
            return Ok(false);
        }
        while let Some(number) = self.numbers.on_line()? {
            visit(number.value);
        }
        self.numbers.doubt().map_or(Ok(true), |at| Err(self.numbers.error(at, Cause::Thousands)))
    }

    /// The numbers that remain, whatever their lines. A last `None` stands for text that is no number.
    pub fn flatten(self) -> impl Iterator<Item = Option<u32>> {
        let (mut numbers, mut is_stuck) = (self.numbers, false);
        std::iter::from_fn(move || {
            while !is_stuck {
                match numbers.on_line() {
                    Ok(Some(number)) => return Some(Some(number.value)),
                    Ok(None) => is_stuck = !numbers.next_line(),
                    Err(_) => {
                        is_stuck = true;
                        return Some(None);
                    }
                }
            }
            None
        })
    }
}
