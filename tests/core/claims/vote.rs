use std::collections::{BTreeMap, BTreeSet};

use reroot::Verdict;
use reroot::finding::VoteFinding::{self, *};
use reroot::finding::{AnswerFinding, Explanation, IdList};
use reroot::vote::{self, Ballot, Draft, Votes};

use super::{
    holds_of_text, is_rightly_presentation, is_rightly_unreadable, lines_of_numbers, lists, with_words,
};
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
        let (mut lines, winners): (_, Vec<Vec<u32>>) =
            (lines_of_numbers(answer), totals.iter().map(leaders).collect());
        if lines.len() == 1 && lines[0].len() == winners.concat().len() {
            let mut ids = lines.remove(0);
            lines = winners.iter().map(|case| ids.drain(..case.len()).collect()).collect();
        }
        let agreeing = lines.iter().zip(&winners).take_while(|(a, b)| a == b).count();
        Self { lines, winners, agreeing, totals: totals.get(agreeing).cloned().unwrap_or_default() }
    }

    fn is_right(&self) -> bool {
        self.lines == self.winners
    }

    /// `shown` is the logo that the page selects.
    fn holds(&self, finding: &VoteFinding, shown: Option<u32>) -> bool {
        let at = self.agreeing;
        let counts = [self.lines.len(), self.winners.len(), at].map(|count| count as u32);
        match *finding {
            RightWinners => self.is_right(),
            LineCount { lines, cases } => lines != cases && [lines, cases] == counts[..2],
            LineCountAfterRightLines { lines, cases, last_right_case } => {
                lines != cases && [lines, cases, last_right_case] == counts
            }
            ExtraLine { ref yours } => {
                at == self.winners.len() && offsets(yours, &self.lines[at]).contains(&0)
            }
            MissingLine { case, ref winners } => {
                case as usize == at + 1
                    && self.lines.len() == at
                    && offsets(winners, &self.winners[at]).contains(&0)
            }
            WrongLine { case, ref winners, ref yours } => {
                let starts = offsets(winners, &self.winners[at]);
                case as usize == at + 1
                    && winners != yours
                    && offsets(yours, &self.lines[at]).iter().any(|start| starts.contains(start))
            }
            MayKeepState => at > 0,
            _ => self.holds_of_logos(finding, shown),
        }
    }

    /// The claims about the wrong line.
    fn holds_of_logos(&self, finding: &VoteFinding, shown: Option<u32>) -> bool {
        let (yours, winners) = (&self.lines[self.agreeing], &self.winners[self.agreeing]);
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
        match *finding {
            ListsDiffer { position } => {
                (0..).find(|&at| yours.get(at) != winners.get(at)) == Some(position as usize - 1)
            }
            WinnerRepeated { logo } => {
                yours.iter().filter(|&&id| id == logo).count() > 1
                    && shown == self.totals.contains_key(&logo).then_some(logo)
            }
            LogoWithoutVotes { logo } => yours.contains(&logo) && !self.totals.contains_key(&logo),
            MissingWinner { logo, score } => {
                winners.contains(&logo)
                    && !yours.contains(&logo)
                    && yours.iter().all(|id| self.totals[id] == self.totals[&logo])
                    && (total(logo, 0), shown) == (score, Some(logo))
            }
            SortedAsText => is_reordered && yours.is_sorted_by_key(u32::to_string),
            NotAscending => is_reordered,
            LowerScoreDespiteFirsts { winner: a, yours: b, winner_score: high, your_score: low } => {
                beats(a, b)
                    && [total(a, 0), total(b, 0)] == [high, low]
                    && high > low
                    && total(b, 1) > total(a, 1)
            }
            LowerScore { winner: a, yours: b, winner_score: high, your_score: low } => {
                beats(a, b) && [total(a, 0), total(b, 0)] == [high, low] && high > low
            }
            FewerFirsts { winner: a, yours: b, score, winner_firsts: high, your_firsts: low } => {
                beats(a, b)
                    && self.totals[&a][..2] == [score, high]
                    && self.totals[&b][..2] == [score, low]
                    && high > low
            }
            FewerSeconds { winner: a, yours: b, score, firsts, winner_seconds: high, your_seconds: low } => {
                beats(a, b)
                    && self.totals[&a][..3] == [score, firsts, high]
                    && self.totals[&b][..3] == [score, firsts, low]
            }
            _ => panic!("no checker knows {finding:?}"),
        }
    }
}

/// Where in `ids` the quoted stretch can start, given what it says of either end.
fn offsets(quoted: &IdList, ids: &[u32]) -> Vec<usize> {
    let fits = |&start: &usize| {
        let is_cut = (start > 0, start + quoted.ids.len() < ids.len());
        ids[start..].starts_with(&quoted.ids) && is_cut == (quoted.has_more_before, quoted.has_more_after)
    };
    (0..ids.len()).filter(fits).collect()
}

/// Checks the verdict, the case, the logo and every claim. Returns the claims.
fn check_claims(cases: &[Vec<Ballot>], answer: &str) -> Vec<Explanation> {
    let input = Draft(cases.to_vec()).to_string();
    let vote::Check { report, case, logo } = vote::check(&Votes::parse(&input).unwrap(), answer);
    let facts = Facts::new(cases, answer);
    if is_rightly_presentation(&report, answer) {
        assert!(facts.is_right() && (case, logo) == (None, None), "{answer:?} for {input:?}");
        return report.explanation;
    }
    for claim in &report.explanation {
        let is_true = match claim {
            Explanation::Answer(finding) => holds_of_text(*finding, answer),
            Explanation::Vote(finding) => facts.holds(finding, logo),
            Explanation::Tree(_) | Explanation::FormatIssue(_) => false,
        };
        assert!(is_true, "{claim:?} is false of {answer:?} for {input:?}");
    }
    if !is_rightly_unreadable(&report, answer) {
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
    let claims = check_claims(&cases, &case("answers/vote-late-difference.wrong"));
    assert_eq!(claims[0].to_string(), "Case 1 should be … 10 11 12 13, but your answer has … 10 11 12 14.");
    assert_eq!(claims[1].to_string(), "The two lists first differ at position 13.");
}

#[test]
fn an_answer_without_numbers_is_told_so() {
    assert_eq!(
        check_claims(&[vec![[1, 0, 0]]], &case("answers/no-numbers.wrong")),
        [Explanation::Answer(AnswerFinding::NoNumbers)]
    );
}
