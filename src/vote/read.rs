//! Reads the judge's input into [`Votes`].

use super::{Ballot, Votes};
use crate::input::{Answer, Expected, Reader, Record, make_room};
use crate::limits::{JUDGE_BALLOTS, JUDGE_LOGO_ID, MAX_BALLOTS};
use crate::{Cause, Error, Hint, Note};

/// [`Votes::parse`] without its guesses, which read the text again in other ways.
pub fn read(text: &str) -> Result<Votes, Error> {
    let mut reader = Reader::new(text)?;
    // A tree that lost a line is no tree, but a vote that lost a case is still a vote.
    let in_title = &reader.title.numbers;
    if (0..in_title.len()).any(|index| starts_with_a_case(&in_title[index..])) {
        reader.title.blame()?;
    }
    let mut votes =
        Votes { ballots: Vec::new(), bounds: vec![0], notes: Vec::from_iter(reader.title.note.clone()) };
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
                let hint = pasted_output(&votes, &text[at..]).or(miscount(&votes, &error.cause));
                return Err(Error { hint, ..error });
            }
        }
    }

    let has_many = votes.cases().any(|case| case.len() > JUDGE_BALLOTS as usize);
    let has_large_id = votes.ballots.as_flattened().iter().any(|&logo| logo > JUDGE_LOGO_ID);
    votes.notes.extend(has_many.then_some(Note::ManyBallots { limit: JUDGE_BALLOTS }));
    votes.notes.extend(has_large_id.then_some(Note::LargeLogoId { limit: JUDGE_LOGO_ID }));
    votes.notes.extend((!is_closed).then_some(Note::NoClosingZero));
    Ok(votes)
}

fn starts_with_a_case(numbers: &[u32]) -> bool {
    let Some((&count @ 1.., ballots)) = numbers.split_first() else { return false };
    let after_ballots = (0..count).try_fold(ballots, |rest, _| match *rest {
        [size @ 1..=3, ref logos @ ..] => logos.get(size as usize..),
        _ => None,
    });
    after_ballots.is_some()
}

/// Adds one case to `votes`, or returns true on the closing 0.
fn read_case(reader: &mut Reader, votes: &mut Votes) -> Result<bool, Error> {
    let Some(count) = reader.count(Cause::BallotCountNotAlone)?.filter(|count| count.value != 0) else {
        return Ok(true);
    };
    if count.value > MAX_BALLOTS - votes.ballots.len() as u32 {
        return Err(reader.error(count.at, Cause::TooManyBallots { limit: MAX_BALLOTS }));
    }
    let room = reader.room_for(count, Cause::BallotCountTooLarge { announced: count.value })?;
    for given in 0..count.value {
        make_room(&mut votes.ballots, given, room);
        let ends_early = || Cause::BallotsEndEarly { announced: count.value, given };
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
        return Err(reader.error(at, Cause::BallotSize { announced }));
    }
    for (slot, &logo) in ids.iter().enumerate().take(listed as usize) {
        if logo == 0 {
            return Err(reader.error_at_id(at, slot, Cause::LogoZero));
        }
        if ids[..slot].contains(&logo) {
            return Err(reader.error_at_id(at, slot, Cause::RepeatedLogo { logo }));
        }
    }
    Ok(ids)
}

/// Whether the text that could not be read is the answer to the cases before it.
fn pasted_output(votes: &Votes, rest: &str) -> Option<Hint> {
    // A hint is not worth the memory that counting a huge case takes.
    const MOST_BALLOTS: usize = 100_000;
    if votes.ballots.is_empty() || votes.cases().any(|case| case.len() > MOST_BALLOTS) {
        return None;
    }
    let answer = Answer::open(rest, Expected::Rows(votes.cases().len())).ok()?;
    super::check::holds_all_winners(answer, votes).then_some(Hint::OutputPasted)
}

/// A ballot where a count should be, or the other way round.
fn miscount(votes: &Votes, cause: &Cause) -> Option<Hint> {
    match cause {
        Cause::BallotCountNotAlone if !votes.ballots.is_empty() => Some(Hint::MoreBallots),
        Cause::LogoCount { listed: 0, .. } => Some(Hint::FewerBallots),
        _ => None,
    }
}
