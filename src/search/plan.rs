//! Which inputs to try, in order: every small one, growing random ones, then large ones like the judge's.
//! Small ones go first because some mistakes hide from random trees but show at five nodes.

use std::iter::repeat_n;

use super::Draft;
use crate::finding::SearchFinding;
use crate::limits::{JUDGE_BALLOTS, JUDGE_LOGO_ID};
use crate::tree::{Arrangement, JudgeTest};
use crate::vote::{Ballot, Logo};
use crate::{tree, vote};

/// A group of inputs of one kind and size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(all(target_arch = "wasm32", feature = "search"), derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "search"),
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Stage {
    /// One input that the runner chose.
    Given,
    AllTrees {
        most: u32,
    },
    RandomTrees {
        least: u32,
        most: u32,
    },
    /// Of the same size and shape as one group of the judge's tests.
    JudgeTests {
        first: u32,
        last: u32,
    },
    /// Their ids are arranged against a solution.
    ArrangedTrees {
        nodes: u32,
    },
    AllCases {
        most: u32,
    },
    RandomCases {
        least: u32,
        most: u32,
    },
    FullCases {
        ballots: u32,
        highest_id: u32,
    },
    ManyCases {
        cases: u32,
    },
}

impl Stage {
    pub fn note(self) -> Option<SearchFinding> {
        matches!(self, Self::JudgeTests { .. }).then_some(SearchFinding::NotTheJudges)
    }

    /// Whether its inputs are there to test time and memory.
    pub fn is_large(self) -> bool {
        matches!(self, Self::JudgeTests { .. } | Self::ArrangedTrees { .. } | Self::ManyCases { .. })
    }
}

/// One input of the plan. It is made when its turn comes, since the largest take 12 MB each.
pub struct Step {
    pub stage: Stage,
    /// Of a generated tree.
    pub shape: Option<&'static str>,
    nodes: u32,
    make: Box<dyn Fn(u32) -> Draft + Send + Sync>,
}

impl Step {
    pub fn given(input: Draft) -> Self {
        Self::ready(Stage::Given, input)
    }

    fn ready(stage: Stage, input: Draft) -> Self {
        Self { stage, shape: None, nodes: 0, make: Box::new(move |_| input.clone()) }
    }

    fn tree(
        stage: Stage,
        shape: &'static str,
        nodes: u32,
        make: impl Fn(u32) -> tree::Draft + Send + Sync + 'static,
    ) -> Self {
        Self { stage, shape: Some(shape), nodes, make: Box::new(move |nodes| Draft::Tree(make(nodes))) }
    }

    fn arranged(stage: Stage, arrangement: Arrangement, nodes: u32, seed: u32) -> Self {
        Self::tree(stage, arrangement.name(), nodes, move |nodes| arrangement.generate(nodes, seed))
    }

    pub fn input(&self) -> Draft {
        self.resized(self.nodes)
    }

    /// A tree of the same shape.
    pub fn resized(&self, nodes: u32) -> Draft {
        (self.make)(nodes)
    }
}

type Case = Vec<Ballot>;

const LEGAL: &str = "the sizes are within the limits";
const ROUNDS: u32 = 70;
/// Starting a program costs more than most cases do. But many right ones clear a million counters for
/// each case, and must not be made to look slow.
pub const CASES_IN_A_FILE: usize = 20;
/// Enough to stop any quadratic program.
const ARRANGED_NODES: u32 = 300_000;
const MANY_CASES: u32 = 300;

pub fn trees(seed: u32) -> Vec<Step> {
    let mut plan = Vec::new();
    let most = 6;
    for tree in (2..=most).flat_map(tree::all_trees) {
        plan.push(Step::ready(Stage::AllTrees { most }, Draft::Tree(tree)));
    }
    // Slowly at first, where a failure is easy to read.
    let size = |round: u32| 7 + round / 2 + round.pow(4) / 2_300;
    let random = Stage::RandomTrees { least: size(0), most: size(ROUNDS - 1) };
    for round in 0..ROUNDS {
        let (nodes, seed) = (size(round), round_seed(seed, round));
        let shaped = |shape: tree::Shape| {
            Step::tree(random, shape.name(), nodes, move |nodes| {
                tree::generate(shape, nodes, seed).expect(LEGAL)
            })
        };
        plan.extend(tree::Shape::ALL.map(shaped));
        let arrangement = Arrangement::ALL[round as usize % Arrangement::ALL.len()];
        plan.push(Step::arranged(random, arrangement, nodes, seed));
    }
    for test in JudgeTest::all() {
        let (first, last) = test.group;
        let make = move |nodes| JudgeTest { nodes, ..test }.generate(seed);
        plan.push(Step::tree(Stage::JudgeTests { first, last }, test.shape.name(), test.nodes, make));
    }
    for arrangement in Arrangement::ALL {
        let nodes = ARRANGED_NODES;
        plan.push(Step::arranged(Stage::ArrangedTrees { nodes }, arrangement, nodes, seed));
    }
    plan
}

pub fn votes(seed: u32) -> Vec<Step> {
    let mut plan = Vec::new();
    let mut add = |stage, cases: &[Case], in_a_file| {
        let files = cases.chunks(in_a_file).map(|file| Draft::Vote(vote::Draft(file.to_vec())));
        plan.extend(files.map(|file| Step::ready(stage, file)));
    };
    let shapes = |ballots, cases, seed| {
        vote::Shape::ALL.map(|shape| vote::generate(shape, ballots, cases, seed).expect(LEGAL).0).concat()
    };

    // 10 sorts before 2 as text.
    let [singles, twos, threes] = [1, 2, 3].map(|ballots| vote::all_cases(&[1, 2, 10], ballots));
    let pairs = singles.iter().flat_map(|a| singles.iter().flat_map(move |b| [a.clone(), b.clone()]));
    let all = Stage::AllCases { most: 3 };
    add(all, &singles, 1);
    add(all, &[pairs.collect(), twos, threes].concat(), CASES_IN_A_FILE);

    let random = (0..ROUNDS).flat_map(|round| shapes(3 + round, 1 + round % 4, round_seed(seed, round)));
    let random: Vec<Case> = random.chain(narrow_wins()).collect();
    add(Stage::RandomCases { least: 3, most: JUDGE_BALLOTS }, &random, CASES_IN_A_FILE);

    let full = Stage::FullCases { ballots: JUDGE_BALLOTS, highest_id: JUDGE_LOGO_ID };
    add(full, &[extremes(), shapes(JUDGE_BALLOTS, 20, seed)].concat(), CASES_IN_A_FILE);

    // A scattered case brings new logos, which fill a table that is never emptied.
    let many = shapes(JUDGE_BALLOTS, MANY_CASES / vote::Shape::ALL.len() as u32, round_seed(seed, ROUNDS));
    add(Stage::ManyCases { cases: MANY_CASES }, &many, many.len());
    plan
}

/// These catch a ranking packed into one number with too little room for each rule.
fn narrow_wins() -> impl Iterator<Item = Case> {
    // Logos from 10 up are fillers, with one vote each.
    let on_score = (1..40).step_by(2).map(|firsts: u32| {
        let seconds = (0..(3 * firsts).div_ceil(2)).map(|filler| [10 + filler, 2, 0]);
        seconds.chain(repeat_n([1, 0, 0], firsts as usize)).collect()
    });
    let on_firsts = (3..=50).map(|seconds: u32| {
        let thirds = (3..seconds).map(|filler| [100 + filler, 200 + filler, 1]);
        (0..seconds).map(|filler| [10 + filler, 2, 1]).chain(thirds).chain([[1, 0, 0]]).collect()
    });
    on_score.chain(on_firsts)
}

/// Full cases that reach each limit of the statement, and each that follows from them.
fn extremes() -> Vec<Case> {
    const TOP: Logo = JUDGE_LOGO_ID;
    const LAST: u32 = JUDGE_BALLOTS - 1;
    let ballots: [fn(u32) -> Ballot; 8] = [
        // The highest id and the highest score; then each end of the ids must have been cleared.
        |_| [TOP, 1, 0],
        |_| [2, 1, TOP],
        |_| [1, TOP, 2],
        // The most logos and the most joint winners, with low ids and with long ones.
        |voter| [1, 2, 3].map(|place| 3 * voter + place),
        |voter| [0, 1, 2].map(|place| TOP - 3 * voter - place),
        // Among nearly as many, the winner is the last to appear, or is known only from the last vote.
        |voter| [3 * voter + 1, if voter + 2 > LAST { TOP } else { 3 * voter + 2 }, 3 * voter + 3],
        |voter| [3 * voter + 1, 3 * voter + 2, if voter == LAST { 1 } else { 3 * voter + 3 }],
        // The most second votes.
        |voter| [voter + 1, TOP, TOP - 1],
    ];
    ballots.iter().map(|ballot| (0..JUDGE_BALLOTS).map(ballot).collect()).collect()
}

fn round_seed(seed: u32, round: u32) -> u32 {
    seed.wrapping_mul(ROUNDS).wrapping_add(round)
}
