use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use reroot::finding::IdList;
use reroot::vote::{self, Rule, Votes};
use reroot::{Verdict, vote_winners};

use crate::brute_force::count;
use crate::{VOTE_SAMPLE, check_vote, line, seeded};

fn any_case() -> impl Strategy<Value = Vec<Vec<u32>>> {
    vec(subsequence(vec![1, 2, 10, 1_000_000], 1..=3).prop_shuffle(), 1..7)
}

fn input(cases: &[Vec<Vec<u32>>]) -> String {
    let ballot = |ballot: &Vec<u32>| format!("{} {}\n", ballot.len(), line(ballot));
    let case =
        |case: &Vec<Vec<u32>>| format!("{}\n{}", case.len(), case.iter().map(ballot).collect::<String>());
    cases.iter().map(case).collect::<String>() + "0\n"
}

#[test]
fn the_sample_has_a_winner_on_score_and_a_tie() {
    let cases = vote_winners(VOTE_SAMPLE).unwrap();
    let summary: Vec<_> = cases.iter().map(|case| (case.winners.clone(), case.decided_by)).collect();
    assert_eq!(summary, [(vec![2], Rule::Score), (vec![2, 3], Rule::Tie)]);
}

#[test]
fn a_lone_zero_is_no_cases() {
    assert_eq!(vote_winners("0\n"), Ok(vec![]));
}

#[test]
fn a_check_names_the_first_wrong_case() {
    let votes = Votes::parse(VOTE_SAMPLE).unwrap();
    for (answer, expected) in [
        ("2\n2 3\n", "correct"),
        ("Output:\r\n2\r\n\r\n2,3", "presentation"),
        ("2 2 3", "presentation"),
        (
            "2\n",
            "malformed: The answer has 1 line of numbers, but the input has 2 cases, which need a line each. The lines are right up to case 1.",
        ),
        ("2x\n2 3\n", "malformed: Line 1, column 1"),
        ("2\n2 2 3\n", "malformed: Case 2"),
        ("2\n5\n", "wrong: Case 2 should be 2 3, but your answer has 5.\nLogo 5 is on no ballot"),
        ("1\n1\n", "wrong: Case 1"),
    ] {
        let report = vote::check(&votes, answer).report.to_string();
        assert!(report.starts_with(expected), "{answer:?} gave {report}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn standings_match_a_plain_count(cases in vec(any_case(), 0..4)) {
        let outcomes = vote_winners(&input(&cases)).unwrap();
        prop_assert_eq!(outcomes.len(), cases.len());
        for (outcome, ballots) in outcomes.iter().zip(&cases) {
            let totals = count(ballots);
            let best = totals.values().max().unwrap();
            let leaders = |rules| totals.iter().filter(move |(_, logo)| logo[..rules] == best[..rules]).map(|(&id, _)| id);
            prop_assert_eq!(&outcome.winners, &leaders(3).collect::<Vec<_>>());
            let decider = (1..=3).position(|rules| leaders(rules).count() == 1);
            prop_assert_eq!(outcome.decided_by as usize, decider.unwrap_or(3));
            let mut replay = vote::Replay::new(Votes::parse(&input(std::slice::from_ref(ballots))).unwrap().cases().next().unwrap());
 let board = replay.board(ballots.len(), Rule::Seconds);
            prop_assert_eq!(board.level_with(&outcome.standings[0], Rule::Firsts), leaders(2).count());

            prop_assert_eq!(outcome.standings.len(), totals.len());
            prop_assert!(outcome.standings.is_sorted_by_key(|standing| (standing.rank, standing.id)));
            for standing in &outcome.standings {
                let own = totals[&standing.id];
                prop_assert_eq!([standing.score, standing.firsts, standing.seconds, standing.thirds], own);
                prop_assert_eq!(standing.rank as usize, 1 + totals.values().filter(|&&other| other > own).count());
            }
        }
    }

    #[test]
    fn only_the_winners_in_order_are_correct(case in any_case(), guess in subsequence(vec![1, 2, 10], 1..=3).prop_shuffle()) {
        let totals = count(&case);
        let is_right = totals.keys().filter(|id| totals.values().max() == Some(&totals[id])).eq(&guess);
        let verdict = vote::check(&Votes::parse(&input(&[case])).unwrap(), &line(&guess)).report.verdict;
        prop_assert_eq!(verdict, if is_right { Verdict::Correct } else { Verdict::Wrong });
    }
}

#[test]
fn a_report_ends_with_what_is_missing_or_extra_or_with_the_likely_cause() {
    for (input, answer, end) in [
        (VOTE_SAMPLE, "2\n", "Case 2 should be 2 3, but your answer has no line for it."),
        (VOTE_SAMPLE, "2\n2 3\n7 8\n", "your answer goes on with 7 8."),
        (VOTE_SAMPLE, "2\n2\n", "keeps something from an earlier case."),
        ("0\n", "2\n", "which need a line each."),
    ] {
        let report = check_vote(input, answer).to_string();
        assert!(report.ends_with(end), "{answer:?} gave {report}");
    }
}

#[test]
fn any_page_or_logo_of_a_replay_is_as_in_a_count_of_the_ballots_so_far() {
    for (shape, seed) in vote::Shape::ALL.into_iter().zip(1..) {
        let ballots = vote::generate(shape, 12, 1, seed).unwrap().0.remove(0);
        let mut replay = vote::Replay::new(&ballots);
        for counted in 1..=ballots.len() {
            let rows = vote::tally(&ballots[..counted]).standings;
            let board = replay.board(counted, Rule::Seconds);
            assert_eq!(board.logos(), rows.len());
            for (at, row) in rows.iter().enumerate() {
                assert_eq!(board.rows(at..at + 1), [*row]);
                let (found, own, above) = board.find(row.id).unwrap();
                let above = above.map(|above| (above.id, board.parting(&above, &own)));
                let expected = rows[..at].last().map(|above| (above.id, above.parted_from(row)));
                assert_eq!((found, above), (at, expected));
            }
        }
        assert_eq!(replay.board(0, Rule::Score).find(ballots[0][0]), None);
    }
}

#[test]
fn a_shortened_list_has_dots_where_it_is_cut() {
    let list = |has_more_before, has_more_after| IdList { ids: vec![7, 8], has_more_before, has_more_after };
    let lists = [list(false, false), list(true, false), list(false, true), list(true, true)];
    assert_eq!(lists.map(|list| list.to_string()), ["7 8", "… 7 8", "7 8 …", "… 7 8 …"]);
}
