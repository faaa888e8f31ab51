//! Finds values that may be no vote, or slips for each other. Nothing changes until the owner agrees.

use super::hints;
use crate::sheet::names::{Interner, order_of, whole_number};
use crate::sheet::{Count, Layout, Reading, order_by};

const MOST_NAMES: usize = 5000;
/// A longer name is not searched for a wrong letter.
const MOST_LETTERS: usize = 60;
const MOST_SUGGESTIONS: usize = 20;

/// A pair that could be added to a reading's values.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Suggestion {
    pub value: String,
    /// A commoner name, or nothing for no vote.
    pub into: Option<String>,
}

pub fn suggestions(count: &Count, reading: &Reading) -> Vec<Suggestion> {
    // Headings are written once, and with care.
    if reading.layout == Some(Layout::Candidates) {
        return Vec::new();
    }
    let values = count.values();
    let is_candidate =
        |&index: &usize| index > 0 && values[index].uses > 0 && count.names.target(index) == index;
    let commonest = order_by(&mut values.iter().map(|value| u32::MAX - value.uses));
    let mut forms = Interner::with_capacity(0);
    // For each form, the commonest name that has it.
    let mut owners = vec![None];
    let suggest = |index: usize| {
        let (key, value) = (count.names.keys.get(index), values[index].name.clone());
        if hints::means_no_vote(key)
            || count.doubled[index] > 1 && 4 * count.doubled[index] >= values[index].uses
        {
            return Some(Suggestion { value, into: None });
        }
        let own = Vec::from_iter(forms_of(key).iter().map(|form| forms.add(form)));
        owners.resize(forms.len(), None);
        let like: Option<usize> = own.iter().find_map(|&form| owners[form]);
        own.iter().filter(|_| like.is_none()).for_each(|&form| owners[form] = Some(index));
        Some(Suggestion { value, into: Some(values[like?].name.clone()) })
    };
    commonest
        .into_iter()
        .filter(is_candidate)
        .take(MOST_NAMES)
        .filter_map(suggest)
        .take(MOST_SUGGESTIONS)
        .collect()
}

/// Two names share a form if they differ in spaces, accents, punctuation, the script of their digits, or one letter.
fn forms_of(key: &str) -> Vec<String> {
    if let Some(number) = whole_number(key) {
        return vec![number.to_string()];
    }
    let plain = String::from_utf16_lossy(&order_of(key).1);
    let letters = Vec::from_iter(plain.chars().filter(|c| c.is_alphabetic()));
    // `Logo 1` and `Logo 2` are no slips, nor are `Team A` and `Team B`.
    let last_word = key.rsplit_once(' ').map(|(_, word)| word).filter(|word| word.len() == 1);
    let label = String::from_iter(plain.chars().filter(char::is_ascii_digit)) + last_word.unwrap_or_default();
    let form = |letters: &[char]| format!("{} {label}", String::from_iter(letters));
    let mut forms = vec![if letters.is_empty() { plain } else { form(&letters) }];
    // One letter is much of a Chinese or a Korean name.
    if letters.len() <= MOST_LETTERS && letters.iter().all(|&c| c < '\u{1100}') {
        for at in 0..letters.len() {
            let mut changed = letters.clone();
            if letters.len() > 3 {
                changed.remove(at);
            } else if at > 1 {
                changed.swap(at - 1, at);
            }
            forms.push(form(&changed));
        }
    }
    forms
}
