use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use crate::{Outcome, cases, reroot};

/// Built here, since `cargo test --test cli` alone builds no examples.
static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solver/contestant.rs");
    let program = format!("{}/contestant{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition=2024", source, "-o", &program])
            .status()
            .unwrap()
            .success()
    );
    program
});

/// The time-out is far above what a run needs, so that a busy machine cannot fail a test.
fn stress(problem: &str, mistake: &str) -> Outcome {
    reroot(&["stress", problem, "--timeout", "120", "--", &CONTESTANT, mistake], "")
}

#[track_caller]
fn assert_fails_with(outcome: &Outcome, words: &str) {
    assert!(outcome.code == 1 && outcome.stderr.contains(words), "{}", outcome.stderr);
}

#[test]
fn a_right_solver_passes() {
    for problem in ["tree", "vote"] {
        let outcome = stress(problem, problem);
        assert_eq!((outcome.code, outcome.stdout.as_str()), (0, ""), "{}", outcome.stderr);
        assert!(outcome.stderr.contains("No failure in"));
    }
}

#[test]
fn each_known_mistake_is_caught_on_an_input_no_larger_than_its_example() {
    for (problem, path) in cases("mistakes", ".in") {
        let outcome = stress(&problem, Path::new(&path).file_stem().unwrap().to_str().unwrap());
        assert_fails_with(&outcome, "Wrong answer");
        let example = std::fs::read_to_string(format!("tests/cases/{path}")).unwrap();
        assert!(outcome.stdout.lines().count() <= example.lines().count(), "{path}: {}", outcome.stdout);

        let (_, view) = outcome.stderr.split_once("reroot view ").unwrap();
        let [_, input, _, answer] = view.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{view}") };
        assert_eq!(std::fs::read_to_string(input).unwrap(), outcome.stdout);
        assert_eq!(reroot(&["check", &problem, input, answer], "").code, 1);
    }
}

#[test]
fn state_left_over_between_cases_is_caught_with_two_ballots() {
    let outcome = stress("vote", "vote-keeps-the-last-case");
    assert_fails_with(&outcome, "keeps something from an earlier case");
    assert_eq!(outcome.stdout, "1\n1 1\n1\n1 2\n0\n");
}

#[test]
fn a_ranking_packed_into_too_small_a_number_is_caught() {
    assert_fails_with(&stress("vote", "vote-packs-its-key"), "Wrong answer");
}

#[test]
fn a_failure_past_the_exhaustive_sizes_is_shrunk_to_the_size_that_causes_it() {
    let outcome = stress("tree", "tree-short-array");
    assert_fails_with(&outcome, "index out of bounds");
    assert!(outcome.stdout.starts_with("31\n"));
}

#[test]
fn output_that_only_a_forgiving_reader_accepts_is_a_failure() {
    assert_fails_with(&stress("tree", "tree-prints-a-label"), "only digits and spaces");
}

#[test]
fn programs_that_misbehave_are_told_apart() {
    assert_fails_with(&stress("tree", "never-reads"), "(nothing)");
    assert_fails_with(&stress("tree", "floods"), "Too much output");
    let crash = stress("vote", "aborts");
    assert_fails_with(&crash, "last words");
    assert!(!crash.stderr.contains('\u{1B}') && (cfg!(windows) || crash.stderr.contains("SIGABRT")));
}

#[cfg(target_os = "linux")]
mod leaves_nothing_running {
    use std::fs;
    use std::time::Duration;

    use super::*;

    fn eventually(condition: impl Fn() -> bool) {
        assert!((0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            condition()
        }));
    }

    /// Runs a program that hangs with a child of its own, and checks that both end.
    fn check(timeout: &str, meanwhile: impl Fn(u32)) -> std::process::Output {
        let pids = tempfile::NamedTempFile::new().unwrap();
        let path = pids.path().to_str().unwrap();
        let args = ["stress", "tree", "--timeout", timeout, "--", &CONTESTANT, "hangs-with-a-child", path];
        let child = crate::command(&args).spawn().unwrap();
        eventually(|| fs::read_to_string(path).unwrap().ends_with('\n'));
        meanwhile(child.id());
        let output = child.wait_with_output().unwrap();
        for pid in fs::read_to_string(path).unwrap().split_whitespace() {
            eventually(|| {
                fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z"))
            });
        }
        output
    }

    #[test]
    fn after_a_time_out() {
        let output = check("2", |_| {});
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("Time-out")
        );
    }

    #[test]
    fn after_ctrl_c() {
        let interrupt = |pid| {
            assert!(Command::new("sh").args(["-c", &format!("kill -INT {pid}")]).status().unwrap().success())
        };
        let output = check("120", interrupt);
        assert_eq!(output.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&output.stderr).contains("Interrupted after 0 of"));
    }
}
