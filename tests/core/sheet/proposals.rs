//! What is proposed for a sheet, and what is left for its owner to say.

use reroot::sheet::{Form, Reading, Sheet};

use super::{CHOICES, proposal, scores, sheet};
use crate::case;

/// The board. Where a question is open: its topic, and in brackets what each answer leads to.
fn outcomes(sheet: &mut Sheet, form: Form) -> String {
    match (form.questions.iter().find(|question| question.is_open), &form.error) {
        (Some(question), _) => {
            assert!(question.answers.iter().all(|answer| answer.reading != form.reading));
            let answered = question.answers.iter().map(|answer| {
                let form = sheet.form(&answer.reading);
                format!(" ({})", outcomes(sheet, form))
            });
            format!("{:?}?{}", question.topic, String::from_iter(answered))
        }
        (None, Some(error)) => format!("{error:?}"),
        (None, None) => scores(&sheet.count(&form.reading).unwrap()),
    }
}

fn proposed(text: &str) -> String {
    let mut sheet = sheet(&text.replace("CHOICES", CHOICES));
    let form = proposal(&mut sheet);
    outcomes(&mut sheet, form)
}

/// Each sheet's outcomes must start as expected.
#[track_caller]
fn assert_proposed<'a>(sheets: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let is_as_expected = |found: &str, expected: &str| {
        found == expected || expected.ends_with(['?', ')']) && found.starts_with(expected)
    };
    let results = sheets.into_iter().map(|(text, expected)| (text, expected, proposed(text)));
    let wrong = results.filter(|(_, expected, found)| !is_as_expected(found, expected));
    let wrong = String::from_iter(
        wrong.map(|(text, expected, found)| format!("\n{text}\n  gave {found}\n  and not {expected}")),
    );
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn each_kind_of_sheet_gives_its_board_or_its_question() {
    let files = [
        ("count-column", "Weight? (Oak 31 | Elm 27 | Ash 14) (Elm 11 | Oak 7 | Ash 6)"),
        ("film-called-nobody", "Nobody 16 | Arrival 9 | Coco 7"),
        ("form-choices", "Falcon 9 | Wave 6 | Oak, green 5"),
        ("form-grid", "Falcon 6 | Wave 6 | Oak 5 | Star 0"),
        ("numbers-like-judge-input", "2 6 | 1 4 | 3 4"),
        ("one-name-three-ways", "Heron 8 | Red Kite 6 | Swift 5 | Kite 3 | The kite 2"),
        ("points-in-the-question", "Scale? (Price 11 | Speed 8 | Looks 5) (Looks 11 | Speed 8 | Price 5)"),
        ("ranking-with-arrows", "Oak 14 | Elm 11 | Ash 9"),
        ("ranks-or-points", "Scale? (Wave 8 | Oak 6 | Falcon 4) (Falcon 8 | Oak 6 | Wave 4)"),
        ("row-per-choice", "Oak 8 | Elm 5 | Ash 3"),
        ("spaces-matter", "Heron 10 | No Table 5 | Notable 5 | Swift 4"),
        ("three-heading-rows", "Falcon 8 | Wave 6 | Oak 3 | Star 1"),
        (
            "three-is-best",
            "Scale? (Oak 11 | Star 9 | Falcon 9 | Wave 7) (Falcon 15 | Wave 9 | Star 7 | Oak 5)",
        ),
        ("two-questions", "Vote? (Otter 8 | Crane 6 | Yak 4) (Falcon 8 | Wave 6 | Oak 4)"),
        ("undervote", "Elm 12 | Oak 10 | Ash 3"),
        ("voted-twice", "Repeats? (Oak 7 | Elm 6 | Ash 5) (Oak 7 | Elm 6 | Ash 5) (Elm 12 | Oak 9 | Ash 9)"),
        ("voters-in-columns", "Oak 11 | Elm 8 | Ash 4"),
        ("written-by-r", "Oak 9 | Elm 5 | Ash 3"),
    ]
    .map(|(name, expected)| (case(&format!("sheets/{name}.csv")), expected));
    assert_proposed(files.iter().map(|(text, expected)| (text.as_str(), *expected)));
}

#[test]
fn a_clean_sheet_needs_no_answer() {
    let sheets = [
        "1st,2nd,3rd / A,B,C",
        "3rd pick,2nd pick,1st pick / C,B,A",
        "1 vote,2 votes,3 votes / C,B,A",
        "choice_1,choice_2,choice_3 / A,B,C",
        "First name,1. Your first choice (3 points),Why your first choice?,2. Second choice,3. Third choice,Fourth choice / Z,A,Y,B,C,X",
        "Your top 3 [First choice],Your top 3 [Second choice],Your top 3 [Third choice] / A,B,C",
        "姓名,第一选择,第二选择,第三选择 / Z,A,B,C",
        "이름,1순위,2순위,3순위 / Z,A,B,C",
        "نام,انتخاب اول,انتخاب دوم,انتخاب سوم / Z,A,B,C",
        "sep=; / Date:;1 March / 1st;2nd;3rd / A;B;C",
        "```csv / CHOICES / A,B,C / -,-, / ```",
        "\u{FEFF}\"1st\",\"2nd\",\"3rd\"\r\"A\", \"B\" , \"C\"",
        "Voter,C,B,A,Comments / 1,Third choice,Second choice,First choice,",
        "Time,Rank (1st = best) [A],Rank (1st = best) [B],Rank (1st = best) [C] / 9:00,1st,2nd,3rd",
        "请选出第一名到第三名 [A],请选出第一名到第三名 [B],请选出第一名到第三名 [C] / 第一名,第二名,第三名",
        "第一届大赛：第一选择，第一届大赛：第二选择，第一届大赛：第三选择 / A，B，C / (空)，(空)，",
        "First choice,Feedback - First choice,Second choice (optional),Third choice,Feedback - Third choice / A,,B,C,",
        "1st\t2nd\t3rd\tNote / A\t\t\t\"love it / \tB\t\t\"B\" is 12\" / \t\tC\t\"two / \"\"lines\"\"\"",
        "First,Last,1st choice,2nd choice,And your third choice (if any)? / Z,Y,A,B,C",
        "3 votes (best on ground),2 votes,1 vote / A,B,C",
        ",3 points,2 points,1 point / Voter,CHOICES / Z,A,B,C",
        "Voter,CHOICES / ,3 points,2 points,1 point / Z,A,B,C",
        "Voter,CHOICES / Z,A,, /  / ,,B,C",
        "Q1,Q2,Q3 / CHOICES / \"{\"\"Id\"\":1}\",\"{\"\"Id\"\":2}\",\"{\"\"Id\"\":3}\" / A,B,C",
        "Voter,Grade,A,Club,B,C,Suggestions / Z,5th,1st,North,2nd,3rd,",
        "Round,3 votes,2 votes,1 vote / Round 1,A,B,C",
        "A,B,C / 3 points,2 points,1 point",
        ",Which is best?,, / Time,A,B,C / 9:00,第1名,第2名,第3名",
        "ID,Start,End,Rank the logos / 1,9:00,9:01,A;B;C;",
        "Time,\"Your ranking, best first\" / 9:00,\"A, B, C\"",
        "Order / A → B → C",
    ];
    assert_proposed(sheets.map(|text| (text, "A 3 | B 2 | C 1")));
    assert_proposed([
        ("A,B,C / B,C,A", "B 5 | A 4 | C 3"),
        ("2,3,1 / 1,3,2 / 3,1,2", "3 7 | 1 6 | 2 5"),
        ("Ann,Oak,Elm / Bo,Elm,Oak / Cy,Elm,", "Elm 8 | Oak 5"),
        ("Voter,Favourite,Runner-up,Also good / Z,A,B,C / Y,B,C,A", "B 5 | A 4 | C 3"),
        ("First choice,Second choice,Thrid choice / A,B,C / C,A,B", "A 5 | C 4 | B 3"),
        ("First name,Second name,Gold,Silver / Z,Y,A,B / X,W,B,A / V,U,A,B / T,S,A,C", "A 11 | B 7 | C 2"),
        (
            "CHOICES / 1st XI,2nd XI,3rd XI / 2nd XI,1st XI,3rd XI / 1st XI,3rd XI,2nd XI",
            "1st XI 8 | 2nd XI 6 | 3rd XI 4",
        ),
        ("Voter,Total Eclipse,Oak,Why Not? / Z,2nd,Not ranked,1st", "Why Not? 3 | Total Eclipse 2 | Oak 0"),
        ("Club,Logo vote,March / Voter,7,12,3 / Z,1st,2nd,3rd / Y,1st,3rd,2nd", "7 6 | 3 3 | 12 3"),
        ("A,B,C,D / 1st,3rd,4th,Fourth choice", "A 3 | B 1 | C 0 | D 0"),
        ("Voter,Sam,Sam,Oak / Z,1st,2nd,3rd", "Sam (B) 3 | Sam (C) 2 | Oak 1"),
        (
            "Voter,Division,A,B,C / Z,1st,1st,2nd,3rd / Y,2nd,3rd,1st,2nd / X,1st,2nd,3rd,1st",
            "A 6 | B 6 | C 6",
        ),
        ("Player,Ann,Bob,Cy / A,1st,1st,1st / B,2nd,2nd,3rd / C,3rd,,2nd", "A 9 | B 5 | C 3"),
        (",Ann,Bob,Cy / Gold,A,A,B / Silver,B,C,A / Bronze,C,B,C", "A 8 | B 6 | C 4"),
        ("Time,Ranking / 9:00,A;B;C;D; / 9:01,B;A;D;C;", "A 5 | B 5 | C 1 | D 1"),
        ("Judge,Film,Points / Z,A,3 points / Z,B,2 points / Y,B,3 points / Y,C,1 point", "B 5 | A 3 | C 1"),
    ]);
}

#[test]
fn no_word_takes_a_candidate_off_the_board() {
    assert_proposed([
        ("CHOICES / None,Total,NA / Total,None, / NA,-,", "None 5 | Total 5 | NA 4 | - 2"),
        ("Voter,Total,Count,None / Z,1st,2nd,3rd / Y,1st,3rd,2nd", "Total 6 | Count 3 | None 3"),
    ]);
}

#[test]
fn cells_that_fit_two_readings_are_asked_about() {
    assert_proposed([
        ("Voter,First Light,Second Wind,Oak / Z,1,2,3", "Scale?"),
        ("Logo 1,Logo 2,Logo 3 / 1,2,3 / 3,1,2", "Scale? (Logo 2 5 | Logo 1 4 | Logo 3 3)"),
        (
            "ID,Rank your top 3 [A],Rank your top 3 [B],Rank your top 3 [C] / 1,1,2.0,۳",
            "Scale? (A 3 | B 2 | C 1)",
        ),
        ("Give points [A],Give points [B],Give points [C] / 3,2,1", "Scale?"),
        ("Voter,A,B,C,D / Z,4,3,2,1", "Scale? (D 3 | C 2 | B 1 | A 0) (A 3 | B 2 | C 1 | D 0)"),
        (
            "Rank (4 = best) [A],Rank (4 = best) [B],Rank (4 = best) [C],Rank (4 = best) [D] / 4,3,2,1",
            "Scale?",
        ),
        ("ballot,rank,choice / b1,1,A / b1,2,B / b1,3,C", "Scale? (A 3 | B 2 | C 1) (C 3 | B 2 | A 1)"),
        ("ballot,place,logo / 1,1,7 / 1,2,8 / 2,1,8 / 2,2,7", "7 5 | 8 5"),
        ("CHOICES,CHOICES / A,B,C,D,E,F", "Vote? (A 3 | B 2 | C 1) (D 3 | E 2 | F 1)"),
        ("Logo [A],Logo [B],Motto [C],Motto [D] / 1st,2nd,2nd,1st", "Vote? (A 3 | B 2) (D 3 | C 2)"),
        ("Rank [A],Rank [B],CHOICES / 1st,2nd,X,Y,Z", "Vote? (X 3 | Y 2 | Z 1) (A 3 | B 2)"),
        ("Player,Ann,Bob / A,1st,2nd / B,2nd,1st", "Vote? (Ann 5 | Bob 5) (A 5 | B 5)"),
        ("CHOICES,Stimmen / A,B,C,5 / B,A,C,2", "Weight? (A 19 | B 16 | C 7) (A 5 | B 5 | C 2)"),
        (
            "Voter,Winner,1st runner-up,2nd runner-up / Z,A,B,C / Y,B,A,C",
            "Vote? (C 4 | A 3 | B 3) (A 5 | B 5 | C 2)",
        ),
        (
            "Choice 1 (1 point),Choice 2 (2 points),Choice 3 (3 points) / A,B,C",
            "Vote? (A 3 | B 2 | C 1) (C 3 | B 2 | A 1)",
        ),
        ("1 star,2 stars,3 stars / A,B,C / B,C,A", "Vote? (B 5 | A 4 | C 3) (C 5 | A 4 | B 3)"),
        ("Who,Best,Next,Then / A,B,C,D / B,C,D,A / C,D,A,B / D,C,A,B / E,C,A,B / F,C,B,A", "Vote?"),
        ("Film,Then,Actor,Next / A,B,X,Y / B,A,X,Z / A,B,Y,X", "Vote? (A 8 | B 7) (X 8 | Y 5 | Z 2)"),
        ("CHOICES,Number of people / A,,,1 / A,,,2 / B,,,30", "Weight? (B 90 | A 9)"),
        ("CHOICES,Stake / A,,,0.5 / B,,,2.5", "Weight? (SpoiltBallots { count: 2 })"),
        ("CHOICES,Count / A,B,,9 / B,A,,1 / Total,,,10", "Weight? (Footer? (A 29 | B 21)"),
        ("Count,CHOICES / 1,A,B, / 2,B,A,", "Weight? (B 8 | A 7)"),
        ("A,B,C,Count / 1st,2nd,3rd,1 / 2nd,1st,3rd,3", "Weight? (B 11 | A 9 | C 4)"),
        ("A,B,C,Count / 1,2,3,1 / 2,1,3,3 / 2,1,3,12", "Scale? (Weight? (B 47 | A 33 | C 16)"),
        ("Name,CHOICES / Sam,A,B, / Kim,A,, / sam,B,A,", "Repeats? (A 6 | B 2) (A 5 | B 3) (A 8 | B 5)"),
    ]);
}

#[test]
fn what_may_be_a_total_or_a_note_is_asked_about() {
    let ballots = "CHOICES / Oak,Elm,Ash / Elm,Oak, / Oak,,Ash";
    let footers = [
        " /  / Gezählt von Jana,,",
        " / Logo,Punkte,Platz / Oak,8,1 / Elm,6,2",
        " /  / Oak,8,",
        " / Oak,8 pts, / Elm,6 pts,",
    ];
    let sheets = footers.map(|footer| format!("{ballots}{footer}"));
    assert_proposed(sheets.iter().map(|text| (text.as_str(), "Footer? (Oak 8 | Elm 5 | Ash 2)")));
    assert_proposed([
        ("Judge,A,B / Z,1st,2nd / Y,1st,2nd /  / Overall,1st,2nd", "Footer? (A 6 | B 4) (A 9 | B 6)"),
        (
            "CHOICES / A,B, / A,B, / A,B, / A,B, / A,B, / A,B, / Ende,,",
            "Footer? (A 18 | B 12) (A 18 | B 12 | Ende 3)",
        ),
        ("CHOICES / A,B, / A,B, / C,,", "A 6 | B 4 | C 3"),
        ("CHOICES / Jaws,Up,Alien / Up,Jaws, / Alien,1917,Jaws", "Jaws 6 | Up 5 | Alien 4 | 1917 2"),
    ]);
}

#[test]
fn slips_and_words_for_no_vote_are_only_suggested() {
    let suggested = |pair: &str| {
        let (first, second) = pair.split_once('|').unwrap();
        let form =
            proposal(&mut sheet(&format!("{CHOICES} / \"{first}\",, / \"{first}\",, / \"{second}\",,")));
        assert_eq!(form.count.unwrap().outcome.standings.len(), 2, "{pair}");
        form.suggestions.first().map(|suggestion| (suggestion.value.clone(), suggestion.into.clone()))
    };
    for pair in [
        "Oak|Oka",
        "Oak|Oaks",
        "Oak, green|Oak green",
        "Café|Cafe",
        "Falcon|Falkon",
        "علی|علي",
        "7|07",
        "10|۱۰",
    ] {
        let (into, value) = pair.split_once('|').unwrap();
        assert_eq!(suggested(pair), Some((value.into(), Some(into.into()))));
    }
    assert_eq!(suggested("Oak|N/A"), Some(("N/A".into(), None)));
    for pair in
        ["Logo 1|Logo 2", "Team A|Team B", "Oak|Elm", "12|21", "王小明|王小红", "김민수|김민서", "🌊|🌳"]
    {
        assert_eq!(suggested(pair), None, "{pair}");
    }
    let unknown_word = proposal(&mut sheet(&format!("{CHOICES} / A,leer,leer / B,leer,leer")));
    assert_eq!((unknown_word.suggestions[0].value.as_str(), unknown_word.is_ready()), ("leer", false));
}

#[test]
fn what_shows_only_past_the_first_rows_is_not_lost() {
    let late = format!("A,B,Time Bandits{} / ,,1st", " / 1st,2nd,".repeat(210));
    let weighted = format!("CHOICES,Count{} / B,A,,5", " / A,B,,".repeat(210));
    let repeated = format!("Name,CHOICES{} / Bo,B,A,", " / Ann,A,B,".repeat(12));
    assert_proposed([
        (&late[..], "A 630 | B 420 | Time Bandits 3"),
        (&weighted, "Weight?"),
        (&repeated, "Repeats?"),
    ]);
}

#[test]
fn a_ranking_may_have_numbers_a_label_or_brackets() {
    let sheets = [
        "Name,Ranking / Z,\"1. A, 2. B, 3. C\" / Y,\"1. B 2. A\"",
        "Name,Top three / Z,\"1) A / 2) B / 3) C\" / Y,1)B 2)A",
        "Ann: A, B, C / Bo: B, A",
        "Ann: A > B > C / Bo: B > A",
        "小明：A，B，C / 小红：B，A",
        "voter,picks / Z,\"['A', 'B', 'C']\" / Y,\"[\"\"B\"\",\"\"A\"\"]\"",
        "Z,A;B;C / Y,B;A;",
    ];
    assert_proposed(sheets.map(|text| (text, "A 5 | B 5 | C 1")));
    assert_proposed([
        ("5: A > B > C / 2: B > A > C", "Weight? (A 19 | B 16 | C 7)"),
        ("Ranking / 1. Apollo 12. 2. Shrek 2 3. Up", "Apollo 12. 3 | Shrek 2 2 | Up 1"),
        ("Ranking / 1. Web 2.0 2. Elm", "Web 2.0 3 | Elm 2"),
        ("Name,Top / Z,1. A;2. B / Y,1. A;2. B / X,2. B;1. A", "1. A 8 | 2. B 7"),
        (
            "Name,Top / Z,A; B; C / Y,D; E; F / X,G; A; H / W,I; J; K",
            "A 5 | D 3 | G 3 | I 3 | B 2 | E 2 | J 2 | C 1 | F 1 | H 1 | K 1",
        ),
        ("Film: 1st,Film: 2nd / Alien: II,Up / Alien: II,Jaws", "Alien: II 6 | Jaws 2 | Up 2"),
        ("Alien: II,Rocky: V / Rocky: V,Alien: II / Alien: II,Up", "Alien: II 8 | Rocky: V 5 | Up 2"),
        ("Ann: A, B / Bo: B, A / Cy: Dune: II, A / Di: A, B", "SpoiltBallots { count: 1 }"),
        ("CHOICES, / A,B,C, / Smith, J,A,B / B,A,C,", "SpoiltBallots { count: 1 }"),
        ("CHOICES / Rocky: II,Up, / Rocky: II,Jaws,Up", "Rocky: II 6 | Up 3 | Jaws 2"),
    ]);
}

#[test]
fn what_holds_no_ranking_is_not_proposed_as_one() {
    let ticked = "Time,Pick three / 9:00,\"B, C, D\" / 9:01,\"A, C, D\" / 9:02,\"A, B, D\"";
    let marks = "Record,Area,A(1),B(1),A(2),B(2) / 1,P,1,0,0,1 / 2,P,0,1,1,0 / 3,Q,1,0,0,1";
    assert_proposed([ticked, &ticked.replace(", ", ";"), marks].map(|text| (text, "NoLayout")));
}

#[test]
fn awards_that_share_their_columns_are_counted_apart() {
    assert_proposed([
        (
            "voter,award,name,rank / Z,Film,A,1st / Z,Film,B,2nd / Z,Song,B,1st / Z,Song,X,2nd / Y,Film,A,1st / Y,Song,B,1st",
            "Vote? (A 6 | B 2) (B 6 | X 2)",
        ),
        (
            "voter,award,name,rank / Z,Film,A,1st / Z,Film,B,2nd / Y,Song,W,1st / Y,Song,X,2nd",
            "Vote? (A 3 | B 2) (W 3 | X 2) (A 3 | W 3 | B 2 | X 2)",
        ),
        ("Award,CHOICES / Film,A,B, / Song,X,Y, / Film,A,, / song,Y,X,", "Vote? (A 6 | B 2) (X 5 | Y 5)"),
        ("Class,CHOICES / Red,A,B, / Blue,X,Y, / Red,A,, / Blue,X,,", "A 6 | X 6 | B 2 | Y 2"),
        (
            "Name,Class,Rank,Choice / Ann,7A,1st,A / Ann,7A,2nd,B / Bo,7A,1st,A / Bo,7A,2nd,B / Cy,7B,1st,B / Cy,7B,2nd,A",
            "A 8 | B 7",
        ),
        ("Class,CHOICES / Red,A,B, / Blue,B,A, / Red,A,, / Blue,A,,", "A 11 | B 5"),
        ("voter,club,name,rank / Z,North,A,1st / Z,South,B,2nd / Y,South,B,1st / Y,North,A,2nd", "A 5 | B 5"),
    ]);
}

#[test]
fn a_question_may_stand_once_over_its_columns() {
    assert_proposed([
        (
            "Respondent ID,Collector ID,Date,Rank them,, / ,,,A,B,C / 114501,43001,1/1 9:00,1,2,3 / 114502,43001,1/1 9:01,2,1,3",
            "Scale? (A 5 | B 5 | C 2)",
        ),
        (
            "Voter,Logos,,Songs, / ,A,B,X,Y / Z,1st,2nd,2nd,1st / W,1st,2nd,1st,2nd",
            "Vote? (A 6 | B 4) (X 5 | Y 5)",
        ),
        ("ID,CHOICES / ,Response,Response,Response / 114501,A,B,C", "A 3 | B 2 | C 1"),
    ]);
    let form = proposal(&mut sheet(",Logo,,Song, / Voter,1st,2nd,1st,2nd / Z,A,B,X,Y"));
    assert_eq!(
        Vec::from_iter(form.questions[0].answers.iter().map(|answer| &answer.label)),
        ["Logo", "Song"]
    );
}

#[test]
fn what_other_programs_leave_out_or_add_changes_no_board() {
    assert_proposed([
        (r#""first" "second" / "1" "A b" "C" / "2" "C" "A b" / "3" "A b" "C""#, "A b 8 | C 7"),
        ("voter,rank,name / Z,#REF!,A / Z,2,B / Y,1,B / Y,2,A / X,1,A / X,2,B", "SpoiltBallots { count: 1 }"),
        ("voter,rank,name / Z,1,A / ,2,B / Y,1,B / ,2,A / X,1,A", "A 8 | B 5"),
        ("CHOICES,, / A,B,C,, / B,A,C,,by phone", "A 5 | B 5 | C 2"),
        (
            "Voter,A,B,C,D / Z,3,2,1, / Y,3,,2,1 / X,3,2,1, / W,4,2,,1",
            "Scale? (C 8 | D 6 | B 6 | A 3) (SpoiltBallots { count: 1 })",
        ),
    ]);
}

#[test]
fn places_may_be_medals_or_words_that_their_owner_explains() {
    assert_proposed([
        ("Vote [A],Vote [B],Vote [C] / Silver,Gold,Bronze / Gold,Silver,Bronze", "A 5 | B 5 | C 2"),
        ("Rank them [Team 1],Rank them [Team 2] / Second,First", "Team 2 3 | Team 1 2"),
        ("Name,Gold,Silver,Bronze / Z,A,B,C / Y,C,B,A", "A 4 | C 4 | B 4"),
        ("CHOICES / Gold,Silver,Bronze / Silver,Gold,", "Gold 5 | Silver 5 | Bronze 1"),
        ("Vote [A],Vote [B] / Love,Like / Like,Love", "Vote? (SpoiltBallots { count: 2 }) (Like 5 | Love 5)"),
        ("Class vote / Rank the entries / A > B / B > A", "A 5 | B 5"),
    ]);
}

#[test]
fn what_is_said_of_the_rows_holds_for_each_vote_of_a_form() {
    let mut sheet = sheet(&format!("{CHOICES},{CHOICES} / A,B,C,D,E,F / Test,,,Test,,"));
    let said = Reading { set_aside: vec![3], ..sheet.propose(None) };
    let form = sheet.form(&said);
    assert_eq!(outcomes(&mut sheet, form), "Vote? (A 3 | B 2 | C 1) (D 3 | E 2 | F 1)");
}
