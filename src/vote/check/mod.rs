//! Judges an answer, and finds its first wrong case.

mod mistake;

use mistake::mistake;

use super::{Logo, Outcome, Votes, tally};
use crate::finding::{AnswerFinding, Explanation, IdList, VoteFinding};
use crate::input::{Answer, Expected, Opened, Output, judge_accepts};
use crate::{Error, Report, Verdict};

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

/// How a line's numbers fall when each case takes as many as it has winners.
enum Shares {
    Uneven,
    AllRight,
    /// The first case with a wrong share, from 0.
    Wrong(usize, BadLine),
}

const PRAISE: Explanation = Explanation::Vote(VoteFinding::RightWinners);

/// Judges an answer that may have been saved or copied.
pub fn check(votes: &Votes, answer: &str) -> Check {
    judge(votes, Answer::open(answer, Expected::Rows(votes.cases().len())))
}

/// Judges a program's own bytes. As on a judge, only LF or CRLF, trailing spaces and final blank lines may differ.
pub fn check_output(votes: &Votes, output: &[u8]) -> Check {
    if judge_accepts(&votes.answer(), output) {
        return Report::correct(PRAISE).into();
    }
    judge(votes, Output::decode(output).answer(Expected::Rows(votes.cases().len())))
}

impl From<Report> for Check {
    fn from(report: Report) -> Self {
        Self { report, case: None, logo: None }
    }
}

fn judge(votes: &Votes, answer: Opened) -> Check {
    match answer {
        Ok(answer) => judge_rows(votes, &answer).unwrap_or_else(|error| Report::unreadable(error).into()),
        Err(report) => (*report).into(),
    }
}

fn judge_rows(votes: &Votes, answer: &Answer) -> Result<Check, Error> {
    let cases = votes.cases().len();
    let mut unread = answer.clone();
    let Some((mut agreeing, mut bad_line)) = first_bad_line(votes, &mut unread)? else {
        return Ok(answer.right(PRAISE, None).into());
    };
    let mut given = agreeing + usize::from(!matches!(bad_line, BadLine::Missing { .. }));
    while unread.read_row(drop)? {
        given += 1;
    }
    // A single line may hold the winners of every case.
    let shares = if given == 1 && cases > 1 { deal_out(answer.clone(), votes) } else { Shares::Uneven };
    let winners_of_first_case = || votes.cases().next().map(|case| tally(case).winners.len());
    let first_case = match shares {
        Shares::Uneven => None,
        Shares::AllRight => return Ok(answer.right(PRAISE, winners_of_first_case()).into()),
        Shares::Wrong(case, share) => {
            (agreeing, bad_line, given) = (case, share, cases);
            winners_of_first_case()
        }
    };

    let mut explanation = Vec::from_iter((given != cases).then(|| line_count(given, cases, agreeing)));
    if given < cases {
        explanation.extend(answer.doubt());
    }
    let mut tell = |finding| explanation.push(Explanation::Vote(finding));
    let (mut is_malformed, mut logo, case) = (given != cases, None, agreeing as u32 + 1);
    match bad_line {
        BadLine::Wrong { outcome, yours } => {
            compare(case, &outcome.winners, &yours, &mut tell);
            let rule;
            (rule, logo) = mistake(&outcome, &yours);
            is_malformed |= matches!(rule, VoteFinding::WinnerRepeated { .. });
            tell(rule);
            if agreeing > 0 && given == cases {
                tell(VoteFinding::MayKeepState);
            }
        }
        BadLine::Missing { winners } if given > 0 => {
            tell(VoteFinding::MissingLine { case, winners: IdList::new(&winners, 0) });
        }
        BadLine::Extra { yours } if cases > 0 => {
            tell(VoteFinding::ExtraLine { yours: IdList::new(&yours, 0) })
        }
        _ => {}
    }
    let verdict = if is_malformed { Verdict::Malformed } else { Verdict::Wrong };
    let case = cases.checked_sub(1).map(|last| agreeing.min(last));
    Ok(Check { report: answer.wrong(verdict, explanation, first_case), case, logo })
}

fn line_count(lines: usize, cases: usize, agreeing: usize) -> Explanation {
    match [lines, cases, agreeing].map(|count| count as u32) {
        [0, ..] => Explanation::Answer(AnswerFinding::NoNumbers),
        [lines, cases, 0] => Explanation::Vote(VoteFinding::LineCount { lines, cases }),
        [lines, cases, last_right_case] => {
            Explanation::Vote(VoteFinding::LineCountAfterRightLines { lines, cases, last_right_case })
        }
    }
}

/// Sets a wrong line beside the right one. Long lines are shown from just before they differ.
fn compare(case: u32, winners: &[Logo], yours: &[Logo], mut tell: impl FnMut(VoteFinding)) {
    let agreeing = winners.iter().zip(yours).take_while(|(a, b)| a == b).count();
    let hidden = if agreeing < IdList::LONGEST { 0 } else { agreeing - 3 };
    let [winners, yours] = [winners, yours].map(|ids| IdList::new(ids, hidden));
    tell(VoteFinding::WrongLine { case, winners, yours });
    if hidden > 0 {
        tell(VoteFinding::ListsDiffer { position: agreeing as u32 + 1 });
    }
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
        answer.read_row(|logo| line.extend((line.len() <= logos + IdList::LONGEST).then_some(logo)))?;
    Ok(exists.then_some(line))
}

fn deal_out(answer: Answer, votes: &Votes) -> Shares {
    let (mut numbers, mut shares) = (answer.flatten(), Shares::AllRight);
    for (case, outcome) in votes.cases().map(tally).enumerate() {
        let share: Option<Vec<Logo>> = outcome.winners.iter().map(|_| numbers.next()?).collect();
        let Some(yours) = share else { return Shares::Uneven };
        if matches!(shares, Shares::AllRight) && yours != outcome.winners {
            shares = Shares::Wrong(case, BadLine::Wrong { outcome, yours });
        }
    }
    if numbers.next().is_none() { shares } else { Shares::Uneven }
}

/// Whether the answer is the winners of every case, however they are split into lines.
pub(super) fn holds_all_winners(answer: Answer, votes: &Votes) -> bool {
    matches!(deal_out(answer, votes), Shares::AllRight)
}
