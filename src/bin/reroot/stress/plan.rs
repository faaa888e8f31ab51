//! Which inputs to try, in order: every small one, growing random ones, then the judge's largest.
//! Small ones go first because some mistakes hide from random trees but show at five nodes.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use reroot::limits::{JUDGE_BALLOTS, JUDGE_LOGO_ID, JUDGE_NODES};
use reroot::{tree, vote};

/// Inputs are made when their turn comes, since the largest take 16 MB each.
pub type Maker<D> = Box<dyn FnOnce() -> D>;

pub struct Stage<D> {
    pub description: String,
    pub inputs: Vec<Maker<D>>,
}

const ALL_TREES: RangeInclusive<u32> = 2..=6;
const RANDOM_ROUNDS: u32 = 70;

pub fn trees(seed: u32) -> Vec<Stage<tree::Draft>> {
    let shapes = |nodes: u32, seed: u32| {
        tree::Shape::ALL.map(|shape| -> Maker<_> {
            Box::new(move || tree::generate(shape, nodes, seed).expect("the size is within the limit"))
        })
    };
    // Slowly at first, where a failure is easy to read.
    let size = |round: u32| 7 + round / 2 + round.pow(4) / 2_300;
    vec![
        Stage {
            description: format!("every tree of {} to {} nodes", ALL_TREES.start(), ALL_TREES.end()),
            inputs: ready(ALL_TREES.flat_map(tree::all_trees)),
        },
        Stage {
            description: format!("random trees of {} to {} nodes", size(0), size(RANDOM_ROUNDS - 1)),
            inputs: (0..RANDOM_ROUNDS)
                .flat_map(|round| shapes(size(round), round_seed(seed, round)))
                .collect(),
        },
        Stage {
            description: format!("every shape at {JUDGE_NODES} nodes"),
            inputs: shapes(JUDGE_NODES, seed).into(),
        },
    ]
}

pub fn votes(seed: u32) -> Vec<Stage<vote::Draft>> {
    // 10 sorts before 2 as text.
    let cases = |ballots| vote::all_cases(&[1, 2, 10], ballots);
    let singles = cases(1);
    let pairs =
        singles.iter().flat_map(|a| singles.iter().map(move |b| vote::Draft(vec![a.clone(), b.clone()])));
    let shapes = |ballots: u32, cases: u32, seed: u32| {
        vote::Shape::ALL.map(|shape| -> Maker<_> {
            Box::new(move || {
                vote::generate(shape, ballots, cases, seed).expect("the sizes are within the limits")
            })
        })
    };
    let highest_id = vote::Draft(vec![vec![[JUDGE_LOGO_ID, 1, 0]; JUDGE_BALLOTS as usize]; 2]);
    vec![
        Stage {
            description: "every case of up to 3 ballots on 3 logos".into(),
            inputs: ready((1..=3).flat_map(cases).map(|case| vote::Draft(vec![case]))),
        },
        Stage { description: "every pair of one-ballot cases".into(), inputs: ready(pairs) },
        Stage {
            description: "random and tied files of up to 4 cases".into(),
            inputs: (0..RANDOM_ROUNDS)
                .flat_map(|round| shapes(3 + round, 1 + round % 4, round_seed(seed, round)))
                .collect(),
        },
        Stage {
            description: "narrow wins against many tie-break votes".into(),
            inputs: ready(narrow_wins()),
        },
        Stage {
            description: format!("{JUDGE_BALLOTS} ballots a case, with ids up to {JUDGE_LOGO_ID}"),
            inputs: ready([highest_id]).into_iter().chain(shapes(JUDGE_BALLOTS, 20, seed)).collect(),
        },
    ]
}

/// These catch a ranking packed into one number with too little room for each rule.
fn narrow_wins() -> impl Iterator<Item = vote::Draft> {
    // Logos from 10 up are fillers, with one vote each.
    let on_score = (1..40).step_by(2).map(|firsts: u32| {
        let seconds = (0..(3 * firsts).div_ceil(2)).map(|filler| [10 + filler, 2, 0]);
        seconds.chain(repeat_n([1, 0, 0], firsts as usize)).collect()
    });
    let on_firsts = (3..=50).map(|seconds: u32| {
        let thirds = (3..seconds).map(|filler| [100 + filler, 200 + filler, 1]);
        (0..seconds).map(|filler| [10 + filler, 2, 1]).chain(thirds).chain([[1, 0, 0]]).collect()
    });
    on_score.chain(on_firsts).map(|case| vote::Draft(vec![case]))
}

fn round_seed(seed: u32, round: u32) -> u32 {
    seed.wrapping_mul(RANDOM_ROUNDS).wrapping_add(round)
}

fn ready<D: 'static>(drafts: impl IntoIterator<Item = D>) -> Vec<Maker<D>> {
    drafts.into_iter().map(|draft| Box::new(move || draft) as Maker<D>).collect()
}
