//! Small inputs to practise on, each with most kinds of decision.

use crate::random::Random;
use crate::tree::{self, Decision, Tree};
use crate::vote::{self, Rule, tally};

/// The fewest nodes that an exercise has. Smaller trees with every decision are too rare to find by chance.
const LEAST_NODES: u32 = 9;
const LEAST_BALLOTS: u32 = 3;

/// Unlike `expect`, it does not bring the `Debug` of every refusal into the wasm.
fn legal<T, E>(result: Result<T, E>) -> T {
    result.unwrap_or_else(|_| unreachable!("an exercise is small"))
}

/// A tree whose climb forks, climbs and ties. Its start is 1, 2 or 3, and its last question may be any.
pub fn tree(nodes: u32, seed: u32) -> tree::Draft {
    let mut random = Random::new(seed);
    let start = 1 + random.below(3);
    let stops = random.below(2) == 0;
    loop {
        let draft =
            legal(tree::generate(tree::Shape::RandomAttach, nodes.max(LEAST_NODES), random.below(u32::MAX)));
        let tree = legal(Tree::parse(&draft.to_string()));
        if (1..start).any(|id| tree.degree(id) < 3) || tree.degree(start) == 3 {
            continue;
        }
        let decisions = tree::solve(&tree).decisions;
        let has = |kind| decisions.contains(&kind);
        if [Decision::Fork, Decision::Climb, Decision::Tie].into_iter().all(has)
            && has(Decision::Stop) == stops
        {
            return draft;
        }
    }
}

/// Four cases, one decided by each rule, in any order.
pub fn vote(ballots: u32, seed: u32) -> vote::Draft {
    let mut random = Random::new(seed);
    let mut rules = [Rule::Score, Rule::Firsts, Rule::Seconds, Rule::Tie];
    random.shuffle(&mut rules);
    let mut case_for = |rule| loop {
        let draft =
            vote::generate(vote::Shape::Random, ballots.max(LEAST_BALLOTS), 1, random.below(u32::MAX));
        let case = legal(draft).0.remove(0);
        if tally(&case).decided_by == rule {
            return case;
        }
    };
    vote::Draft(rules.map(&mut case_for).into())
}
