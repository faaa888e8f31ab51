//! What a link holds of a sheet: its counted ballots, and nothing about who cast them.

use super::Count;
use super::table::push_cell;

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Shared {
    /// A CSV of three choices under a row of headings, and then any weight.
    pub text: String,
    /// Names on those ballots, each with the one that it counts as.
    pub merges: Vec<(String, String)>,
    /// Those that no ballot names.
    pub candidates: Vec<String>,
}

impl Count {
    pub fn shared(&self) -> Shared {
        let name = |value: usize| self.names.values[value].name.clone();
        let mut text = String::from("First choice,Second choice,Third choice");
        if !self.weights.is_empty() {
            text.push_str(",Weight");
        }
        let mut is_written = vec![false; self.names.values.len()];
        for (index, ballot) in self.written.iter().enumerate() {
            for (&value, before) in ballot.iter().zip(['\n', ',', ',']) {
                text.push(before);
                push_cell(&mut text, &self.names.values[value as usize].name);
                is_written[value as usize] = true;
            }
            text.extend(self.weights.get(index).map(|weight| format!(",{weight}")));
        }
        text.push('\n');

        let merged =
            (1..is_written.len()).filter(|&value| is_written[value] && self.names.target(value) != value);
        let unchosen = self.outcome.standings.iter().filter(|standing| standing.score == 0);
        Shared {
            text,
            merges: merged.map(|value| (name(value), name(self.names.target(value)))).collect(),
            candidates: unchosen.map(|standing| self.name(standing.id).into()).collect(),
        }
    }
}
