//! What each part of a reading does.

use reroot::finding::SheetError;
use reroot::sheet::{Column, Layout, Reading, Repeats, Scale, Totals, parse_columns};

use super::{CHOICES, board, reading, scores, sheet};

fn choices() -> Reading {
    reading(Layout::Choices, "A:C")
}

fn ranks(columns: &str) -> Reading {
    Reading { scale: Some(Scale::Ranks), ..reading(Layout::Candidates, columns) }
}

fn with_values(values: &[(&str, Option<&str>)]) -> Reading {
    let values = values.iter().map(|&(value, into)| (value.into(), into.map(String::from))).collect();
    Reading { values, ..choices() }
}

#[test]
fn only_case_form_and_runs_of_spaces_are_folded_and_the_commonest_spelling_shows() {
    let spellings = [
        "cafe\u{301} one",
        "Café One",
        " CAFÉ  ONE ",
        "Ｃａｆé\u{A0}One",
        "Café One",
        "\u{200F}Café One\u{200B}",
    ];
    assert_eq!(board(&format!("{CHOICES} / {}", spellings.join(" / ")), &choices()), "Café One 18");
    assert_eq!(board(&format!("{CHOICES} / Straße / STRASSE"), &choices()), "Straße 6");
    let apart = format!("{CHOICES} / CaféOne,Café One,Cafe One / 7,07,۷");
    assert_eq!(sheet(&apart).count(&choices()).unwrap().outcome.standings.len(), 6);
}

#[test]
fn candidates_are_numbered_as_links_hold_them() {
    let names = "0,۲,9,10,13,1 2,1a,1 b,ab,A c,Émile,Zoe,شاهين,شاهیو,لا,ئا,کا,كب,徽标,🌳,\u{FA0E}";
    let names = Vec::from_iter(names.split(','));
    let shuffled = Vec::from_iter(names.iter().rev().copied());
    let count = sheet(&format!("{CHOICES} / {}", shuffled.join(" / "))).count(&choices()).unwrap();
    assert_eq!(Vec::from_iter((1..=names.len() as u32).map(|id| count.name(id))), names);
}

#[test]
fn a_value_is_no_vote_or_another_as_the_last_word_on_it_says() {
    let text = format!("{CHOICES} / Kite,Heron,NA / Red Kite,na,Heron / The kite,,");
    let board = |values: &[_]| board(&text, &with_values(values));
    let (no_vote, kite) = (("NA", None), ("kite", Some("Red Kite")));
    assert_eq!(board(&[no_vote, kite, ("The kite", Some("Kite"))]), "Red Kite 9 | Heron 3");
    assert_eq!(board(&[no_vote, kite, ("Red Kite", Some("KITE"))]), "KITE 6 | The kite 3 | Heron 3");
    assert_eq!(
        board(&[no_vote, kite, ("Red Kite", Some("Milvus")), ("The kite", Some("NA"))]),
        "Milvus 6 | Heron 3"
    );
    assert_eq!(board(&[no_vote, ("na", Some("na"))]), "Kite 3 | Red Kite 3 | The kite 3 | Heron 3 | na 3");
    assert_eq!(board(&[("Heron", Some("Kite"))]), "SpoiltBallots { count: 1 }");
}

#[test]
fn a_skipped_choice_moves_nothing_up_and_places_past_third_score_nothing() {
    assert_eq!(board(&format!("{CHOICES} / ,A,B / C,,B"), &choices()), "C 3 | A 2 | B 2");
    assert_eq!(board("1st,3rd / A,B", &reading(Layout::Choices, "A,,B")), "A 3 | B 1");
    assert_eq!(board("A,B,C,D,E / 1,2,3,4,5 / 5,1,2,3,0", &ranks("A:E")), "B 5 | A 3 | C 3 | D 1 | E 0");
    let places = vec![("gold".into(), 1), ("2".into(), 0)];
    assert_eq!(board("A,B,C / Gold,2,3rd", &Reading { places, ..ranks("A:C") }), "A 3 | C 1 | B 0");
}

#[test]
fn a_ballot_that_cannot_be_counted_is_named_by_its_row_and_its_line() {
    let spoilt = |text: &str, reading: &Reading| {
        let count = sheet(text).count(&Reading { set_aside_spoilt: true, ..reading.clone() }).unwrap();
        assert_eq!(
            sheet(text).count(reading).err(),
            Some(SheetError::SpoiltBallots { count: count.totals.spoilt })
        );
        Vec::from_iter(count.spoilt.iter().map(|row| format!("{} {} {}", row.row, row.line, row.why)))
    };
    let text = format!(
        "Title /  / Note,{CHOICES} / \"two / lines\",A,B,C / ,A,a, /  / ,Oak, green,A,B / Note,{CHOICES}"
    );
    for line_end in ["\n", "\r\n", "\r"] {
        let rows = spoilt(&text.replace(" / ", line_end), &reading(Layout::Choices, "B:D"));
        let starts = ["5 6 names “A” twice", "7 8 has more cells", "8 9 repeats the headings"];
        assert!(
            rows.len() == 3 && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)),
            "{rows:?}"
        );
    }
    let ranking = Reading { split_at: Some(">".into()), ..reading(Layout::Ranking, "A") };
    for again in ["Ranking", "\u{FEFF}Ranking", "\u{FEFF}\"Ranking\""] {
        let rows = spoilt(&format!("Ranking / A>B / {again} / B>A"), &ranking);
        assert!(rows.len() == 1 && rows[0].starts_with("3 3 repeats the headings"), "{rows:?}");
    }
    assert_eq!(
        spoilt(
            "A,B,n / 1,2,1 / 1,1,1 / 1,yes,1 / 1,11,1 / 2,1,1.5",
            &Reading { weight: Some(Column(2)), ..ranks("A:B") }
        ),
        [
            "3 3 gives “A” and “B” the same place.",
            "4 4 gives “yes” to “B”, which is not a place.",
            "5 5 gives “11” to “B”, which is not a place.",
            "6 6 has a weight that is not a whole number.",
        ]
    );
    let rows = Reading { scale: Some(Scale::Ranks), ..reading(Layout::Rows, "A:C") };
    assert_eq!(spoilt("b,p,n / ,2,B / x,1,A", &rows), ["2 2 does not say which ballot it belongs to."]);
}

#[test]
fn the_totals_add_up_to_the_rows() {
    let text = "1st,2nd,3rd,Who / A,B,,x / B,,,X / ,,,y / A,A,,z / Test,,,w / C,,, / C,,, /  / Total,,,";
    let said = Reading {
        voter: Some(Column(3)),
        repeats: Some(Repeats::Last),
        set_aside: vec![6],
        set_aside_spoilt: true,
        last_row: Some(8),
        ..choices()
    };
    let count = sheet(text).count(&said).unwrap();
    let totals = Totals {
        rows: 8,
        counted: 3,
        blank: 1,
        set_aside: 2,
        spoilt: 1,
        repeats: 1,
        repeat_voters: 1,
        weight: 3,
    };
    assert_eq!((scores(&count).as_str(), count.totals), ("C 6 | B 3", totals));
    assert_eq!((count.repeat_voters[0].voter.as_str(), &count.repeat_voters[0].rows[..]), ("x", &[2, 3][..]));
    assert_eq!(board(text, &Reading { repeats: None, ..said }), "VotedTwice { voters: 1 }");
}

#[test]
fn a_first_row_that_may_be_a_ballot_is_not_taken_for_headings() {
    for text in ["A,B,C / B,A,C", "A,, / C,B,D / B,A,E"] {
        assert_eq!(board(text, &choices()), "HeadingsOrBallot { row: 1 }");
    }
    assert_eq!(board("A,B,C / B,A,C", &Reading { heading_row: Some(0), ..choices() }), "A 5 | B 5 | C 2");
    assert_eq!(board("Club vote /  / Gold,Silver,Bronze / A,B,C", &choices()), "A 3 | B 2 | C 1");
}

#[test]
fn what_is_no_table_or_is_past_a_limit_is_refused_by_its_cause() {
    let weighted = Reading { weight: Some(Column(3)), ..choices() };
    let names = String::from_iter((0..333_334).map(|row| format!("\na{row},b{row},c{row}")));
    for (text, reading, cause) in [
        (" / ,,", choices(), "NoCells"),
        ("\u{FFFD}PNG\0", choices(), "NotText"),
        ("<!DOCTYPE html> / <td>a,b,c", choices(), "OtherFormat { format: \"HTML\" }"),
        ("[ / { \"a\": 1, \"b\": 2 }]", choices(), "OtherFormat { format: \"JSON\" }"),
        ("PK\u{3}\u{4}\0", choices(), "WorkbookAsText"),
        ("x,y,z / Caf\u{FFFD},B,C", choices(), "NotUtf8"),
        ("x,y,z / A,B,C / \"A,B,C / A,B,C", choices(), "UnclosedQuote { line: 3 }"),
        ("x,y / A,B", choices(), "NoSuchColumn { column: \"C\" }"),
        ("x,y / A,B", reading(Layout::Choices, "A,A"), "ColumnUsedTwice { column: \"A\" }"),
        ("x,y / 1,2", reading(Layout::Candidates, "A:B"), "NoScale"),
        ("x,y,z / A,B,C", Reading::default(), "NoLayout"),
        ("x / A", reading(Layout::Ranking, "A"), "NoLayout"),
        (&",x".repeat(100_000), Reading { transposed: true, ..choices() }, "TooManyColumns { limit: 1000 }"),
        ("x,y,z,n / ,,,x", choices(), "NoBallots"),
        (&",x".repeat(1000), choices(), "TooManyColumns { limit: 1000 }"),
        (
            &"x\n".repeat(10_000_002),
            Reading { heading_row: Some(0), ..reading(Layout::Choices, "A") },
            "TooManyRows { limit: 10000000 }",
        ),
        (&format!("{CHOICES}{names}"), choices(), "TooManyValues { limit: 1000000 }"),
        ("x,y,z,n / A,,,999999999 / B,,,2", weighted.clone(), "TooMuchWeight { limit: 1000000000 }"),
        ("x,y,z,n / A,B,,999999999 / B,,,1", weighted, "A 2999999997 | B 2000000001"),
    ] {
        assert_eq!(board(text, &reading), cause);
    }
}

#[test]
fn columns_are_letters_or_numbers() {
    let letters =
        |list| Vec::from_iter(parse_columns(list).unwrap().iter().flatten().map(Column::to_string)).join(" ");
    assert_eq!([letters("y:AB"), letters("C:A"), letters("2, 703")], ["Y Z AA AB", "C B A", "B AAA"]);
    assert!(["0", "A1", "ZZZ", "A:", "é"].iter().all(|list| parse_columns(list).is_err()));
}

#[test]
fn a_sheet_that_is_read_in_pieces_keeps_its_rows_names_and_voters() {
    let row = |row: u32| {
        format!("v{},N{},N{},\"a\r\n{}\"\r\n\r\n", row % 29_999, row / 10_000, row % 2, "b,".repeat(50))
    };
    let text = format!("Who,x,y,Note\r\n{}last,Z,Z,", String::from_iter((0..30_000).map(row)));
    let said = Reading {
        voter: Some(Column(0)),
        repeats: Some(Repeats::First),
        set_aside_spoilt: true,
        ..reading(Layout::Choices, "B:C")
    };
    let count = sheet(&text).count(&said).unwrap();
    // Half of the ballots for N0 and N1 name it twice, and the last for N2 is a repeat.
    assert_eq!(scores(&count), "N0 35000 | N1 34998 | N2 29997");
    assert_eq!((count.totals.spoilt, &count.repeat_voters[0].rows[..]), (10_001, &[2, 60_000][..]));
}

#[test]
fn what_parts_the_names_of_a_ranking_is_not_taken_to_part_the_cells() {
    for (text, column, mark) in [
        ("Z,A;B;C / Y,B;A;C", "B", ";"),
        ("A;B;C / B;A;C", "A", ";"),
        ("A,B,C / B,A,C", "A", ","),
        ("Z,\"A,B,C\" / Y,\"B,A,C\"", "B", ","),
    ] {
        let said =
            Reading { heading_row: Some(0), split_at: Some(mark.into()), ..reading(Layout::Ranking, column) };
        assert_eq!(board(text, &said), "A 5 | B 5 | C 2", "{text}");
    }
    for (text, column) in [("Ranking,Name / A,Z / A,Y", "A"), ("Name,Ranking / Z,A / Y,A", "B")] {
        let said = Reading { split_at: Some(",".into()), ..reading(Layout::Ranking, column) };
        assert_eq!(board(text, &said), "A 6", "{text}");
    }
}

#[test]
fn an_award_and_a_ballot_may_be_named_only_in_their_first_row() {
    let (only, scale) = (Some(("A".parse().unwrap(), "Film".into())), Some(Scale::Ranks));
    let text = "Award,Voter,Rank,Name / Film,Z,1,A / ,,2,B / ,Y,1,A / Song,Z,1,X / ,,2,A";
    assert_eq!(board(text, &Reading { only, scale, ..reading(Layout::Rows, "B:D") }), "A 6 | B 2");
}

#[test]
fn the_rows_of_another_vote_are_in_the_totals() {
    let only = Some(("A".parse().unwrap(), "FILM".into()));
    let text = "Award,1st,2nd / Film,A,B / Song,X,Y / film ,A, / Flim,B,";
    let count = sheet(text).count(&Reading { only, ..reading(Layout::Choices, "B:C") }).unwrap();
    assert_eq!((scores(&count), count.totals.set_aside, count.totals.rows), ("A 6 | B 2".into(), 2, 4));
}

#[test]
fn headings_are_the_same_whether_or_not_the_first_row_is_said() {
    let mut sheet = sheet("Title / 1st,2nd / A,B");
    let said = Reading { heading_row: Some(2), ..reading(Layout::Choices, "A:B") };
    assert_eq!(sheet.headings(&said), ["2 1st\t2nd"]);
}

#[test]
fn rows_between_the_headings_and_the_first_ballot_are_set_aside() {
    let text = "Title / 1st,2nd / \"{\"\"id\"\":1}\", / Test,Test /  / X,Y / A,B";
    let said = Reading { heading_row: Some(2), first_row: Some(7), ..reading(Layout::Choices, "A:B") };
    let Totals { rows, counted, set_aside, .. } = sheet(text).count(&said).unwrap().totals;
    assert_eq!((rows, counted, set_aside), (3, 1, 2));
}

#[test]
fn a_name_in_a_programs_list_keeps_its_commas_and_apostrophes() {
    let (separator, split_at) = (Some('\t'), Some(",".into()));
    let said = Reading { separator, split_at, heading_row: Some(0), ..reading(Layout::Ranking, "A") };
    assert_eq!(board(r#"['Oak, red', "Rockin'",'"Elm"' ]"#, &said), r#"Oak, red 3 | Rockin' 2 | "Elm" 1"#);
}

#[test]
fn a_ranking_may_be_empty_skip_a_place_or_name_a_number() {
    for (text, split_at, expected) in [
        ("['A', None, 'B'] / [] / []", ",", "A 3 | None 2 | B 1"),
        ("1.Elm 2.1917 3.Up", "1.", "Elm 3 | 1917 2 | Up 1"),
        ("1. Elm 3. Ash / 2. Elm", "1.", "Elm 5 | Ash 1"),
        ("1. Oak, 2. Elm, 3. Ash / 1. Elm, 2. Oak / 1. Elm, 2. Ash", "1.", "Elm 8 | Oak 5 | Ash 3"),
        ("1) Oak 2) Elm 3) Dune (part 5) / 1) Dune (part 5) 2) Oak", "1)", "Oak 5 | Dune (part 5) 4 | Elm 2"),
        ("3. Ash / 1. Oak 4. Elm / 1. Oak 2.", "1.", "Oak 6 | Ash 1 | Elm 0"),
        ("1. Web 2.0 / 1. Up 1. Down", "1.", "Up 1. Down 3 | Web 2.0 3"),
        ("1 Oak 2 Elm 3 Babylon 5", "1", "Oak 3 | Elm 2 | Babylon 5 1"),
        ("1.Web 2.0 2.Elm 3.Ash", "1.", "Web 2.0 3 | Elm 2 | Ash 1"),
        ("1. Oak 2. Elm,3. Oct / 1. Oak,2. Oct", "1.", "Oak 6 | Elm 2"),
        ("Oak ; Elm / Elm ; Oak / Oak ; Ash", " ; ", "Oak 8 | Elm 5 | Ash 2"),
        ("Oak;;Elm / Oak;;Ash;;Elm", ";;", "Oak 6 | Elm 3 | Ash 2"),
        ("['Oak' 'Red elm' 'Ash']", " ", "Oak 3 | Red elm 2 | Ash 1"),
        ("[1917, 300] / ['Up', 300]", ",", "300 4 | 1917 3 | Up 3"),
        ("[REC] > Don't Look > Oak [UK] / [REC]", ">", "[REC] 6 | Don't Look 2 | Oak [UK] 1"),
        ("Oak,Elm / Elm,Oak / Oak,Elm", ",", "Oak 8 | Elm 7"),
    ] {
        let said =
            Reading { first_row: Some(1), split_at: Some(split_at.into()), ..reading(Layout::Ranking, "A") };
        assert_eq!(board(text, &said), expected, "{text}");
    }
}

#[test]
fn headings_that_come_again_are_no_ballot_and_a_ballot_of_words_is_no_headings() {
    let spoilt = "SpoiltBallots { count: 1 }";
    let headed = Reading { heading_row: Some(1), ..choices() };
    assert_eq!(board(r#"Best "film",2nd,3rd / A,B,C / Best "film",2nd,3rd"#, &headed), spoilt);
    for again in ["\u{FEFF}1st,2nd,3rd", "\u{FEFF}\"1st\",\"2nd\",\"3rd\""] {
        assert_eq!(
            board(
                &format!("1st,2nd,3rd,, / A,B,C,, / {again} / B,A,C,,"),
                &Reading { heading_row: Some(1), ..choices() }
            ),
            spoilt
        );
    }
    assert_eq!(board("Oak,Elm,Ash / NA,NA,NA / 1,2,3", &ranks("A:C")), spoilt);
    let said = Reading { first_row: Some(4), ..choices() };
    let count = sheet("a,b, / X,Y,Z / Y,X,Z / Z,Y,X / X,Z,Y").count(&said).unwrap();
    assert_eq!((count.totals.set_aside, count.totals.rows), (2, 4));
}

#[test]
fn a_merged_cell_reaches_past_skipped_rows_and_empty_choices() {
    let rows = Reading { scale: Some(Scale::Ranks), ..reading(Layout::Rows, "B:D") };
    let text = "Award,Voter,Rank,Name / Film,Z,1,A / ,Y,1,B / ,,2, / ,,3,C";
    let said = Reading { only: Some((Column(0), "Film".into())), first_row: Some(3), ..rows };
    assert_eq!(board(text, &said), "B 3 | C 1");
}

#[test]
fn each_cell_is_read_as_its_owner_meant_it() {
    let rows = Reading { scale: Some(Scale::Ranks), ..reading(Layout::Rows, "A:C") };
    for (text, reading, expected) in [
        (
            "x,y,z / Logo no. 1 by Alice,Logo no. 2 by Alice,",
            choices(),
            "Logo no. 1 by Alice 3 | Logo no. 2 by Alice 2",
        ),
        ("x,y,z / A,B,C / \u{FFFD},B,C", Reading { set_aside: vec![3], ..choices() }, "A 3 | B 2 | C 1"),
        ("x\ty\tz / \"A\" 1\tB\t\"C\" 2", choices(), "\"A\" 1 3 | B 2 | \"C\" 2 1"),
        ("x\ty\tz / \"A\tB\"\tC", choices(), "\"A 3 | B\" 2 | C 1"),
        ("Ballot,Rank,Name / x,1,A / y,1,B / x,2,B / y,2,B", rows, "SpoiltBallots { count: 1 }"),
        ("x,y,z,n / A,,,1 / B,,,0", Reading { weight: Some(Column(3)), ..choices() }, "A 3"),
        ("A,B / 3,0", Reading { scale: Some(Scale::Points), ..ranks("A:B") }, "A 3 | B 0"),
        ("x,y,z / A,B,C / A,B,z / Oak, green,A,", choices(), "SpoiltBallots { count: 1 }"),
        ("X,,Y / 1,2,3", Reading { heading_row: Some(1), ..ranks("A:C") }, "X 3 | B 2 | Y 1"),
        (r#"Qa,Qb / A,B / {"id":0},{"id":0} / 1,2"#, ranks("A:B"), "A 3 | B 2"),
        ("A,B / 1,2 / 1,-2 / 1,2 or 3 / 1,I have 2 doubts", ranks("A:B"), "SpoiltBallots { count: 3 }"),
    ] {
        assert_eq!(board(text, &reading), expected, "{text}");
    }
}

#[test]
fn a_count_does_not_depend_on_the_readings_before_it() {
    let text = "Ranking;Note / A>B/C;D,E / C/B>A;D,E";
    let mut used = sheet(text);
    for (separator, split_at) in [(None, ">"), (None, "/"), (Some(','), "/"), (None, "/"), (Some(';'), ">")] {
        let said = Reading { separator, split_at: Some(split_at.into()), ..reading(Layout::Ranking, "A") };
        let [again, fresh] =
            [&mut used, &mut sheet(text)].map(|sheet| sheet.count(&said).map(|count| scores(&count)));
        assert_eq!(again, fresh);
    }
}

#[test]
fn no_voter_first_row_or_quoted_cell_is_lost_where_a_long_sheet_is_cut_into_pieces() {
    let rows = format!("A,,{}\n", "x".repeat(999)).repeat(2200);
    let said = Reading { voter: Some(Column(1)), ..reading(Layout::Choices, "A") };
    for (first, last) in [("Ann", "ann"), ("ann", "Ann")] {
        let text = format!("1st,Who,Note\nA,{first},\n{rows}A,{last},");
        assert_eq!(board(&text, &said), "VotedTwice { voters: 1 }");
    }
    let from = |row| Reading { heading_row: Some(0), first_row: Some(row), ..said.clone() };
    assert_eq!(board(&rows, &from(2191)), "A 30");
    assert_eq!(board(&rows.replace(",x", ",\"x").replace('\n', "\nB\"\n"), &from(2)), "A 6597");
}

#[test]
fn an_example_is_weighted_and_a_link_holds_only_the_merges_of_counted_ballots() {
    let merges = with_values(&[("Kite", Some("Red Kite")), ("Ann", Some("Heron"))]);
    let said = Reading { weight: Some(Column(3)), set_aside: vec![3], ..merges };
    let count = sheet("x,y,z,n / Kite,Heron,,5 / Ann,,,1").count(&said).unwrap();
    assert_eq!(count.examples[0].gives, [("Red Kite".into(), 15), ("Heron".into(), 10)]);
    assert_eq!(count.shared().merges, [("Kite".into(), "Red Kite".into())]);
}
