use std::fs::File;

use crate::{cases, command, reroot};

#[test]
fn solve_prints_the_judges_output_for_the_samples_as_people_save_them() {
    for (problem, path) in cases("as-saved", ".in") {
        let outcome = reroot(&["solve", &problem, &path], "");
        let expected = if problem == "tree" { "2 1 3 4\n" } else { "2\n2 3\n" };
        assert_eq!((outcome.code, outcome.stdout.as_str()), (0, expected), "{path}");
    }
}

#[test]
fn solve_reads_standard_input_and_keeps_notes_out_of_the_answer() {
    for args in [&["solve", "vote"][..], &["solve", "vote", "-"]] {
        let outcome = reroot(args, "1\n2 7 5");
        assert_eq!(outcome.stdout, "7\n");
        assert_eq!(outcome.stderr, "note: A judge ends the input with a closing 0.\n");
    }
}

#[test]
fn a_long_answer_is_one_line() {
    let input = reroot(&["gen", "tree", "--shape", "ordered-path", "--nodes", "32768"], "").stdout;
    let expected: Vec<String> = (1..=32_768).map(|id| id.to_string()).collect();
    assert_eq!(reroot(&["solve", "tree"], &input).stdout, expected.join(" ") + "\n");
}

#[test]
fn a_refusal_shows_a_caret_and_no_partial_answer() {
    for (problem, path) in cases("refused", ".in") {
        let outcome = reroot(&["solve", &problem, &path], "");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (2, ""), "{path}");
        assert!(outcome.stderr.contains(&path) && outcome.stderr.contains('^'), "{}", outcome.stderr);
    }
    let under_wide_digits = reroot(&["solve", "vote"], "1\n1 1\n1\n２ ７ ７\n0\n");
    assert!(
        under_wide_digits.stderr.ends_with(" 4 | ２ ７ ７\n   |       ^\n"),
        "{}",
        under_wide_digits.stderr
    );
}

#[test]
fn check_starts_with_the_verdict_and_exits_with_1_for_a_wrong_answer() {
    for (problem, input) in cases("mistakes", ".in") {
        let check = |ending| reroot(&["check", &problem, &input, &input.replace(".in", ending)], "");
        let (right, wrong) = (check(".ans"), check(".wrong"));
        assert!(right.code == 0 && right.stdout.starts_with("correct"), "{input}");
        assert!(
            wrong.code == 1
                && wrong.stdout.starts_with(if problem == "tree" { "not minimal" } else { "wrong" })
        );
    }
}

#[test]
fn right_numbers_that_a_judge_would_reject_exit_with_1() {
    let input = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/as-saved/tree-one-line.in");
    let answer = reroot(&["solve", "tree", input], "").stdout;
    let checked = reroot(&["check", "tree", input], &answer.replace(' ', ","));
    assert!(checked.code == 1 && checked.stdout.starts_with("presentation: "), "{}", checked.stdout);
}

#[test]
fn bad_usage_exits_with_2() {
    for args in [
        &[][..],
        &["solve", "graph"],
        &["solve", "tree", "no-such-file"],
        &["check", "tree", "-", "-"],
        &["gen", "tree", "--nodes", "10000001"],
        &["gen", "vote", "--shape", "path"],
        &["stress", "tree"],
        &["stress", "tree", "--", "./no-such-program"],
        &["view", "tree", "refused/tree-self-loop.in"],
    ] {
        let outcome = reroot(args, "");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (2, ""), "{args:?}");
        assert!(!outcome.stderr.is_empty());
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    File::set_len(file.as_file(), 1 << 36).unwrap();
    let outcome = reroot(&["solve", "tree", file.path().to_str().unwrap()], "");
    assert!(outcome.code == 2 && outcome.stderr.contains("256 MiB"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = command(&["gen", "tree", "--nodes", "100000"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_judges_tests_are_written_with_their_answers_and_overwrite_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("new tests");
    let write = || reroot(&["gen", "tree", "--judge", folder.to_str().unwrap()], "");
    assert_eq!((write().code, std::fs::read_dir(&folder).unwrap().count()), (0, 40));
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    for test in ["01", "08", "13"] {
        assert_eq!(
            reroot(&["solve", "tree"], &read(&format!("{test}.in"))).stdout,
            read(&format!("{test}.out"))
        );
    }
    assert!(read("09.out").starts_with("1 2 3 ") && read("20.in").starts_with("1000000\n"));
    crate::assert_says(&write(), 2, "01.in is there already");
}
