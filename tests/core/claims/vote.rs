use std::collections::{BTreeMap, BTreeSet};

use reroot::Verdict;
use reroot::vote::{self, Ballot, Draft, Votes};

use super::{holds_of_text, lines_of_numbers, lists, take_apart, with_words};
use crate::brute_force::count;
use crate::{case, line};

/// An answer beside a plain count of its input.
struct Facts {
    lines: Vec<Vec<u32>>,
    winners: Vec<Vec<u32>>,
    /// How many lines are right before one is wrong, missing or extra.
    agreeing: usize,
    /// Of the case after those: score, first votes, second votes and third votes, by logo.
    totals: BTreeMap<u32, [u32; 4]>,
}

impl Facts {
    fn new(cases: &[Vec<Ballot>], answer: &str) -> Self {
        let unpadded = |ballot: &Ballot| ballot.iter().copied().filter(|&logo| logo != 0).collect();
        let totals: Vec<_> =
            cases.iter().map(|case| count(&case.iter().map(unpadded).collect::<Vec<_>>())).collect();
        let leaders = |totals: &BTreeMap<u32, [u32; 4]>| {
            totals.keys().copied().filter(|id| totals.values().max() == Some(&totals[id])).collect()
        };
        let (lines, winners): (_, Vec<Vec<u32>>) =
            (lines_of_numbers(answer), totals.iter().map(leaders).collect());
        let agreeing = lines.iter().zip(&winners).take_while(|(a, b)| a == b).count();
        Self { lines, winners, agreeing, totals: totals.get(agreeing).cloned().unwrap_or_default() }
    }

    fn is_right(&self) -> bool {
        self.lines == self.winners || self.lines == [self.winners.concat()]
    }

    /// The claims that quote lists of ids.
    fn holds_of_lists(&self, sentence: &str) -> Option<bool> {
        let (sentence, at) = (sentence.strip_suffix('.')?, self.agreeing);
        if let Some(extra) =
            sentence.strip_prefix("After the line for the last case, your answer goes on with ")
        {
            return Some(at == self.winners.len() && offsets(extra, &self.lines[at]).contains(&0));
        }
        let (should, has) = sentence
            .strip_prefix(&format!("Case {} should be ", at + 1))?
            .split_once(", but your answer has ")?;
        let starts = offsets(should, &self.winners[at]);
        Some(match has {
            "no line for it" => self.lines.len() == at && starts.contains(&0),
            _ => should != has && offsets(has, &self.lines[at]).iter().any(|start| starts.contains(start)),
        })
    }

    fn holds_of_lines(&self, form: &str, numbers: &[u32]) -> Option<bool> {
        let [lines, cases, agreeing] =
            [self.lines.len(), self.winners.len(), self.agreeing].map(|count| count as u32);
        Some(match form {
            "Every case has the right winners." => self.is_right(),
            "The answer has # line of numbers, but the input has # case, which need a line each." => {
                lines != cases && numbers == [lines, cases]
            }
            "The answer has # line of numbers, but the input has # case, which need a line each. The lines are right up to case #." => {
                lines != cases && numbers == [lines, cases, agreeing]
            }
            "If your program gets this case right on its own, see whether it keeps something from an earlier case." => {
                agreeing > 0
            }
            _ => return None,
        })
    }

    /// The claims about the wrong line. `shown` is the logo that the page selects.
    fn holds_of_logos(&self, form: &str, numbers: &[u32], shown: Option<u32>) -> Option<bool> {
        let (yours, winners) = (self.lines.get(self.agreeing)?, self.winners.get(self.agreeing)?);
        let beats = |a: u32, b: u32| {
            winners.contains(&a)
                && yours.contains(&b)
                && shown == Some(b)
                && self.totals[&a] > self.totals[&b]
        };
        let total = |logo: u32, rule: usize| self.totals[&logo][rule];
        let is_reordered = yours != winners
            && yours.len() == winners.len()
            && winners.iter().all(|logo| yours.contains(logo));
        Some(match (form, numbers) {
            ("The two lists first differ at position #.", &[position]) => {
                (0..).find(|&at| yours.get(at) != winners.get(at)) == Some(position as usize - 1)
            }
            ("Logo # is listed more than once.", &[logo]) => {
                yours.iter().filter(|&&id| id == logo).count() > 1
                    && shown == self.totals.contains_key(&logo).then_some(logo)
            }
            ("Logo # is on no ballot of this case.", &[logo]) => {
                yours.contains(&logo) && !self.totals.contains_key(&logo)
            }
            (
                "A joint winner is missing: logo # also has # point, and as many first votes and second votes. All who are still level win.",
                &[logo, score],
            ) => {
                winners.contains(&logo)
                    && !yours.contains(&logo)
                    && yours.iter().all(|id| self.totals[id] == self.totals[&logo])
                    && (total(logo, 0), shown) == (score, Some(logo))
            }
            ("The winners are right, but their order is that of text. Sort the ids as numbers.", []) => {
                is_reordered && yours.is_sorted_by_key(u32::to_string)
            }
            ("The winners are right, but their ids must be in increasing order.", []) => is_reordered,
            (
                "Logo # has a higher score than logo #: # against #. The score comes first; first votes only break a tie on score.",
                &[a, b, high, low],
            ) => {
                beats(a, b)
                    && [total(a, 0), total(b, 0)] == [high, low]
                    && high > low
                    && total(b, 1) > total(a, 1)
            }
            (
                "Logo # has a higher score than logo #: # against #. A ballot gives #, # and # point, in that order.",
                &[a, b, high, low, 3, 2, 1],
            ) => beats(a, b) && [total(a, 0), total(b, 0)] == [high, low] && high > low,
            (
                "Logos # and # both have # point, so first votes decide: # against #.",
                &[a, b, score, high, low],
            ) => {
                beats(a, b)
                    && self.totals[&a][..2] == [score, high]
                    && self.totals[&b][..2] == [score, low]
                    && high > low
            }
            (
                "Logos # and # both have # point and # first vote, so second votes decide: # against #.",
                &[a, b, score, firsts, high, low],
            ) => {
                beats(a, b)
                    && self.totals[&a][..3] == [score, firsts, high]
                    && self.totals[&b][..3] == [score, firsts, low]
            }
            _ => return None,
        })
    }
}

/// Where in `ids` the quoted stretch can start, given its dots at either end.
fn offsets(quoted: &str, ids: &[u32]) -> Vec<usize> {
    let stretch = take_apart(quoted).1;
    let fits = |&start: &usize| {
        let is_cut = (start > 0, start + stretch.len() < ids.len());
        ids[start..].starts_with(&stretch) && is_cut == (quoted.starts_with('…'), quoted.ends_with('…'))
    };
    (0..ids.len()).filter(fits).collect()
}

/// Checks the verdict, the case, the logo and every claim. Returns the sentences.
fn check_claims(cases: &[Vec<Ballot>], answer: &str) -> Vec<String> {
    let input = Draft(cases.to_vec()).to_string();
    let vote::Check { report, case, logo } = vote::check(&Votes::parse(&input).unwrap(), answer);
    let facts = Facts::new(cases, answer);
    for sentence in &report.explanation {
        let (form, numbers) = take_apart(sentence);
        let holds = (facts.holds_of_lists(sentence))
            .or_else(|| facts.holds_of_lines(&form, &numbers))
            .or_else(|| facts.holds_of_logos(&form, &numbers, logo))
            .unwrap_or_else(|| holds_of_text(sentence, answer));
        assert!(holds, "“{sentence}” is false of {answer:?} for {input:?}");
    }
    if !report.explanation[0].starts_with("Line") {
        let has_repeat =
            facts.lines.get(facts.agreeing).is_some_and(|ids| BTreeSet::from_iter(ids).len() < ids.len());
        let expected = match facts.is_right() {
            true => (Verdict::Correct, None),
            false if cases.is_empty() => (Verdict::Malformed, None),
            false if has_repeat || facts.lines.len() != cases.len() => {
                (Verdict::Malformed, Some(facts.agreeing.min(cases.len() - 1)))
            }
            false => (Verdict::Wrong, Some(facts.agreeing)),
        };
        assert_eq!((report.verdict, case), expected, "{answer:?} for {input:?}");
    }
    assert!(logo.is_none_or(|logo| facts.totals.contains_key(&logo)));
    report.explanation
}

#[test]
fn every_claim_holds_for_every_line_of_every_small_case() {
    let lines = lists(&[2, 3, 7, 10], 3);
    for case in (1..=3).flat_map(|ballots| vote::all_cases(&[2, 3, 10], ballots)) {
        for ids in &lines {
            check_claims(std::slice::from_ref(&case), &line(ids));
        }
    }
}

#[test]
fn every_claim_holds_with_missing_and_extra_lines() {
    let cases = [vec![[1, 2, 0]], vec![[2, 0, 0]], vec![[1, 0, 0], [2, 0, 0]]];
    let answers = lists(&["1", "2", "1 2", "2 2", "3"], 4);
    for cases in lists(&cases, 3) {
        for answer in answers.iter().flat_map(|lines| with_words(&lines.join("\n"))) {
            check_claims(&cases, &answer);
        }
    }
}

#[test]
fn long_lists_are_shown_where_they_differ() {
    for logos in [11, 12, 13, 14, 30] {
        let (cases, winners) =
            ([Vec::from_iter((1..=logos).map(|logo| [logo, 0, 0]))], Vec::from_iter(1..=logos));
        for kept in 0..=winners.len() {
            for tail in [&[][..], &[99], &winners, &[1; 99], winners.get(kept + 1..).unwrap_or(&[])] {
                check_claims(&cases, &line(&[&winners[..kept], tail].concat()));
            }
        }
    }
    let Draft(cases) = Votes::parse(&case("answers/vote-late-difference.in")).unwrap().into();
    assert_eq!(
        check_claims(&cases, &case("answers/vote-late-difference.wrong"))[0],
        "Case 1 should be … 10 11 12 13, but your answer has … 10 11 12 14."
    );
}

#[test]
fn an_answer_without_numbers_is_told_so() {
    assert_eq!(
        check_claims(&[vec![[1, 0, 0]]], &case("answers/no-numbers.wrong")),
        ["The answer holds no numbers."]
    );
}
