//! Judges an answer, and finds its first wrong case.

mod mistake;

pub(super) use mistake::Mistake;
use mistake::mistake;

use super::{Logo, Outcome, Votes, advice, tally};
use crate::input::Answer;
use crate::{Error, Note, Report, Verdict};

pub struct Check {
    pub report: Report,
    /// The first case whose line is wrong or missing, from 0. The last case, when the only fault is lines
    /// after it.
    pub case: Option<usize>,
    /// The logo of that case that shows the mistake.
    pub logo: Option<Logo>,
}

/// The first place where the lines and the cases part.
enum BadLine {
    Wrong { outcome: Outcome, yours: Vec<Logo> },
    Missing { winners: Vec<Logo> },
    Extra { yours: Vec<Logo> },
}

pub fn check(votes: &Votes, answer: &str) -> Check {
    judge(votes, answer).unwrap_or_else(|error| whole(Verdict::Malformed, error.to_string(), Vec::new()))
}

fn whole(verdict: Verdict, sentence: String, notes: Vec<Note>) -> Check {
    Check { report: Report { verdict, explanation: vec![sentence], notes }, case: None, logo: None }
}

fn judge(votes: &Votes, text: &str) -> Result<Check, Error> {
    let answer = Answer::open(text)?;
    let (cases, mut notes) = (votes.cases().len(), answer.notes());
    let mut unread = answer.clone();
    let Some((agreeing, bad_line)) = first_bad_line(votes, &mut unread)? else {
        return Ok(whole(Verdict::Correct, advice::correct(), notes));
    };
    let mut given = agreeing + usize::from(!matches!(bad_line, BadLine::Missing { .. }));
    while unread.read_line(drop)? {
        given += 1;
    }
    if given == 1 && cases > 1 && holds_all_winners(answer.clone(), votes) {
        notes.push(Note::CasesOnOneLine);
        return Ok(whole(Verdict::Correct, advice::correct(), notes));
    }

    let mut explanation =
        Vec::from_iter((given != cases).then(|| advice::line_count(given, cases, agreeing)));
    if given < cases {
        explanation.extend(answer.doubt_about_title());
    }
    let (mut is_malformed, mut logo) = (given != cases, None);
    match bad_line {
        BadLine::Wrong { outcome, yours } => {
            let mistake = mistake(&outcome, &yours);
            is_malformed |= matches!(mistake, Mistake::Repeated(_));
            logo =
                mistake.logo().filter(|&logo| outcome.standings.iter().any(|standing| standing.id == logo));
            explanation.extend(advice::wrong_line(agreeing, &outcome.winners, &yours, mistake));
            explanation.extend((agreeing > 0 && given == cases).then(advice::kept_state));
        }
        BadLine::Missing { winners } if given > 0 => {
            explanation.push(advice::missing_line(agreeing, &winners))
        }
        BadLine::Extra { yours } if cases > 0 => explanation.push(advice::extra_line(&yours)),
        _ => {}
    }
    let verdict = if is_malformed { Verdict::Malformed } else { Verdict::Wrong };
    let case = cases.checked_sub(1).map(|last| agreeing.min(last));
    Ok(Check { report: Report { verdict, explanation, notes }, case, logo })
}

/// How many lines are right, and what comes after them.
fn first_bad_line(votes: &Votes, answer: &mut Answer) -> Result<Option<(usize, BadLine)>, Error> {
    for (case, outcome) in votes.cases().map(tally).enumerate() {
        match next_line(answer, outcome.standings.len())? {
            None => return Ok(Some((case, BadLine::Missing { winners: outcome.winners }))),
            Some(yours) if yours != outcome.winners => {
                return Ok(Some((case, BadLine::Wrong { outcome, yours })));
            }
            Some(_) => {}
        }
    }
    Ok(next_line(answer, 0)?.map(|yours| (votes.cases().len(), BadLine::Extra { yours })))
}

/// Keeps enough of the line to show it and to find a mistake: more ids than the case has `logos` must
/// repeat one, or name another.
fn next_line(answer: &mut Answer, logos: usize) -> Result<Option<Vec<Logo>>, Error> {
    let mut line = Vec::new();
    let exists =
        answer.read_line(|logo| line.extend((line.len() <= logos + advice::SHOWN).then_some(logo)))?;
    Ok(exists.then_some(line))
}

/// Whether the answer is the winners of every case, however they are split into lines.
pub(super) fn holds_all_winners(answer: Answer, votes: &Votes) -> bool {
    answer.flatten().eq(votes.cases().flat_map(|case| tally(case).winners).map(Some))
}
