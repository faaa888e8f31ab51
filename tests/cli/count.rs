//! `reroot count`.

use crate::{assert_says, reroot};

/// What each proposed command prints, with ` | ` between its lines.
fn proposed_boards(file: &str, stdin: &str) -> Vec<String> {
    let proposal = reroot(&["count", file], stdin);
    assert_says(&proposal, 2, "nothing was counted");
    let commands = proposal.stdout.lines().filter_map(|line| line.strip_prefix("reroot "));
    let run = |command: &str| {
        let words = shlex::split(command).unwrap();
        board(&Vec::from_iter(words.iter().map(String::as_str)), stdin)
    };
    commands.map(run).collect()
}

fn board(args: &[&str], stdin: &str) -> String {
    let outcome = reroot(args, stdin);
    assert_says(&outcome, 0, "counted");
    outcome.stdout.trim().replace('\t', " ").replace('\n', " | ")
}

#[test]
fn the_proposed_commands_give_each_sheets_boards() {
    let sheets: [(&str, &[&str]); 15] = [
        ("count-column.csv", &["Oak 31 | Elm 27 | Ash 14", "Elm 11 | Oak 7 | Ash 6"]),
        ("film-called-nobody.csv", &["Nobody 16 | Arrival 9 | Coco 7"]),
        ("points-in-the-question.csv", &["Price 11 | Speed 8 | Looks 5", "Looks 11 | Speed 8 | Price 5"]),
        ("ranking-with-arrows.csv", &["Oak 14 | Elm 11 | Ash 9"]),
        ("row-per-choice.csv", &["Oak 8 | Elm 5 | Ash 3"]),
        ("spaces-matter.csv", &["Heron 10 | No Table 5 | Notable 5 | Swift 4"]),
        ("three-heading-rows.csv", &["Falcon 8 | Wave 6 | Oak 3 | Star 1"]),
        (
            "three-is-best.csv",
            &["Oak 11 | Star 9 | Falcon 9 | Wave 7", "Falcon 15 | Wave 9 | Star 7 | Oak 5"],
        ),
        ("two-questions.csv", &["Otter 8 | Crane 6 | Yak 4", "Falcon 8 | Wave 6 | Oak 4"]),
        ("two-sheets.ods", &["Falcon 8 | Oak, green 5 | 1917 3", "Otter 6 | Yak 4"]),
        ("two-sheets.xlsx", &["Falcon 8 | Oak, green 5 | 1917 3", "Otter 6 | Yak 4"]),
        ("undervote.csv", &["Elm 12 | Oak 10 | Ash 3"]),
        ("voted-twice.csv", &["Oak 7 | Elm 6 | Ash 5", "Oak 7 | Elm 6 | Ash 5", "Elm 12 | Oak 9 | Ash 9"]),
        ("voters-in-columns.csv", &["Oak 11 | Elm 8 | Ash 4"]),
        ("written-by-r.csv", &["Oak 9 | Elm 5 | Ash 3"]),
    ];
    for (name, boards) in sheets {
        assert_eq!(proposed_boards(&format!("sheets/{name}"), ""), boards, "{name}");
    }
    assert_eq!(proposed_boards("-", "Voter,A,B\nZ,First choice,Second choice\nY,-,1st"), ["B 5 | A 3"]);
}

#[test]
fn names_are_merged_and_dropped_as_told_and_stay_text() {
    let merges = ["--merge", "Kite=Red Kite", "--merge", "The kite=Red Kite"];
    let args = [&["count", "sheets/one-name-three-ways.csv", "--choices", "A,B,C"], &merges[..]].concat();
    assert_eq!(board(&args, ""), "Red Kite 11 | Heron 8 | Swift 5");
    let args = ["count", "-", "--choices", "A:C", "--merge", r"a\=b==1", "--no-vote", "-"];
    assert_eq!(board(&args, "x,y,z\na=b,\"\x1B[2J\ttab\nline\",-"), "=1 3 | [2J tab line 2");
}

#[test]
fn what_stops_a_count_is_named_with_the_flag_that_settles_it() {
    for (args, words) in [
        ("written-by-r.csv --choices B:D", "Row 2 names “NA” twice."),
        ("voted-twice.csv --choices C:E --voter B", "voter2@example.org: Row 3, Row 5, Row 6\nAdd --repeats"),
        ("two-sheets.xlsx --choices B:D", "“Logo”, “Mascot”.\nAdd --worksheet"),
        ("undervote.csv --choices C:Z", "no column “F”"),
        ("undervote.csv --choices C:E --ranks C:E", "cannot be used with"),
    ] {
        let args = format!("count sheets/{args}");
        let outcome = reroot(&Vec::from_iter(args.split(' ')), "");
        assert_says(&outcome, 2, words);
        assert_eq!(outcome.stdout, "");
    }
    assert_says(&reroot(&["count"], "Dear all,\nplease vote.\n"), 2, "No columns of ballots");
    assert_says(&reroot(&["count"], "<html>\n"), 2, "This is HTML");
}

#[test]
fn a_tie_at_the_top_is_told() {
    assert_says(
        &reroot(&["count", "sheets/form-grid.csv", "--ranks", "B:E"], ""),
        0,
        "The first 2 tie on every rule",
    );
    assert_says(&reroot(&["count", "--choices", "A:C"], "x,y,z\nA,B,\n,,B"), 0, "A wins on first votes");
}

#[test]
fn a_large_file_gives_the_same_board_however_it_is_saved() {
    let text = format!("\"1st\",2nd\r\n{}", "Oak,Élan\r\n\"Élan\",\r\n".repeat(150_000));
    let utf16 = Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in [text.clone().into_bytes(), format!("\u{FEFF}{text}").into_bytes(), utf16] {
        std::fs::write(&file, bytes).unwrap();
        let outcome = reroot(&["count", file.path().to_str().unwrap(), "--choices", "A:B"], "");
        assert_eq!(outcome.stdout, "Élan\t750000\nOak\t450000\n");
    }
}
