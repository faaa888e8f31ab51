//! The claim tests prove the findings. These tie the English to them.

use std::fs;

use reroot::finding::*;

/// A field's value, made from a number that no other field has.
trait Marked {
    fn marked(mark: u32) -> Self;
}

impl Marked for u32 {
    fn marked(mark: u32) -> Self {
        mark
    }
}

impl Marked for String {
    fn marked(mark: u32) -> Self {
        mark.to_string()
    }
}

impl Marked for Box<str> {
    fn marked(mark: u32) -> Self {
        mark.to_string().into()
    }
}

impl Marked for IdList {
    fn marked(mark: u32) -> Self {
        Self { ids: vec![mark], has_more_before: false, has_more_after: false }
    }
}

/// Above any number that a sentence has of its own.
const FIRST_MARK: u32 = 100;

/// Each variant as data and as English.
macro_rules! samples {
    ($kind:ident: $($variant:ident $(($($field:ident),*))?),*) => {{
        let mut _marks = FIRST_MARK..;
        [$($kind::$variant $({ $($field: Marked::marked(_marks.next().unwrap())),* })?),*]
            .map(|finding| (format!("{finding:?}"), finding.to_string()))
            .to_vec()
    }};
}

fn samples() -> Vec<(String, String)> {
    [
        samples! { Note:
            SkippedTitle, SingleNode, ManyNodes(limit), ManyBallots(limit), LargeLogoId(limit), NoClosingZero,
            AlsoATree, PassedOver
        },
        samples! { Cause:
            TooLong(mebibytes), Empty, NotANumber(word), Nul, Thousands, NumberTooLarge(limit),
            NodeCountNotAlone, NodeCountTooLarge(announced), NodesEndEarly(announced, given), NoNodes,
            TooManyNodes(limit), Degree(node, degree), NeighbourCount(node, announced, listed),
            NodeZero(nodes), NoSuchNode(id, nodes), SelfLoop(node), RepeatedNeighbour(node, neighbour),
            OneSidedEdge(node, neighbour), Cycle(node, neighbour), Unreachable(node), AfterLastNode(nodes),
            BallotCountNotAlone, BallotCountTooLarge(announced), BallotsEndEarly(announced, given),
            TooManyBallots(limit), BallotSize(announced), LogoCount(announced, listed), LogoZero,
            RepeatedLogo(logo), AfterClosingZero, Sheet, SheetOrInput
        },
        samples! { Slip:
            EdgeList, TestCount, CaseCount, VoteInput, VoteSheet, OtherFile, TreeInput, OutputPasted, MoreBallots, FewerBallots
        },
        samples! { BadRecipe:
            UnknownShape(name), NodesOutOfRange(least, most), BallotsOutOfRange(least, most),
            CasesOutOfRange(least, most), SeedOutOfRange(most)
        },
        samples! { SheetError:
            NoCells, NotText, NotUtf8, OtherFormat(format), UnclosedQuote(line), TooManyRows(limit),
            TooManyColumns(limit), TooManyValues(limit), TooMuchWeight(limit), WorkbookAsText, BadWorkbook,
            WorkbookTooLarge(mebibytes), NoWorksheet(names), NoLayout, NoSuchColumn(column),
            ColumnUsedTwice(column), HeadingsOrBallot(row), NoScale, VotedTwice(voters), SpoiltBallots(count),
            NoBallots
        },
        samples! { Spoilt:
            NamedTwice(name), SamePlace(name, other), NotAPlace(cell, name), NotAWeight, NoBallotNamed,
            TooManyCells, RepeatsHeadings
        },
        samples! { BadWhatIf: UnknownNode(node), RootOfDegreeThree(node) },
        samples! { BadEdit:
            NotInTree(node), FourthNeighbour(node), NotALeaf(node), OnlyNode, InsideBranch(top, parent),
            NoChange, EdgesMakeCycle
        },
        samples! { AnswerFinding: NoNumbers, RightNumbers, TwoAnswers(line, other_line), DigitsPassedOver(line) },
        samples! { Blemish:
            StrayText(line, column, text), StraySpace(line, column), UnseenCharacter(line, column, code),
            OddSpelling(line, column, text, number), BlankLine(line), IdsOnSeveralLines(line),
            CasesOnOneLine(line, column)
        },
        samples! { TreeFinding:
            SmallestInorder, IdOutOfRange(id, rank, nodes), IdRepeated(id, rank, later_rank),
            IdRepeatedAndMissing(id, rank, later_rank, missing), IdMissing(id, given, nodes), ImpossibleOrder,
            CannotStart(node), SplitBranch(start, from, top, before, after, intruder),
            SameSide(start, early, late, child, other_child, node), LateParent(node, parent, found),
            LosesAtRank(rank, yours, best), LowestStart(best), StartNeedNotBeLeaf(best),
            LowerBranchHangsRight(node, best_top, best_first, your_top, your_first),
            LowerBranchGoesLeft(node, best_top, best_first, your_top, your_first), DegreeThreeDecoy(decoy),
            JudgeByFirst(top, first), MustStop(node, top, first), StoppedWithChildOnRight(top, first),
            MustClimb(node, top, first), StoppingAtTieGivesYours(root, next),
            OnlyChildGoesLeft(node, top, first), OnlyChildGoesRight(node, top, first),
            StoppingAtTieLoses(root, next)
        },
        samples! { VoteFinding:
            RightWinners, LineCount(lines, cases), LineCountAfterRightLines(lines, cases, last_right_case),
            MissingLine(case, winners), ExtraLine(yours), WrongLine(case, winners, yours),
            ListsDiffer(position), WinnerRepeated(logo), LogoWithoutVotes(logo), MissingWinner(logo, score),
            SortedAsText, NotAscending, LowerScore(winner, yours, winner_score, your_score),
            LowerScoreDespiteFirsts(winner, yours, winner_score, your_score),
            FewerFirsts(winner, yours, score, winner_firsts, your_firsts),
            FewerSeconds(winner, yours, score, firsts, winner_seconds, your_seconds), MayKeepState
        },
    ]
    .concat()
}

/// In the order of their first appearance.
fn marks(text: &str) -> Vec<u32> {
    let mut marks = Vec::new();
    for number in text.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok()) {
        if number >= FIRST_MARK && !marks.contains(&number) {
            marks.push(number);
        }
    }
    marks
}

fn name(variant: &str) -> &str {
    variant.split([' ', ',']).next().unwrap()
}

#[test]
fn the_english_names_each_field_in_order() {
    for (data, english) in samples() {
        assert_eq!(marks(&english), marks(&data), "{data} reads “{english}”");
    }
}

#[test]
fn every_finding_has_a_sample_and_a_name_of_its_own() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/finding")).unwrap();
    let source: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let enums =
        source.split("pub enum ").skip(1).filter(|text| !["Verdict", "Explanation"].contains(&name(text)));
    let lines = enums.flat_map(|text| text.lines().skip(1).take_while(|&line| line != "}"));
    // A variant that wraps another finding has no words of its own.
    let has_words = |name: &&str| name.starts_with(char::is_uppercase) && !name.contains('(');
    let mut declared: Vec<&str> = lines.map(|line| name(line.trim())).filter(has_words).collect();
    declared.sort_unstable();

    let samples = samples();
    let mut sampled: Vec<&str> = samples.iter().map(|(data, _)| name(data)).collect();
    sampled.sort_unstable();
    sampled.dedup();
    assert_eq!(sampled, declared);
}

#[test]
fn a_shortened_list_has_dots_where_it_is_cut() {
    let list = |has_more_before, has_more_after| IdList { ids: vec![7, 8], has_more_before, has_more_after };
    let lists = [list(false, false), list(true, false), list(false, true), list(true, true)];
    assert_eq!(lists.map(|list| list.to_string()), ["7 8", "… 7 8", "7 8 …", "… 7 8 …"]);
}
