//! Reads the judge's input into [`Votes`].

use super::{Ballot, Votes};
use crate::input::{Lines, Reader, Record};
use crate::limits::{JUDGE_BALLOTS, JUDGE_LOGO_ID, MAX_BALLOTS};
use crate::{Cause, Error, Note, Slip};

pub fn read(text: &str) -> Result<Votes, Error> {
    let mut reader = Reader::new(text)?;
    let mut votes = Votes { ballots: Vec::new(), bounds: vec![0], notes: reader.notes.clone() };
    let mut is_closed = false;
    while let Some(at) = reader.leftover() {
        let read = if is_closed {
            Err(reader.error(at, Cause::AfterClosingZero))
        } else {
            read_case(&mut reader, &mut votes)
        };
        match read {
            Ok(was_closing_zero) => is_closed = was_closing_zero,
            Err(error) => {
                let slip = pasted_output(&votes, &text[at..]).or(miscount(&votes, &error.cause));
                return Err(Error { slip, ..error });
            }
        }
    }

    let has_many = votes.cases().any(|case| case.len() > JUDGE_BALLOTS as usize);
    let has_large_id = votes.ballots.as_flattened().iter().any(|&logo| logo > JUDGE_LOGO_ID);
    votes.notes.extend(has_many.then_some(Note::ManyBallots));
    votes.notes.extend(has_large_id.then_some(Note::LargeLogoId));
    votes.notes.extend((!is_closed).then_some(Note::NoClosingZero));
    Ok(votes)
}

/// Adds one case to `votes`, or returns true on the closing 0.
fn read_case(reader: &mut Reader, votes: &mut Votes) -> Result<bool, Error> {
    let Some(count) = reader.count("ballot")?.filter(|count| count.value != 0) else { return Ok(true) };
    if count.value > MAX_BALLOTS - votes.ballots.len() as u32 {
        return Err(reader.error(count.at, Cause::TooManyBallots));
    }
    votes.ballots.reserve(reader.room_for(count, "ballot")?);
    for given in 0..count.value {
        let ends_early = || Cause::EndsEarly { announced: count.value, given, noun: "ballot" };
        match reader.record()? {
            None => return Err(reader.error_at_end(ends_early())),
            Some(Record { at, announced: 0, listed: 0, .. }) if reader.leftover().is_none() => {
                return Err(reader.error(at, ends_early()));
            }
            Some(record) => votes.ballots.push(ballot(reader, record)?),
        }
    }
    votes.bounds.push(votes.ballots.len() as u32);
    Ok(false)
}

fn ballot(reader: &Reader, Record { at, announced, listed, ids, doubt }: Record) -> Result<Ballot, Error> {
    if let Some(at) = doubt {
        return Err(reader.error(at, Cause::Thousands));
    }
    if announced != listed {
        return Err(reader.error(at, Cause::LogoCount { announced, listed }));
    }
    if !(1..=3).contains(&announced) {
        return Err(reader.error(at, Cause::BallotSize(announced)));
    }
    for (slot, &logo) in ids.iter().enumerate().take(listed as usize) {
        if logo == 0 {
            return Err(reader.error_at_id(at, slot, Cause::LogoZero));
        }
        if ids[..slot].contains(&logo) {
            return Err(reader.error_at_id(at, slot, Cause::RepeatedLogo(logo)));
        }
    }
    Ok(ids)
}

/// Whether the text that could not be read is the answer to the cases before it.
fn pasted_output(votes: &Votes, rest: &str) -> Option<Slip> {
    let pasted = Lines::read(rest).ok()?.numbers;
    let winners = votes.cases().flat_map(|case| super::tally(case).winners);
    (!pasted.is_empty() && winners.eq(pasted)).then_some(Slip::OutputPasted)
}

/// A ballot where a count should be, or the other way round.
fn miscount(votes: &Votes, cause: &Cause) -> Option<Slip> {
    match cause {
        Cause::CountNotAlone(_) if !votes.ballots.is_empty() => Some(Slip::MoreBallots),
        Cause::LogoCount { listed: 0, .. } => Some(Slip::FewerBallots),
        _ => None,
    }
}
