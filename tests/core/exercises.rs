use reroot::exercise;
use reroot::tree::Decision;
use reroot::vote::{self, Rule};

#[test]
fn an_exercise_has_every_kind_of_decision() {
    for (seed, (nodes, ballots)) in (0..30).zip([(9, 3), (13, 5), (18, 8)].into_iter().cycle()) {
        let best = reroot::min_inorder_with_root(&exercise::tree(nodes, seed).to_string()).unwrap();
        let kinds = [Decision::Fork, Decision::Climb, Decision::Tie, Decision::Stop];
        assert!(
            best.inorder.len() == nodes as usize && kinds.iter().all(|kind| best.decisions.contains(kind))
        );
        let rules: Vec<Rule> =
            exercise::vote(ballots, seed).0.iter().map(|case| vote::tally(case).decided_by).collect();
        assert!(
            [Rule::Score, Rule::Firsts, Rule::Seconds, Rule::Tie].iter().all(|rule| rules.contains(rule))
        );
    }
}
