use reroot::exercise;
use reroot::tree::Decision;
use reroot::vote::{self, Rule};

#[test]
fn an_exercise_forks_climbs_and_ties_or_has_every_rule() {
    for (seed, (nodes, ballots)) in (0..30).zip([(9, 3), (13, 5), (18, 8)].into_iter().cycle()) {
        let best = reroot::min_inorder_with_root(&exercise::tree(nodes, seed).to_string()).unwrap();
        let kinds = [Decision::Fork, Decision::Climb, Decision::Tie];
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

#[test]
fn neither_the_start_of_an_exercise_nor_its_end_can_be_guessed() {
    for nodes in [9, 13, 18] {
        let solve = |seed| reroot::min_inorder_with_root(&exercise::tree(nodes, seed).to_string()).unwrap();
        let all = Vec::from_iter((0..60).map(solve));
        let stops = all.iter().filter(|best| best.decisions.contains(&Decision::Stop)).count();
        assert!((15..=45).contains(&stops), "{stops}");
        assert!([1, 2, 3].iter().all(|id| all.iter().filter(|best| best.inorder[0] == *id).count() >= 10));
    }
}
