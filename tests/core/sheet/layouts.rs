//! Random ballots with hostile names, written in every layout, must give the board that a count by hand gives.

use std::cmp::Reverse;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use reroot::sheet::{Column, Count, Layout, Reading, Scale, Sheet};
use reroot::vote::{Replay, Rule};

use super::{proposal, reading};
use crate::seeded;

const NAMES: [&str; 14] = [
    "None",
    "Total",
    "1st",
    "0",
    "NA",
    "-",
    "First choice",
    "Oak, green",
    "The \"Wave\"",
    "a;b",
    "=1+1",
    "徽标",
    "🌳",
    "Star [old]",
];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Form {
    Choices,
    Ranks,
    Ordinals,
    Points,
    Ranking,
    Rows,
}

#[derive(Debug, Clone)]
struct Vote {
    /// Each with its weight. An empty name is a skipped choice.
    ballots: Vec<([&'static str; 3], u32)>,
    form: Form,
    is_weighted: bool,
    is_transposed: bool,
    has_title: bool,
    has_gaps: bool,
    is_quoted: bool,
    separator: &'static str,
    line_end: &'static str,
}

fn any_vote(least: usize, skips: usize) -> impl Strategy<Value = Vote> {
    let ballot = (subsequence(&NAMES, 3).prop_shuffle(), subsequence(&[0, 1, 2], 0..=skips), 1..50_u32);
    let ballot = ballot.prop_map(|(names, skipped, weight)| {
        ([0, 1, 2].map(|place| if skipped.contains(&place) { "" } else { names[place] }), weight)
    });
    let forms =
        select(&[Form::Choices, Form::Ranks, Form::Ordinals, Form::Points, Form::Ranking, Form::Rows]);
    let saving = (select(&[",", ";", "\t", "，"]), select(&["\n", "\r\n", "\r"]));
    (prop::collection::vec(ballot, least..30), forms, any::<[bool; 5]>(), saving).prop_map(
        |(
            ballots,
            form,
            [is_weighted, is_transposed, has_title, has_gaps, is_quoted],
            (separator, line_end),
        )| Vote {
            ballots,
            form,
            is_weighted,
            is_transposed,
            has_title,
            has_gaps,
            is_quoted,
            separator,
            line_end,
        },
    )
}

impl Vote {
    /// The sheet, and its true reading.
    fn written(&self) -> (String, Reading) {
        let owned = |cells: &[&str]| Vec::from_iter(cells.iter().map(|cell| cell.to_string()));
        let grid = Vec::from_iter(NAMES.map(|name| format!("Logos [{name}]")));
        let (headings, mut said) = match self.form {
            Form::Choices => (owned(&["Choice 1", "Choice 2", "Choice 3"]), reading(Layout::Choices, "B:D")),
            Form::Ranking => (owned(&["Ranking"]), reading(Layout::Ranking, "B")),
            Form::Rows => (owned(&["Rank", "Name"]), reading(Layout::Rows, "A:C")),
            _ => (grid, reading(Layout::Candidates, "B:O")),
        };
        said.scale = Some(if self.form == Form::Points { Scale::Points } else { Scale::Ranks });
        said.split_at = Some(">".into());
        said.weight = self.is_weighted.then_some(Column(headings.len() + 1));
        said.transposed = self.is_transposed;

        let mut rows =
            vec![[owned(&["Voter"]), headings, owned(&["Count"][..self.is_weighted.into()])].concat()];
        for (number, (ballot, weight)) in self.ballots.iter().enumerate() {
            let marked =
                |marks: [&'static str; 3]| {
                    vec![owned(&NAMES.map(|name| {
                        ballot.iter().position(|&chosen| chosen == name).map_or("", |at| marks[at])
                    }))]
                };
            let own = match self.form {
                Form::Choices => vec![owned(ballot)],
                Form::Ranks => marked(["1", "2", "3"]),
                Form::Ordinals => marked(["1st", "2nd", "3rd"]),
                Form::Points => marked(["3", "2", "1"]),
                Form::Ranking => vec![vec![ballot.join(" > ")]],
                Form::Rows => {
                    (1..4).zip(ballot).map(|(rank, name)| owned(&[&rank.to_string(), name])).collect()
                }
            };
            let weight = Vec::from_iter(self.is_weighted.then(|| weight.to_string()));
            rows.extend(self.has_gaps.then(Vec::new));
            rows.extend(
                own.into_iter()
                    .map(|cells| [vec![format!("secret {number}")], cells, weight.clone()].concat()),
            );
        }
        if self.is_transposed {
            let column =
                |at: usize| rows.iter().map(|row| row.get(at).cloned().unwrap_or_default()).collect();
            rows = (0..rows[0].len()).map(column).collect();
        } else if self.has_title {
            rows.splice(0..0, [owned(&["A secret ballot"]), Vec::new()]);
        }
        let cell = |cell: &String| match self.is_quoted || cell.contains(self.separator) || cell.contains('"')
        {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        let lines = rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join(self.separator));
        (Vec::from_iter(lines).join(self.line_end), said)
    }

    fn by_hand(&self) -> Board {
        let votes = |name: &str, place: usize| {
            let own = self.ballots.iter().filter(|(ballot, _)| ballot[place] == name);
            own.map(|&(_, weight)| if self.is_weighted { weight } else { 1 }).sum::<u32>()
        };
        let key = |name: &str| {
            (3 * votes(name, 0) + 2 * votes(name, 1) + votes(name, 2), votes(name, 0), votes(name, 1))
        };
        let is_grid = matches!(self.form, Form::Ranks | Form::Ordinals | Form::Points);
        let rank = |name: &str| 1 + NAMES.iter().filter(|other| key(other) > key(name)).count() as u32;
        let listed = NAMES.iter().filter(|name| is_grid || key(name).0 > 0);
        in_order(listed.map(|name| (rank(name), Reverse(key(name)), name.to_string())))
    }
}

/// Each row's rank, its score, first and second votes, and its name.
type Board = Vec<(u32, Reverse<(u32, u32, u32)>, String)>;

fn in_order(rows: impl Iterator<Item = <Board as IntoIterator>::Item>) -> Board {
    let mut board = Vec::from_iter(rows);
    board.sort();
    board
}

fn board_of(count: &Count) -> Board {
    let rows = count.outcome.standings.iter();
    in_order(
        rows.map(|row| (row.rank, Reverse((row.score, row.firsts, row.seconds)), count.name(row.id).into())),
    )
}

/// Whether some way to answer the open questions gives the board.
fn can_reach(sheet: &mut Sheet, form: reroot::sheet::Form, board: &Board) -> bool {
    match form.questions.iter().find(|question| question.is_open) {
        Some(question) => question.answers.iter().any(|answer| {
            let answered = sheet.form(&answer.reading);
            can_reach(sheet, answered, board)
        }),
        None => form.is_ready() && board_of(&form.count.unwrap()) == *board,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..seeded() })]

    #[test]
    fn every_layout_gives_the_same_board_and_so_do_its_replay_and_its_link(vote in any_vote(1, 2)) {
        let (text, said) = vote.written();
        let count = Sheet::new(text).count(&said).unwrap();
        prop_assert_eq!(board_of(&count), vote.by_hand());
        prop_assert_eq!(count.totals.counted as usize, vote.ballots.len());

        let (standings, ballots) = (&count.outcome.standings, count.ballots());
        let mut replay = Replay::listing(&ballots, count.weights.clone(), standings.len() as u32);
        prop_assert_eq!(&replay.board(ballots.len(), Rule::Seconds).rows(0..99), standings);

        let shared = count.shared();
        prop_assert!(!shared.text.contains("secret"));
        let linked = Reading {
            heading_row: Some(0),
            first_row: Some(2),
            candidates: shared.candidates,
            weight: vote.is_weighted.then_some(Column(3)),
            ..reading(Layout::Choices, "A:C")
        };
        let opened = Sheet::new(shared.text).count(&linked).unwrap();
        prop_assert_eq!((&opened.outcome, board_of(&opened)), (&count.outcome, board_of(&count)));
    }

    #[test]
    fn the_proposal_leads_to_that_board(vote in any_vote(6, 1)) {
        let mut sheet = Sheet::new(vote.written().0);
        let form = proposal(&mut sheet);
        prop_assert!(can_reach(&mut sheet, form, &vote.by_hand()), "{}", vote.written().0);
    }
}
