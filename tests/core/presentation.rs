//! How an answer is written: what is excused, what a judge would reject, and what cannot be told.

use reroot::tree::{self, Tree};
use reroot::vote::{self, Votes};
use reroot::{Note, Report, Verdict};

use crate::{TREE_SAMPLE, VOTE_SAMPLE, case, check_tree, check_vote};

/// What consoles add below a program's output, or after its last number.
pub const CLOSINGS: &[&str] = &[
    "\n--------------------------------\nProcess exited after 0.01 seconds with return value 0\n请按任意键继续. . .",
    "\r\nProcess returned 0 (0x0)   execution time : 0.012 s\r\nPress any key to continue.\r\n",
    "\nC:\\Users\\a\\Project1\\x64\\Debug\\Project1.exe (process 1234) exited with code 0.\nPress any key to close this window . . .",
    "\nD:\\P4006\\x64\\Debug\\a.exe (进程 1234)已退出，代码为 0 (0x0)。\n按任意键关闭此窗口. . .",
    "\nC:\\a\\Debug\\a.exe(프로세스 1234개)이(가) 종료되었습니다(코드: 0개).\n이 창을 닫으려면 아무 키나 누르세요...",
    "\n\nProcess finished with exit code 0\n",
    "\n进程已结束，退出代码为 0",
    "\n종료 코드 0(으)로 완료된 프로세스",
    "请按任意键继续. . .",
    " 계속하려면 아무 키나 누르십시오 . . .",
    "Press any key to continue . . .",
    "Drücken Sie eine beliebige Taste . . .",
    "\u{FFFD}밴\u{FFFD}\u{FFFD}. . .",
    "Process returned 0 (0x0)   execution time : 0.012 s",
    "[Finished in 0.5s]",
    "PS C:\\oj2> ",
    "me@lab3:~/p4006$ ",
    " (base) me@lab3:~/p4006$ ",
    "%",
    "\nn = 4",
    "\ntime: 12 ms",
    "\n0.003",
    "\n4 nodes visited",
];

/// Asserts the verdict `presentation`, and returns what it blames.
fn blamed(report: Report) -> String {
    assert_eq!((report.verdict, &report.notes), (Verdict::Presentation, &vec![]), "{report}");
    report.sentences().pop().unwrap()
}

fn assert_each(table: &[(&str, &str)], said: impl Fn(&str) -> String) {
    for (answer, expected) in table {
        let said = said(answer);
        assert!(said.contains(expected), "{answer:?} gave {said}");
    }
}

#[test]
fn what_saving_or_copying_does_is_correct() {
    for (before, gap, end, after) in [
        ("\u{FEFF}", " ", "\r\n", ""),
        ("", " ", "\r", "\u{1A}"),
        ("", " ", " \t\u{2028}", "\n \n"),
        ("", "\u{A0}", "\u{A0}\n", ""),
        ("\u{200E}", "\u{200B} \u{2060}", "\u{200F}\n", ""),
        ("```\n", " ", "\n", "```"),
        ("\n```text\r\n", " ", "\r\n", "\r\n```\r\n"),
        ("~~~\n", " ", "\n", "~~~\n"),
    ] {
        let saved = |clean: &str| format!("{before}{}{after}", clean.replace(' ', gap).replace('\n', end));
        for report in
            [check_tree(TREE_SAMPLE, &saved("2 1 3 4\n")), check_vote(VOTE_SAMPLE, &saved("2\n2 3\n"))]
        {
            assert_eq!((report.verdict, report.notes), (Verdict::Correct, vec![]), "{:?}", saved("2 3\n"));
        }
    }
}

#[test]
fn the_first_thing_that_a_judge_would_reject_is_named() {
    let trees = [
        (
            &*case("answers/sample-commas.out"),
            "Line 1, column 2: a judge expects only numbers and spaces, not “,”.",
        ),
        (
            &case("answers/sample-list.out"),
            "Line 1, column 1: a judge expects only numbers and spaces, not “[”.",
        ),
        (
            &case("answers/sample-debug-line.out"),
            "Line 1, column 1: a judge expects only numbers and spaces, not “root=4”.",
        ),
        (&case("answers/sample-console-trailer.out"), "Line 2, column 1"),
        (&case("answers/sample-one-a-line.out"), "Line 2 has more ids"),
        ("(2, 1, 3, 4)", "“(”"),
        ("['2', '1', '3', '4']", "“['”"),
        ("\"2 1 3 4\"", "“\"”"),
        ("array([2, 1, 3, 4])", "column 1"),
        ("ans = 2 1 3 4", "“ans =”"),
        ("n = 4\nseq: 2 1 3 4", "“n = 4”"),
        ("deg: 3 1 1 1\n2 1 3 4", "“deg: 3 1 1 1”"),
        ("The smallest inorder is 2 1 3 4.", "“The smallest inorder is”"),
        ("答案是2 1 3 4", "“答案是”"),
        ("2 1 3 4 done", "Line 1, column 9"),
        ("2 1 3 4请按任意键继续. . .", "Line 1, column 8"),
        ("2\t1 3 4", "Line 1, column 2: a judge expects one plain space"),
        ("2 1  3,4", "Line 1, column 5: a judge expects one plain space"),
        ("2\u{3000}1 3 4", "Line 1, column 2: a judge expects one plain space"),
        ("\u{FEFF} 2 1 3 4", "Line 1, column 1: a judge expects one plain space"),
        ("\n\n2 1 3 4", "Line 1 is blank"),
        ("2 01 3 4", "Line 1, column 3: a judge expects “01” to be written as 1."),
        ("2 1 ۳ 4", "Line 1, column 5: a judge expects “۳” to be written as 3."),
        ("```\n2, 1, 3, 4\n```", "Line 2, column 2"),
    ];
    assert_each(&trees, |answer| blamed(check_tree(TREE_SAMPLE, answer)));
    let votes = [
        ("Case #1: 2\nCase #2: 2 3", "“Case #1:”"),
        ("n = 4\nCase 1: 2\nn = 2\nCase 2: 2 3", "“n = 4”"),
        ("Case 1:\n2\nCase 2:\n2 3", "“Case 1:”"),
        ("第1组：2\n第2组：2 3", "“第1组：”"),
        ("Winner: 2\nWinners: 2 3", "“Winner:”"),
        ("[[2], [2, 3]]", "“[[”"),
        ("2\n\n2 3", "Line 2 is blank"),
        ("2\nn = 2\n2 3", "Line 2, column 1"),
        ("2 2 3", "Line 1, column 3: a judge expects the next case on a new line."),
    ];
    assert_each(&votes, |answer| blamed(check_vote(VOTE_SAMPLE, answer)));
}

#[test]
fn a_console_is_seen_past_whether_the_numbers_are_right_or_wrong() {
    for closing in CLOSINGS {
        assert_eq!(
            check_tree(TREE_SAMPLE, &format!("2 1 3 4{closing}")).verdict,
            Verdict::Presentation,
            "{closing}"
        );
        assert_eq!(
            check_vote(VOTE_SAMPLE, &format!("2\n2 3{closing}")).verdict,
            Verdict::Presentation,
            "{closing}"
        );
        let wrong = check_tree(TREE_SAMPLE, &format!("2 3 1 4{closing}"));
        assert_eq!(wrong.explanation, check_tree(TREE_SAMPLE, "2 3 1 4").explanation, "{closing}");
        assert!(matches!(wrong.notes[..], [Note::FormatIssue(_), Note::PassedOver]), "{closing}");
    }
}

#[test]
fn numbers_in_doubt_are_never_called_right() {
    let two = "malformed: It is not clear which numbers are the answer: those on line 1, or those on line 2.";
    let trees = [
        ("2 3 1 4\n2 1 3 4", two),
        ("4\n2 1 3 4", two),
        (&format!("{TREE_SAMPLE}2 1 3 4"), "those on line 1, or those on line 6"),
        ("4\nans = 2 1 3 4", two),
        ("ans = 2 3 1 4\n2 1 3 4", two),
        ("before: 1 2 3 4\nafter: 2 1 3 4", two),
        ("Output: 2 3 1 4\nAnswer: 2 1 3 4", two),
        ("2 3 1 4\nexpected: 2 1 3 4", "not minimal"),
        ("n = 2\n1 3 4", "Line 1 has digits, but was passed over"),
        ("ans: 2 1\n3 4", "Line 1 has digits, but was passed over"),
        ("2 1 3\n4 nodes visited", "Line 2 has digits, but was passed over"),
        ("n = 4, ans = 2 1 3 4", "malformed: Line 1, column 8"),
        ("2 1 3\nans = 4", "Line 2 has digits, but was passed over"),
        ("yours 2 3 1 4 best: 2 1 3 4", "malformed"),
        ("-2 1 3 4", "malformed: Line 1, column 1"),
        ("ans = -2 1 3 4", "malformed: Line 1, column 7"),
        ("2 1 3 4\n-1", "malformed: Line 2, column 1"),
        ("2 l 3 4, time=x", "malformed: Line 1, column 3"),
        ("2.1 3 4", "malformed: Line 1, column 1"),
        ("Process exited after 0.5 seconds with return value 3221225477", "malformed: Line 1, column 1"),
    ];
    assert_each(&trees, |answer| check_tree(TREE_SAMPLE, answer).to_string());
    let votes = [
        ("n = 2\n2 3", "malformed"),
        ("[[2, 2], [3]]", "malformed"),
        ("2\n2\n3", "malformed"),
        ("2 2", "malformed"),
        ("2 2 1", "wrong: Case 2 should be 2 3, but your answer has 2 1."),
        ("Case 1: 2\nCase 2: 2 (3 points)", "malformed"),
        ("Case 1: 5\n2\nCase 2: 2 3\n2 3", two),
        ("Case 1: 5, n = 2\nCase 2: 2 3", "malformed"),
        ("Case 1 2\nCase 2 2 3", "malformed: Line 1, column 1"),
        ("#1 2\n#2 2 3", "malformed: Line 1, column 1"),
        ("Winner 2\nWinners 2 3", "malformed: Line 2, column 1"),
        ("Case 1: 2\nCase 2: 3", "wrong: Case 2 should be 2 3, but your answer has 3."),
    ];
    assert_each(&votes, |answer| check_vote(VOTE_SAMPLE, answer).to_string());
    for answer in [
        "Winner: 5 Winner: 1",
        "Sample Output 1",
        "Case 1",
        "Exit code: 1",
        "Process finished with exit code 1",
        "0.1",
        "n = 5\n#1 1",
        "n = 1\nbest: 1 2",
        "n = 5\nThe winner is 1",
    ] {
        assert_eq!(check_vote("1\n1 1\n0\n", answer).verdict, Verdict::Malformed, "{answer}");
    }
}

#[test]
fn a_program_gets_none_of_the_excuses_of_a_copy() {
    let (tree, votes) = (Tree::parse(TREE_SAMPLE).unwrap(), Votes::parse(VOTE_SAMPLE).unwrap());
    let utf16: Vec<u8> = "\u{FEFF}2 1 3 4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (output, expected) in [
        ("\u{FEFF}2 1 3 4\n".as_bytes(), "Line 1, column 1: a judge rejects the invisible character U+FEFF."),
        (&utf16, "U+FEFF"),
        (&utf16[2..], "Line 1, column 2: a judge rejects the invisible character U+0000."),
        ("2\u{A0}1 3 4".as_bytes(), "U+00A0"),
        (b"```\n2 1 3 4\n```\n", "“```”"),
        (b"2 1 3 4\n\0", "Line 2, column 1"),
        (b"2 1 3 4\r\r\n", "U+000D"),
        (b"2 1 3 4\t\n", "Line 1, column 8"),
        (b"2 1 3 4\xFF", "“\u{FFFD}”"),
    ] {
        let said = blamed(tree::check_output(&tree::solve(&tree), output).report);
        assert!(said.contains(expected), "{output:?} gave {said}");
    }
    assert!(blamed(vote::check_output(&votes, b"2\r2 3\r").report).contains("U+000D"));
    assert_eq!(vote::check_output(&votes, b"2  \r\n2 3 \n \r\n\n").report.verdict, Verdict::Correct);
}
