//! Where the cells fit several readings, each is offered, and none is taken.

use super::names::{shortened, whole_number};
use super::propose::{self, Proposal};
use super::{Column, Count, Example, Reading, Repeats, Scale, Sheet};

const LABEL_CHARACTERS: usize = 200;

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct Question {
    pub topic: Topic,
    pub answers: Vec<Answer>,
    /// The reading does not answer it.
    pub is_open: bool,
}

/// Which vote of a form; ranks or points; which column holds weights; whether the last rows are ballots; and
/// which ballots of one voter count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub enum Topic {
    Vote,
    Scale,
    Weight,
    Footer,
    Repeats,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Answer {
    /// The whole reading, with this answer in it.
    pub reading: Reading,
    /// What the sheet calls it: a vote's or a column's heading, the best number, or the footer's first row.
    pub label: String,
    /// What it does to the first ballot that it bears on.
    pub example: Option<Example>,
}

/// Collects the questions about one reading.
pub struct Asker<'a> {
    pub sheet: &'a mut Sheet,
    pub reading: &'a Reading,
    pub questions: &'a mut Vec<Question>,
}

impl Asker<'_> {
    pub fn ask_vote(&mut self, votes: &[Proposal]) {
        let said = self.reading;
        self.ask(Topic::Vote, said.layout.is_none());
        for vote in votes {
            self.offer(&vote.name, &|reading| {
                *reading = vote.reading.clone();
                reading.worksheet = said.worksheet.clone();
                // What has been said of the rows holds for every vote of a form.
                if reading.transposed == said.transposed {
                    (reading.last_row, reading.set_aside) = (said.last_row, said.set_aside.clone());
                    (reading.weight, reading.unweighted) = (said.weight, said.unweighted);
                    (reading.voter, reading.repeats) = (said.voter, said.repeats);
                }
            });
        }
    }

    pub fn ask_scale(&mut self, count: &Count) {
        let used = count.places.iter().filter(|place| place.uses > 0 && self.reading.has_scale());
        let numbers = used.filter_map(|place| Some((whole_number(&place.name)?, place.uses)));
        let most = (count.values().len() - 1).min(100) as u32;
        // Every ballot has the best number, so a rare one is a slip or a tally.
        let usual =
            numbers.clone().filter(|&(number, _)| number > 0).map(|(_, uses)| uses).max().unwrap_or(0);
        let best =
            numbers.map(|(number, uses)| if number > most || 2 * uses <= usual { 0 } else { number }).max();
        if best.is_none() && !count.needs_scale {
            return;
        }
        self.ask(Topic::Scale, count.needs_scale);
        for (scale, best) in [(Scale::Ranks, 1), (Scale::Points, best.unwrap_or(0).max(3))] {
            self.offer(&best.to_string(), &|reading| {
                reading.scale = Some(scale);
                reading.places.retain(|(cell, _)| whole_number(cell).is_none());
                // Points that go above 3 are told by a table, from the highest down.
                for place in (1..=best).filter(|_| best > 3) {
                    reading.places.push(((best + 1 - place).to_string(), if place > 3 { 0 } else { place }));
                }
            });
        }
    }

    /// Each column comes with its heading.
    pub fn ask_weight(&mut self, columns: &[(Column, &str)]) {
        self.ask(Topic::Weight, self.reading.weight.is_none() && !self.reading.unweighted);
        for offered in (0..=columns.len()).map(|index| columns.get(index)) {
            let weight = offered.map(|offered| offered.0);
            self.offer(offered.map_or("", |offered| offered.1), &|reading| {
                (reading.weight, reading.unweighted) = (weight, weight.is_none());
            });
        }
    }

    /// The rows from `first` to `last` end the sheet.
    pub fn ask_footer(&mut self, first: u32, last: u32) {
        self.ask(Topic::Footer, self.reading.last_row.is_none());
        for last_row in [first - 1, last] {
            let said = self.reading.first_row;
            let from_there =
                |reading: &mut Reading| (reading.first_row, reading.last_row) = (Some(first), Some(last_row));
            self.offer(&first.to_string(), &from_there).reading.first_row = said;
        }
    }

    pub fn ask_repeats(&mut self) {
        self.ask(Topic::Repeats, self.reading.repeats.is_none());
        for repeats in [Repeats::First, Repeats::Last, Repeats::All] {
            self.offer("", &|reading| reading.repeats = Some(repeats)).example = None;
        }
    }

    fn ask(&mut self, topic: Topic, is_open: bool) {
        self.questions.push(Question { topic, answers: Vec::new(), is_open });
    }

    /// Adds an answer to the last question.
    fn offer(&mut self, label: &str, change: &dyn Fn(&mut Reading)) -> &mut Answer {
        let mut reading = self.reading.clone();
        change(&mut reading);
        let count = self.sheet.table(&reading).ok().and_then(|table| propose::count_top(&table, &reading));
        let example = count.and_then(|count| count.examples.first().cloned());
        let answers = &mut self.questions.last_mut().expect("a question comes first").answers;
        answers.push(Answer { reading, label: shortened(label, LABEL_CHARACTERS), example });
        answers.last_mut().expect("it was just added")
    }
}
