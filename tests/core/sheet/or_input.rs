//! A spreadsheet of ballots is refused by name, and a judge's input is never taken for one.

use reroot::tree::Tree;
use reroot::vote::{self, Replay, Rule, Votes};
use reroot::{Cause, Hint, vote_winners};

use crate::{VOTE_SAMPLE, case};

fn cause(text: &str) -> Option<Cause> {
    vote_winners(text).err().map(|error| error.cause)
}

#[test]
fn a_sheet_is_refused_by_name_whatever_parts_its_cells() {
    for name in ["form-choices", "form-grid", "ranks-or-points"] {
        for delimiter in [",", ";", "\t"] {
            let sheet = case(&format!("sheets/{name}.csv")).replace([',', ';'], delimiter);
            assert_eq!(cause(&sheet), Some(Cause::Sheet), "{sheet}");
            assert_eq!(Tree::parse(&sheet).err().unwrap().hint, Some(Hint::VoteSheet), "{sheet}");
        }
    }
    for sheet in [
        "1st,2nd,3rd\n2,3,1\n2,1,3",
        "3,1,2\n1,2,3",
        "1st,2nd,3rd\n2,,\n#DIV/0!,3,1\n1,3,",
        "甲，乙，丙\n乙，甲，丙",
        "🌊,🌳\n🌳,🌊",
        "1st,2nd\nA\nB\nA",
        "PK\u{3}\u{4}\0",
    ] {
        assert_eq!(cause(sheet), Some(Cause::Sheet), "{sheet}");
    }
}

#[test]
fn a_sheet_that_is_also_a_valid_input_is_never_counted_as_one() {
    let sheet = case("sheets/numbers-like-judge-input.csv");
    for text in [
        sheet.clone(),
        sheet.replace(',', "\t"),
        sheet.replace(",,", "").replace(",\n", "\n"),
        sheet.replace("Third", "Third,Comments"),
        sheet.replace("Third", "Third\n(number),,"),
        format!("Club vote\n\n{sheet}\n0,,"),
    ] {
        assert_eq!(cause(&text), Some(Cause::SheetOrInput), "{text}");
        assert_eq!(Votes::parse_as_input(&text).unwrap().answer(), "3\n");
    }
}

#[test]
fn a_judges_input_with_commas_and_a_title_stays_one() {
    let with_commas = VOTE_SAMPLE.replace(' ', ",");
    for title in
        ["Sample 1,,,", "Round 1, March 2016", "Logo vote, March 3, 2016", "count,first,second,third"]
    {
        assert_eq!(cause(&format!("{title}\n{with_commas}")), None, "{title}");
    }
    assert_eq!(cause("Sample, one\n2\n2 7 5\n1 5\n"), None);
    assert!(matches!(cause(&with_commas.replace("12", "1x")), Some(Cause::NotANumber { .. })));
    assert!(matches!(cause(&with_commas.replace(",12", "")), Some(Cause::LogoCount { .. })));
}

#[test]
fn a_listed_candidate_has_a_row_before_its_first_vote() {
    let ballots = [[4, 0, 2], [0, 2, 0]];
    let mut replay = Replay::listing(&ballots, Vec::new(), 4);
    let mut rows = |counted| {
        let rows = replay.board(counted, Rule::Seconds).rows(0..9);
        Vec::from_iter(rows.iter().map(|row| (row.rank, row.id, row.score)))
    };
    assert_eq!(rows(0), [(1, 1, 0), (1, 2, 0), (1, 3, 0), (1, 4, 0)]);
    assert_eq!(rows(2), [(1, 4, 3), (2, 2, 3), (3, 1, 0), (3, 3, 0)]);
    assert_eq!(vote::tally(&ballots).winners, [4]);
}

#[test]
fn only_rankings_of_names_are_offered_as_a_sheet() {
    let is_offered = |text: &str| {
        let error = reroot::vote::Votes::parse(&text.replace(" / ", "\n")).err().unwrap();
        error.hint == Some(reroot::Hint::VoteSheet)
    };
    assert!(is_offered("Oak > Elm / Elm > Oak") && is_offered("3 > 1 > 2 / 1 > 2"));
    assert!(
        !is_offered("> 2 / > 3 1 2 3 / > 3 2 1 3 / > 0")
            && !is_offered("2<br> / 3 1 2 3<br> / 1 2<br> / 0<br>")
    );
}

#[test]
fn a_web_page_or_a_binary_file_is_no_sheet_for_either_problem() {
    for text in [
        "<!-- saved -->\n<p>a, b</p>\n<p>c, d</p>",
        "a,\x01\x02\nb,\x03\x04\nc,d",
        "\u{FEFF}<!DOCTYPE html>\n<p>a, b</p>\n<p>c, d</p>",
        "\u{FFFD}PNG\r\n\x1A\n\0\0\0\rIHDR,a\nb,c\nd,e",
    ] {
        let errors = [Tree::parse(text).err(), Votes::parse(text).err()];
        assert_eq!(errors.map(|error| error.unwrap().hint), [Some(Hint::OtherFile); 2], "{text}");
    }
}
