//! The search, driven by solvers in this process. Their time and memory are made up, so nothing here is timed.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use reroot::search::{Draft, Ending, Failure, Fault, Files, Limits, Run, Search, Stage, Trial};
use reroot::vote::Votes;

use crate::{case, solutions};

fn start(solver: &str) -> Search<()> {
    if solver.starts_with("tree") { Search::trees(Limits::TREE, 1) } else { Search::votes(Limits::VOTE, 1) }
}

fn run(solver: &str, trial: &Trial) -> Run<()> {
    let output = std::panic::catch_unwind(|| solutions::solve(solver, &trial.input));
    let ending = if output.is_ok() { Ending::Finished } else { Ending::Crashed };
    let (output, time) = (output.unwrap_or_default().into(), Duration::from_millis(1));
    Run { ending, output, time, memory: 1 << 20, has_read: true, files: Files::default(), trace: () }
}

/// Keeps up to `width` trials going. Large inputs are slow to shrink, so they are left as they are.
fn drive(mut search: Search<()>, width: usize, mut program: impl FnMut(&Trial) -> Run<()>) -> Search<()> {
    let mut running = VecDeque::new();
    loop {
        running.extend(std::iter::from_fn(|| search.next_trial()).take(width - running.len()));
        let Some(trial) = running.pop_front() else { return search };
        search.tell(program(&trial));
        if trial.input.len() > 100_000 {
            search.stop_shrinking();
        }
        running.truncate(search.awaited());
    }
}

fn stress(solver: &str) -> Search<()> {
    drive(start(solver), 1, |trial| run(solver, trial))
}

/// A right solver, whose runs are then altered given the input's first number.
fn stress_altered(problem: &str, mut alter: impl FnMut(u32, &mut Run<()>)) -> Search<()> {
    drive(start(problem), 2, |trial| {
        let mut run = run(problem, trial);
        alter(trial.input.lines().next().unwrap().parse().unwrap(), &mut run);
        if run.time > trial.cutoff {
            (run.ending, run.time, run.output) = (Ending::Stopped, trial.cutoff, Vec::new());
        }
        run
    })
}

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

#[test]
fn a_failure_on_an_input_that_no_judge_sends_says_so() {
    for (ballots, clues) in [(100, vec![]), (101, vec![reroot::finding::SearchFinding::BeyondTheJudge])] {
        let input = Draft::Vote(reroot::vote::generate(reroot::vote::Shape::Random, ballots, 1, 1).unwrap());
        let mut search = Search::votes(Limits::VOTE, 1).only(input);
        while search.next_trial().is_some() {
            let (output, time, files) = (b"0\n".into(), Duration::ZERO, Default::default());
            search.tell(Run {
                ending: Ending::Finished,
                output,
                time,
                memory: 0,
                has_read: true,
                files,
                trace: (),
            });
        }
        assert_eq!(search.failure().unwrap().clues(), clues);
    }
}

#[test]
fn each_known_mistake_is_shrunk_to_no_more_than_its_example_whatever_the_number_of_cores() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/mistakes")).unwrap();
    let names: Vec<String> = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert!(!names.is_empty());
    for solver in names.iter().filter_map(|name| name.strip_suffix(".in")) {
        let (alone, wide) = (stress(solver), drive(start(solver), 7, |trial| run(solver, trial)));
        let failure = alone.failure().unwrap();
        assert!(matches!(&failure.fault, Fault::Rejected(rejection) if rejection.can_be_drawn), "{solver}");
        assert!(failure.is_minimal && !failure.comes_and_goes && !failure.ignores_input);
        let example = case(&format!("mistakes/{solver}.in"));
        assert!(failure.input.to_string().lines().count() <= example.lines().count(), "{}", failure.input);
        assert_eq!((&failure.input, alone.rows()), (&wide.failure().unwrap().input, wide.rows()));
    }
}

#[test]
fn each_limit_of_the_tree_problem_is_reached() {
    for (solver, nodes) in [
        ("tree-needs-three-nodes", 2),
        ("tree-short-array", 31),
        ("tree-array-one-short", 1_000_000),
        ("tree-shallow-stack", 1_000_000),
    ] {
        assert_eq!(stress(solver).failure().map(|failure| failure.input.parts()), Some(nodes), "{solver}");
    }
}

#[test]
fn each_limit_of_the_vote_is_reached() {
    for solver in [
        "vote-needs-two-ballots",
        "vote-always-reads-three",
        "vote-room-for-99-ballots",
        "vote-room-for-299-logos",
        "vote-room-for-99-winners",
        "vote-room-for-ids-below-a-million",
        "vote-room-for-256-cases",
        "vote-never-clears-the-highest-id",
        "vote-never-clears-the-lowest-id",
        "vote-score-in-a-byte",
        "vote-packs-its-key",
    ] {
        assert!(stress(solver).failure().is_some(), "{solver}");
    }
}

#[test]
fn a_right_vote_solver_passes_in_at_most_150_runs_of_inputs_that_a_judge_could_send() {
    let mut runs = 0;
    let search = drive(start("vote"), 3, |trial| {
        runs += 1;
        let notes = Votes::parse(&trial.input).unwrap().notes;
        assert!(notes.iter().all(|note| *note == reroot::Note::AlsoATree), "{notes:?}");
        run("vote", trial)
    });
    assert!(search.failure().is_none() && runs <= 150, "{runs}");
    assert_eq!((search.progress(), search.false_alarms()), ((runs, runs), 0));
    assert_eq!(search.rows().iter().map(|row| row.passed as usize).sum::<usize>(), runs);
}

#[test]
fn time_fails_only_past_twice_the_limit_and_memory_past_the_limit() {
    let fault_with = |time, memory| {
        let search = stress_altered("vote", |_, run| (run.time, run.memory) = (seconds(time), memory));
        search.failure().map(|failure| std::mem::discriminant(&failure.fault))
    };
    assert_eq!(fault_with(11.9, 256 << 20), None);
    assert_eq!(fault_with(12.1, 0), Some(std::mem::discriminant(&Fault::TooSlow)));
    assert_eq!(fault_with(0.1, 257 << 20), Some(std::mem::discriminant(&Fault::TooMuchMemory)));
    let crash = stress_altered("tree", |_, run| (run.ending, run.memory) = (Ending::Crashed, 513 << 20));
    assert!(matches!(crash.failure().unwrap().fault, Fault::TooMuchMemory));
}

#[test]
fn slowness_at_a_size_does_not_hide_a_wrong_answer_at_that_size() {
    for wrong_run in [None, Some(1), Some(3)] {
        let mut large_runs = 0;
        let search = stress_altered("tree", |nodes, run| {
            if nodes == 100_000 {
                (run.time, large_runs) = (seconds(5.0), large_runs + 1);
                if wrong_run.is_some_and(|first| large_runs >= first) {
                    run.output.clear();
                }
            }
        });
        let failure = search.failure().unwrap();
        assert_eq!(matches!(failure.fault, Fault::TooSlow), wrong_run.is_none());
        assert!(!failure.comes_and_goes && failure.input.parts() == 100_000);
    }
}

#[test]
fn every_group_of_the_judges_tests_is_tried_and_only_the_first_slow_runs_are_long() {
    for ending in [Ending::Crashed, Ending::Stopped] {
        let mut long_runs = 0;
        let search = drive(start("tree"), 1, |trial| {
            if trial.input.lines().count() <= 100_001 {
                return run("tree", trial);
            }
            long_runs += u32::from(trial.cutoff > seconds(2.0));
            let time = if ending == Ending::Stopped { trial.cutoff } else { Duration::ZERO };
            Run {
                ending,
                time,
                output: vec![],
                memory: 0,
                has_read: true,
                files: Files::default(),
                trace: (),
            }
        });
        let groups = search.rows().into_iter().filter(|row| matches!(row.stage, Stage::JudgeTests { .. }));
        assert_eq!(
            Vec::from_iter(groups.map(|row| (row.passed, row.failed))),
            [(8, 0), (0, 1), (1, 2), (1, 1), (1, 1), (1, 3)]
        );
        assert_eq!(search.failure().unwrap().input.parts(), 200_000);
        assert!(ending == Ending::Crashed || long_runs == 3, "{long_runs}");
    }
}

#[test]
fn ids_are_arranged_against_a_solution_that_trusts_their_order() {
    let fails_where = |is_hard: fn(&[&str]) -> bool| {
        let search = drive(start("tree"), 1, |trial| {
            let ending = if is_hard(&Vec::from_iter(trial.input.lines())) {
                Ending::Crashed
            } else {
                Ending::Finished
            };
            Run { ending, ..run("tree", trial) }
        });
        search.failure().map(|failure| failure.input.parts())
    };
    let hundred_forks =
        fails_where(|lines| lines.len() > 100 && lines[1..=100].iter().all(|line| line.starts_with('3')));
    assert!(hundred_forks.is_some_and(|nodes| (202..300).contains(&nodes)), "{hundred_forks:?}");
    let long_hung_run = |lines: &[&str]| {
        lines.len() > 200_000
            && lines[1] == format!("1 {}", lines[0])
            && ["2 8 10", "2 10 8"].contains(&lines[9])
    };
    assert_eq!(fails_where(long_hung_run), Some(300_000));
}

#[test]
fn an_endless_loop_is_shrunk_with_short_runs_and_confirmed_with_a_whole_one() {
    let mut spent = Duration::ZERO;
    let search = drive(start("tree"), 1, |trial| {
        if trial.input.lines().count() <= 20 {
            return run("tree", trial);
        }
        spent += trial.cutoff;
        Run { ending: Ending::Stopped, time: trial.cutoff, ..run("tree", trial) }
    });
    let failure = search.failure().unwrap();
    assert_eq!((failure.input.parts(), failure.run.time), (20, seconds(2.0)));
    assert!(spent < seconds(6.0));
}

#[test]
fn a_run_that_is_slow_only_once_is_no_failure() {
    let mut runs = 0;
    let search = stress_altered("vote", |_, run| {
        runs += 1;
        run.time = seconds(if runs == 30 { 13.0 } else { 0.7 });
    });
    assert!(search.failure().is_none() && search.rows().iter().all(|row| row.time == seconds(0.7)));
    assert_eq!((search.false_alarms(), search.progress().0), (1, search.progress().1));
}

#[test]
fn a_run_that_hangs_once_where_it_takes_no_time_is_a_failure_that_comes_and_goes() {
    let mut runs = 0;
    let search = drive(start("vote"), 1, |trial| {
        runs += 1;
        let stopped =
            Run { ending: Ending::Stopped, time: trial.cutoff + seconds(0.01), ..run("vote", trial) };
        if runs == 30 { stopped } else { run("vote", trial) }
    });
    assert!(search.failure().is_some_and(|failure| failure.comes_and_goes));
}

#[test]
fn a_slow_wrong_answer_among_the_random_trees_is_a_wrong_answer() {
    let search = stress_altered("tree", |nodes, run| {
        if nodes > 9_500 {
            (run.time, run.output) = (seconds(2.3), Vec::new());
        }
    });
    assert!(matches!(search.failure().unwrap().fault, Fault::Rejected(_)));
}

#[test]
fn a_crash_is_shrunk_to_the_one_case_that_causes_it() {
    assert_eq!(stress("vote-room-for-99-winners").failure().unwrap().input.size(), 100);
}

#[test]
fn memory_that_is_used_before_the_first_read_is_not_blamed_on_a_file() {
    let search = stress_altered("vote", |_, run| (run.has_read, run.memory) = (false, 700 << 20));
    assert!(search.failure().is_some_and(|failure| !failure.ignores_input));
}

#[test]
fn a_chosen_input_is_tried_first_if_a_judge_could_send_it_or_else_alone() {
    let tree = |nodes| Draft::Tree(reroot::tree::generate(reroot::tree::Shape::Path, nodes, 1).unwrap());
    let first = |mut search: Search<()>| search.next_trial().unwrap().input;
    assert_eq!(first(start("tree").starting_with(tree(40))), tree(40).to_string());
    assert_eq!(first(start("tree").starting_with(tree(1))), first(start("tree")));
    let alone = drive(start("tree").only(tree(40)), 1, |trial| run("tree-short-array", trial));
    assert_eq!((alone.progress(), &alone.failure().unwrap().input), ((1, 1), &tree(40)));
}

#[test]
fn a_failure_that_comes_and_goes_is_still_a_failure_and_is_called_so() {
    let mut runs = 0;
    let search = stress_altered("tree", |_, run| {
        runs += 1;
        if runs % 5 == 0 {
            run.ending = Ending::Crashed;
        }
    });
    assert!(search.failure().is_some_and(|failure| failure.comes_and_goes && !failure.is_minimal));
}

#[test]
fn only_a_program_that_never_answered_is_said_to_ignore_its_input() {
    let ignores = |answer: Option<&str>| {
        let search = stress_altered("tree", |nodes, run| {
            run.has_read = false;
            run.output = answer.map_or(if nodes < 5 { run.output.clone() } else { vec![] }, Vec::from);
        });
        search.failure().unwrap().ignores_input
    };
    assert_eq!([Some(""), Some("1 2\n"), None].map(ignores), [true, true, false]);
}

#[test]
fn runs_that_were_not_judged_are_counted_and_do_not_end_the_search() {
    let search = drive(start("vote"), 1, |trial| {
        let is_judged = trial.input.len() < 100_000;
        Run { ending: if is_judged { Ending::Finished } else { Ending::Unjudged }, ..run("vote", trial) }
    });
    assert!(search.failure().is_none());
    assert_eq!(search.rows().last().map(|row| (row.passed, row.unjudged)), Some((0, 1)));
}

#[test]
fn state_left_over_between_cases_is_shrunk_to_two_ballots() {
    let expected = Draft::Vote(reroot::vote::Draft(vec![vec![[1, 0, 0]], vec![[2, 0, 0]]]));
    assert_eq!(stress("vote-keeps-the-last-case").failure().unwrap().input, expected);
}

/// Runs the search to its end.
fn searched(mut search: Search<()>, run: impl Fn(&Trial) -> Run<()>) -> Search<()> {
    while let Some(trial) = search.next_trial() {
        search.tell(run(&trial));
    }
    search
}

#[test]
fn a_program_gets_files_only_if_it_needs_them_and_its_answer_is_found_among_its_outputs() {
    let through_files = |trial: &Trial| {
        let Run { output: answer, .. } = run("vote", trial);
        let written = if trial.has_files { vec![b"1 1 1".to_vec(), answer] } else { vec![] };
        let files = Files { were_read: trial.has_files, written };
        Run { output: b"started".into(), has_read: false, files, ..run("vote", trial) }
    };
    let with_a_log = |trial: &Trial| {
        assert!(!trial.has_files);
        let Run { output: answer, .. } = run("vote", trial);
        Run {
            output: b"7".into(),
            files: Files { were_read: false, written: vec![answer] },
            ..run("vote", trial)
        }
    };
    let search = || Search::votes(Limits::VOTE, 1).offering_files();
    let passed = searched(search(), through_files);
    assert!(passed.failure().is_none() && passed.uses_files);
    assert_eq!(searched(search(), with_a_log).failure().unwrap().run.output, b"7");
}

#[test]
fn counted_work_fails_only_far_over_the_limit_and_near_it_is_not_judged() {
    let outcome = |time: f64, megabytes: u64| {
        let costly = |trial: &Trial| {
            let is_last = trial.input.len() > 200_000;
            let (time, memory) = if is_last { (seconds(time), megabytes << 20) } else { (seconds(0.01), 0) };
            Run { time, memory, ..run("vote", trial) }
        };
        let search = searched(Search::votes(Limits::VOTE.estimated(), 1), costly);
        (search.failure().is_some(), search.rows().last().unwrap().unjudged)
    };
    let outcomes = [(5.0, 100), (7.0, 100), (23.0, 100), (5.0, 200), (25.0, 100), (5.0, 300)]
        .map(|(time, size)| outcome(time, size));
    assert_eq!(outcomes, [(false, 0), (false, 1), (false, 1), (false, 1), (true, 0), (true, 0)]);
}

#[test]
fn a_slow_program_is_told_how_its_work_grows() {
    let cubic = |trial: &Trial| {
        let nodes = trial.input.lines().count() as f64 - 1.0;
        let time = seconds(0.05 + nodes.powi(3) / 1e9);
        let ending = if time > trial.cutoff { Ending::Stopped } else { Ending::Finished };
        Run { ending, time: time.min(trial.cutoff), ..run("tree", trial) }
    };
    let search = searched(Search::trees(Limits::TREE.estimated(), 1), cubic);
    let growth = search.failure().unwrap().growth.as_ref().unwrap();
    assert_eq!((growth.shape, growth.factor().unwrap().round()), ("long-climb", 8.0));
}

#[test]
fn inputs_that_are_put_off_for_a_slow_program_are_still_tried() {
    let slow = |trial: &Trial| Run {
        time: seconds(if trial.input.len() > 500 { 0.5 } else { 0.0 }),
        ..run("tree", trial)
    };
    let search = searched(Search::trees(Limits::TREE.estimated(), 1), slow);
    let passed = Vec::from_iter(search.rows().iter().map(|row| row.passed));
    assert_eq!(passed, [1310, 560, 8, 1, 3, 2, 2, 4, 4]);
}

#[test]
fn shrinking_ends_once_it_has_had_its_time() {
    let runs_while_shrinking = |seconds_a_run: u64| {
        let (mut search, mut now, mut runs) = (Search::votes(Limits::VOTE, 1), Duration::from_secs(100), 0);
        while let Some(trial) = search.next_trial() {
            runs += u64::from(search.is_shrinking());
            search.tell(run("vote-keeps-the-last-case", &trial));
            now += Duration::from_secs(seconds_a_run);
            search.tell_time(now);
        }
        assert_eq!(search.failure().unwrap().is_minimal, seconds_a_run == 0);
        runs
    };
    assert_eq!(runs_while_shrinking(15), 2);
    assert!(runs_while_shrinking(0) > 2);
}

fn one_case(ballots: &[[u32; 3]]) -> Draft {
    Draft::Vote(reroot::vote::Draft(vec![ballots.to_vec()]))
}

#[test]
fn a_chosen_vote_is_tried_only_within_the_judges_limits_and_its_answer_is_kept() {
    let program = |trial: &Trial| run("vote-score-only", trial);
    let answer = |input| searched(start("vote").starting_with(input), program).given_answer;
    assert_eq!(answer(one_case(&[[1_000_000, 0, 0]; 100])), Some(b"1000000\n".into()));
    assert_eq!([one_case(&[[1, 0, 0]; 101]), one_case(&[[1_000_001, 0, 0]])].map(answer), [None, None]);
}

#[test]
fn shrinking_keeps_the_kind_of_fault_and_lowers_the_ids() {
    let chosen = one_case(&[[70, 80, 90], [90, 80, 0], [80, 0, 0]]);
    let search = searched(start("vote").starting_with(chosen), |trial| {
        let has_many = Votes::parse(&trial.input).unwrap().cases().any(|case| case.len() >= 2);
        Run { ending: if has_many { Ending::Crashed } else { Ending::Flooded }, ..run("vote", trial) }
    });
    let failure = search.failure().unwrap();
    assert!(matches!(failure.fault, Fault::Crash) && failure.input.parts() == 2);
    assert!(failure.input.to_string().split_whitespace().all(|number| number.len() == 1));
}

#[test]
fn a_quick_crash_is_run_again_until_it_shows_that_it_comes_and_goes() {
    for (third, comes_and_goes) in [(Ending::Finished, true), (Ending::Unjudged, false)] {
        let mut endings = [Ending::Crashed, Ending::Crashed, third].into_iter();
        let program = |trial: &Trial| Run { ending: endings.next().unwrap(), ..run("vote", trial) };
        let search = drive(start("vote").only(one_case(&[[1, 0, 0]])), 1, program);
        assert_eq!((search.failure().unwrap().comes_and_goes, endings.next()), (comes_and_goes, None));
    }
}

#[test]
fn a_program_that_waits_for_a_key_gets_files_and_its_wrong_answer_is_told_from_its_logs() {
    let search = searched(start("vote").only(one_case(&[[1, 0, 0]])).offering_files(), |trial| {
        let written = if trial.has_files { vec![b"Case 7".into(), b"7\n7\n".into()] } else { vec![] };
        let output = if trial.has_files { "2\n" } else { "Press a key" }.into();
        Run { output, files: Files { were_read: trial.has_files, written }, ..run("vote", trial) }
    });
    assert_eq!(search.failure().unwrap().run.output, b"2\n");
}

#[test]
fn another_seed_tries_other_inputs() {
    let inputs = |seed| {
        let mut search = Search::<()>::votes(Limits::VOTE, seed);
        HashSet::<String>::from_iter(std::iter::from_fn(|| search.next_trial()).map(|trial| trial.input))
    };
    assert!(inputs(1).difference(&inputs(2)).count() > 40);
}

#[test]
fn a_crash_is_told_rather_than_slowness_on_another_input_or_on_an_earlier_run() {
    for (crashing, mut is_first_run) in [(200_001, false), (20_001, true)] {
        let search = drive(start("tree"), 1, |trial| {
            let ending = match trial.input.lines().count() {
                lines if lines == crashing && !std::mem::take(&mut is_first_run) => Ending::Crashed,
                20_001 => Ending::Stopped,
                _ => Ending::Unjudged,
            };
            let time = if ending == Ending::Stopped { trial.cutoff } else { Duration::ZERO };
            let (output, files) = Default::default();
            Run { ending, time, output, memory: 0, has_read: true, files, trace: () }
        });
        assert!(matches!(search.failure().unwrap().fault, Fault::Crash));
    }
}

#[test]
fn a_tree_that_is_called_minimal_passes_without_any_one_leaf() {
    let program = |trial: &Trial| run("tree-compares-child-ids", trial);
    for seed in 0..20 {
        let chosen = Draft::Tree(reroot::tree::generate(reroot::tree::Shape::LeafSplit, 40, seed).unwrap());
        let search = searched(start("tree").starting_with(chosen), program);
        let Some(Failure { input: Draft::Tree(tree), is_minimal: true, .. }) = search.failure() else {
            panic!()
        };
        for leaf in 1..=tree.nodes() {
            let mut smaller = tree.clone();
            if smaller.remove_leaf(leaf).is_ok() {
                assert!(
                    searched(start("tree").only(Draft::Tree(smaller)), program).failure().is_none(),
                    "{tree}"
                );
            }
        }
    }
}
