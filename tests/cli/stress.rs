use std::process::Command;
use std::sync::LazyLock;

use crate::{Outcome, assert_says, reroot};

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

#[test]
fn a_right_solver_passes() {
    for (problem, solver, limits) in
        [("tree", "tree", "1.00 s   512 MB"), ("vote", "vote-with-loose-ends", "6.00 s   256 MB")]
    {
        let outcome = stress(problem, solver);
        assert_eq!((outcome.code, outcome.stdout.as_str()), (0, ""), "{}", outcome.stderr);
        assert!(outcome.stderr.contains("No failure in") && outcome.stderr.contains(limits));
    }
}

#[test]
fn a_wrong_answer_is_saved_with_the_command_that_draws_it() {
    for (problem, mistake) in [("tree", "tree-stops-climbing-on-a-tie"), ("vote", "vote-score-only")] {
        let outcome = stress(problem, mistake);
        assert_says(&outcome, 1, "Wrong answer");
        let (_, view) = outcome.stderr.split_once("reroot view ").unwrap();
        let words: Vec<_> = view.split_whitespace().map(|word| word.trim_matches('"')).collect();
        let [_, input, _, answer] = words[..] else { panic!("{view}") };
        assert_eq!(std::fs::read_to_string(input).unwrap(), outcome.stdout);
        assert_eq!(reroot(&["check", problem, input, answer], "").code, 1);
    }
}

#[test]
fn a_failure_past_the_exhaustive_sizes_is_shrunk_to_the_size_that_causes_it() {
    let outcome = stress("tree", "tree-short-array");
    assert_says(&outcome, 1, "index out of bounds");
    assert!(outcome.stdout.starts_with("31\n") && !outcome.stderr.contains("reroot view"));
}

#[test]
fn output_that_only_a_forgiving_reader_accepts_is_a_failure() {
    for mistake in ["tree-prints-a-label", "tree-prints-leading-zeros", "vote-parts-cases-with-blank-lines"] {
        let outcome = stress(&mistake[..4], mistake);
        assert_says(&outcome, 1, "presentation: ");
        assert!(!outcome.stderr.contains("reroot view"));
    }
}

#[test]
fn programs_that_misbehave_are_told_apart() {
    assert_says(&stress("tree", "never-reads"), 1, "never read its standard input");
    assert_says(&stress("tree", "floods"), 1, "Too much output");
    let crash = stress("vote", "aborts");
    assert_says(&crash, 1, "last words");
    assert!(!crash.stderr.contains('\u{1B}') && (cfg!(windows) || crash.stderr.contains("SIGABRT")));
}

#[test]
fn a_timeout_goes_by_the_clock_although_threads_use_cpu_time_faster() {
    let outcome =
        reroot(&["stress", "tree", "--timeout", "1", "--", &CONTESTANT, "spins-on-four-threads"], "");
    assert_says(&outcome, 1, "It was still running after 1.00 s.\n");
}

#[test]
fn a_launch_that_fails_is_not_a_pass() {
    let outcome = reroot(&["stress", "vote", "--", "./no-such-program"], "");
    assert_says(&outcome, 2, "cannot run");
}

#[cfg(target_os = "linux")]
mod leaves_nothing_running {
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::process::Output;
    use std::time::Duration;

    use super::*;

    fn eventually(condition: impl Fn() -> bool) {
        assert!((0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            condition()
        }));
    }

    /// Runs a program that hangs with a child of its own, and checks that both end.
    fn check(timeout: &str, meanwhile: impl Fn(u32)) -> Output {
        let pids = tempfile::NamedTempFile::new().unwrap();
        let path = pids.path().to_str().unwrap();
        let args = ["stress", "tree", "--timeout", timeout, "--", &CONTESTANT, "hangs-with-a-child", path];
        let child = crate::command(&args).process_group(0).spawn().unwrap();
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

    fn kill(args: String) {
        assert!(Command::new("sh").args(["-c", &format!("kill {args}")]).status().unwrap().success());
    }

    #[test]
    fn after_a_time_out() {
        assert_says(&check("2", |_| {}).into(), 1, "Time-out");
    }

    #[test]
    fn after_ctrl_c() {
        assert_says(&check("120", |pid| kill(format!("-INT {pid}"))).into(), 130, "Interrupted after 0 of");
    }

    #[test]
    fn after_sigkill_of_the_command_or_of_its_group() {
        for sign in ["", "-"] {
            assert_eq!(check("120", |pid| kill(format!("-s KILL -- {sign}{pid}"))).status.code(), None);
        }
    }
}
