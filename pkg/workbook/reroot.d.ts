/* tslint:disable */
/* eslint-disable */
/**
 * @internal
 */
export interface Message {
    finding: Finding;
    /**
     * Whole sentences, except that a refusal's cause has no capital, since it follows its place.
     */
    english: string;
}

/**
 * @internal
 */
export interface PageCount {
    totals: Totals;
    examples: Example[];
    spoilt: PageSpoilt[];
    repeatVoters: RepeatVoter[];
    values: PageValues;
    places: PageValues;
}

/**
 * @internal
 */
export interface PageForm {
    reading: Reading;
    headings: string[];
    preview: TopRow[];
    questions: Question[];
    suggestions: Suggestion[];
    count: PageCount | undefined;
    error: Message | undefined;
    isReady: boolean;
}

/**
 * @internal
 */
export interface PageLimits {
    /**
     * The longest input or answer.
     */
    inputBytes: number;
}

/**
 * @internal
 */
export interface PageSheetResult {
    /**
     * A line for each candidate, by id.
     */
    names: string;
    totals: Totals;
    /**
     * For each ballot, or empty.
     */
    weights: Uint32Array;
    /**
     * For each row of the final board: id, score, first, second and third votes, rank, and the index in
     * `ruleKinds` of what parts it from the row above.
     */
    board: Uint32Array;
}

/**
 * @internal
 */
export interface PageSpoilt {
    row: number;
    line: number;
    why: Message;
}

/**
 * @internal
 */
export interface PageTally {
    /**
     * How many have a row.
     */
    logos: number;
    /**
     * How many logos share the lead after each of the three rules.
     */
    leaders: number[];
    /**
     * The first few rows.
     */
    top: Standing[];
    rows: Standing[];
    /**
     * Absent while the selected logo has no row.
     */
    selected?: PageSelected;
}

/**
 * @internal
 */
export interface PageTree {
    best: PageLayout;
    /**
     * By rank: the lowest id that each node's branch can start with.
     */
    first: Uint32Array;
    /**
     * The ranks from the start to the root.
     */
    climb: Int32Array;
    /**
     * For each node of the climb, an index in `decisionKinds`.
     */
    decisions: Uint8Array;
    decisionKinds: DecisionKind[];
    /**
     * Every root that can give this inorder, ascending.
     */
    optimalRoots: Uint32Array;
    notes: Message[];
}

/**
 * @internal
 */
export interface PageWhatIf {
    layout: PageLayout;
    /**
     * The first rank that differs from the best inorder, from 0.
     */
    losesAt: number | undefined;
}

/**
 * @internal
 */
export type PageTreeCheck = { impossible?: PageImpossible; mistake?: PageMistake } & CheckReport;

/**
 * @internal
 */
export type PageVoteCheck = { case?: number; logo?: number } & CheckReport;

/**
 * @internal A hanging that gives the answer, and the decision at which it loses.
 */
export interface PageMistake {
    layout: PageLayout;
    /**
     * From 0.
     */
    losesAt: number;
    node: number;
    /**
     * Undefined for a wrong start.
     */
    climbIndex: number | undefined;
    /**
     * Other roots give the same order.
     */
    isOneOfSeveral: boolean;
}

/**
 * @internal A hanging, by rank.
 */
export interface PageLayout {
    inorder: Uint32Array;
    depth: Int32Array;
    /**
     * 1 where the sides differ from the input line, read as "first listed child on the left".
     */
    swapped: Uint8Array;
}

/**
 * @internal An order that no hanging gives, and the nodes that show it.
 */
export interface PageImpossible {
    order: Uint32Array;
    witnesses: Uint32Array;
}

/**
 * @internal Anything that the core says. No two members share a `kind`.
 */
export type Finding = Cause | Hint | Note | BadRecipe | BadWhatIf | BadEdit | AnswerFinding | FormatIssue | TreeFinding | VoteFinding | SheetError | Spoilt;

/**
 * @internal Case `c` has the ballots and winners from `bounds[c]` up to `bounds[c + 1]`.
 */
export interface PageVotes {
    /**
     * Three logos a ballot, with 0 for a choice that was not made.
     */
    ballots: Uint32Array;
    ballotBounds: Uint32Array;
    winners: Uint32Array;
    winnerBounds: Uint32Array;
    topScores: Uint32Array;
    /**
     * For each case, an index in `ruleKinds`.
     */
    decidedBy: Uint8Array;
    ruleKinds: RuleKind[];
    notes: Message[];
    fitsOtherProblem: boolean;
}

/**
 * @internal Every legal root, best first. Decisions count from 1, and 0 is the choice of the start.
 */
export interface PageRace {
    /**
     * Each root's rank.
     */
    ranks: Uint32Array;
    /**
     * Each root's first rank that differs from the best inorder, from 1; or 0.
     */
    losesAt: Uint32Array;
    /**
     * Three ids for each root: its inorder from there on, padded with zeros.
     */
    writes: Uint32Array;
    /**
     * By rank: the decision that beats that root. One past the last for a best root, and -1 for no root.
     */
    beatenBy: Int32Array;
    /**
     * How many roots remain after each decision, which are the first so many.
     */
    remaining: Uint32Array;
}

/**
 * @internal In columns, since there may be a million. The first is the empty value.
 */
export interface PageValues {
    /**
     * A line each.
     */
    names: string;
    uses: Uint32Array;
    /**
     * For a name, the index of the one that it counts as. For a place, 1 to 3. Either is 0 for no vote, and a
     * place that cannot be read is above 3.
     */
    meanings: Uint32Array;
}

/**
 * @internal The plain object thrown for bad input, or a bad recipe, what-if or edit.
 */
export interface PageRefusal {
    place?: Place;
    /**
     * The cause, and then any hint at what lies behind it.
     */
    reasons: Message[];
    /**
     * The input is a valid one for the other problem.
     */
    fitsOtherProblem: boolean;
}

/**
 * @internal These standings have no rank.
 */
export interface PageSelected {
    row: number;
    own: Standing;
    above?: Standing;
    partedBy?: RuleKind;
}

/**
 * A common mix-up that would explain a refusal.
 */
export type Hint = { kind: "edgeList" } | { kind: "testCount" } | { kind: "caseCount" } | { kind: "voteInput" } | { kind: "voteSheet" } | { kind: "otherFile" } | { kind: "treeInput" } | { kind: "outputPasted" } | { kind: "moreBallots" } | { kind: "fewerBallots" };

/**
 * A counted ballot, to be told in words.
 */
export interface Example {
    row: number;
    /**
     * Each name with its points, best first.
     */
    gives: [string, number][];
}

/**
 * A note on text that Reroot reads but a judge would not send or accept.
 */
export type Note = { kind: "skippedTitle" } | { kind: "singleNode" } | { kind: "manyNodes"; limit: number } | { kind: "manyBallots"; limit: number } | { kind: "largeLogoId"; limit: number } | { kind: "noClosingZero" } | { kind: "alsoATree" } | { kind: "passedOver" };

/**
 * A pair that could be added to a reading's values.
 */
export interface Suggestion {
    value: string;
    /**
     * A commoner name, or nothing for no vote.
     */
    into: string | undefined;
}

/**
 * A position in a text, with the stretch of its line on either side.
 */
export interface Place {
    /**
     * Counted from 1.
     */
    line: number;
    /**
     * Counted from 1, in characters.
     */
    column: number;
    before: string;
    after: string;
}

/**
 * A stretch of a list of ids, short enough to show.
 */
export interface IdList {
    ids: number[];
    hasMoreBefore: boolean;
    hasMoreAfter: boolean;
}

/**
 * A verdict and what explains it.
 */
export interface CheckReport {
    verdict: Verdict;
    /**
     * The most important first. Empty just when the answer is `unreadable`.
     */
    explanation: Message[];
    notes: Message[];
    /**
     * Why the answer's text cannot be read.
     */
    unreadable: PageRefusal | undefined;
}

/**
 * A verdict, as the command line prints it.
 */
export type VerdictName = "correct" | "presentation" | "malformed" | "no such hanging" | "not minimal" | "wrong";

/**
 * Columns count characters.
 */
export type FormatIssue = { kind: "strayText"; line: number; column: number; text: string } | { kind: "straySpace"; line: number; column: number } | { kind: "unseenCharacter"; line: number; column: number; code: string } | { kind: "oddSpelling"; line: number; column: number; text: string; number: number } | { kind: "blankLine"; line: number } | { kind: "idsOnSeveralLines"; line: number } | { kind: "casesOnOneLine"; line: number; column: number };

/**
 * Every ballot is counted, blank, set aside, spoilt or a repeat.
 */
export interface Totals {
    /**
     * The rows under the headings that are not empty. Each is a ballot, unless the layout is `rows`.
     */
    rows: number;
    counted: number;
    /**
     * They choose no one, or have a weight of 0.
     */
    blank: number;
    /**
     * Rows that the reading leaves out: by their numbers, before its first row or after its last, or as another vote's.
     */
    setAside: number;
    spoilt: number;
    /**
     * Left out because their voter has another.
     */
    repeats: number;
    /**
     * How many voters have several ballots.
     */
    repeatVoters: number;
    /**
     * The weights of the counted ballots, added up.
     */
    weight: number;
}

/**
 * From 0. It is written as a spreadsheet's letters, and may also be read from a number from 1.
 */
export type Column = string;

/**
 * How a sheet is counted. Rows count from 1, as in a spreadsheet.
 */
export interface Reading {
    /**
     * The name of a workbook's sheet. It is needed when several hold cells.
     */
    worksheet?: string | undefined;
    /**
     * What parts the cells. By default, the one that gives most rows the same width.
     */
    separator?: string | undefined;
    /**
     * Each voter has a column. Rows and columns change places before all that follows.
     */
    transposed?: boolean;
    /**
     * 0 for none. By default, the first row that fills the most of `columns`.
     */
    headingRow?: number | undefined;
    /**
     * By default, the row after the headings.
     */
    firstRow?: number | undefined;
    /**
     * Later rows are set aside.
     */
    lastRow?: number | undefined;
    /**
     * A column, and what it holds in the rows of this vote. Other rows are set aside.
     */
    only?: [Column, string] | undefined;
    layout?: Layout | undefined;
    /**
     * What the layout reads, in its order. A choice that has no column is empty.
     */
    columns?: (Column | undefined)[];
    /**
     * What parts the names of a ranking in one cell. One that starts with 1, such as `1.`, counts up.
     */
    splitAt?: string | undefined;
    /**
     * What the number in a cell means, in the layouts `candidates` and `rows`.
     */
    scale?: Scale | undefined;
    /**
     * Cells, each with its place from 1 to 3, or 0 for none. These overrule `scale`.
     */
    places?: [string, number][];
    /**
     * Values, each with the name that it counts as, or with nothing for no vote. A later pair overrules an earlier.
     */
    values?: [string, string | undefined][];
    /**
     * Names that have a row on the board even with no vote.
     */
    candidates?: string[];
    /**
     * Holds how many times each ballot counts.
     */
    weight?: Column | undefined;
    /**
     * No column holds weights, so the page need not ask.
     */
    unweighted?: boolean;
    /**
     * Holds who cast each ballot.
     */
    voter?: Column | undefined;
    /**
     * Which ballots of one voter count. It is needed when someone voted twice.
     */
    repeats?: Repeats | undefined;
    /**
     * Rows that do not count.
     */
    setAside?: number[];
    /**
     * Ballots that break the rules are set aside, and do not stop the count.
     */
    setAsideSpoilt?: boolean;
}

/**
 * Its cells are tidy, and as many as the table is wide.
 */
export interface TopRow {
    number: number;
    cells: string[];
}

/**
 * The `Error` thrown on bad input.
 */
export interface Refusal {
    /**
     * Counted from 1.
     */
    line: number;
    /**
     * Counted from 1, in characters.
     */
    column: number;
    /**
     * The line's text before the column, shortened.
     */
    before: string;
    /**
     * The line's text from the column on, shortened.
     */
    after: string;
    /**
     * The input is a valid one for the other problem.
     */
    fitsOtherProblem: boolean;
}

/**
 * The rule that the input breaks. `announced` is what a count in the input says.
 */
export type Cause = { kind: "tooLong"; mebibytes: number } | { kind: "empty" } | { kind: "notANumber"; word: string } | { kind: "nul" } | { kind: "thousands" } | { kind: "numberTooLarge"; limit: number } | { kind: "nodeCountNotAlone" } | { kind: "nodeCountTooLarge"; announced: number } | { kind: "nodesEndEarly"; announced: number; given: number } | { kind: "noNodes" } | { kind: "tooManyNodes"; limit: number } | { kind: "degree"; node: number; degree: number } | { kind: "neighbourCount"; node: number; announced: number; listed: number } | { kind: "nodeZero"; nodes: number } | { kind: "noSuchNode"; id: number; nodes: number } | { kind: "selfLoop"; node: number } | { kind: "repeatedNeighbour"; node: number; neighbour: number } | { kind: "oneSidedEdge"; node: number; neighbour: number } | { kind: "cycle"; node: number; neighbour: number } | { kind: "unreachable"; node: number } | { kind: "afterLastNode"; nodes: number } | { kind: "ballotCountNotAlone" } | { kind: "ballotCountTooLarge"; announced: number } | { kind: "ballotsEndEarly"; announced: number; given: number } | { kind: "tooManyBallots"; limit: number } | { kind: "ballotSize"; announced: number } | { kind: "logoCount"; announced: number; listed: number } | { kind: "logoZero" } | { kind: "repeatedLogo"; logo: number } | { kind: "afterClosingZero" } | { kind: "sheet" } | { kind: "sheetOrInput" };

/**
 * What a check finds in an order of the nodes. A branch is named by `top`, its node nearest to the one
 * being decided, and `first` is the lowest id that it can start with.
 */
export type TreeFinding = { kind: "smallestInorder" } | { kind: "idOutOfRange"; id: number; rank: number; nodes: number } | { kind: "idRepeated"; id: number; rank: number; laterRank: number } | { kind: "idRepeatedAndMissing"; id: number; rank: number; laterRank: number; missing: number } | { kind: "idMissing"; id: number; given: number; nodes: number } | { kind: "impossibleOrder" } | { kind: "cannotStart"; node: number } | { kind: "splitBranch"; start: number; from: number; top: number; before: number; after: number; intruder: number } | { kind: "sameSide"; start: number; early: number; late: number; child: number; otherChild: number; node: number } | { kind: "lateParent"; node: number; parent: number; found: number } | { kind: "losesAtRank"; rank: number; yours: number; best: number } | { kind: "lowestStart"; best: number } | { kind: "startNeedNotBeLeaf"; best: number } | { kind: "lowerBranchHangsRight"; node: number; bestTop: number; bestFirst: number; yourTop: number; yourFirst: number } | { kind: "lowerBranchGoesLeft"; node: number; bestTop: number; bestFirst: number; yourTop: number; yourFirst: number } | { kind: "degreeThreeDecoy"; decoy: number } | { kind: "judgeByFirst"; top: number; first: number } | { kind: "mustStop"; node: number; top: number; first: number } | { kind: "stoppedWithChildOnRight"; top: number; first: number } | { kind: "mustClimb"; node: number; top: number; first: number } | { kind: "stoppingAtTieGivesYours"; root: number; next: number } | { kind: "onlyChildGoesLeft"; node: number; top: number; first: number } | { kind: "onlyChildGoesRight"; node: number; top: number; first: number } | { kind: "stoppingAtTieLoses"; root: number; next: number };

/**
 * What a check finds in the lines of winners. Of two logos, `winner` wins its case, and `yours` does not.
 */
export type VoteFinding = { kind: "rightWinners" } | { kind: "lineCount"; lines: number; cases: number } | { kind: "lineCountAfterRightLines"; lines: number; cases: number; lastRightCase: number } | { kind: "missingLine"; case: number; winners: IdList } | { kind: "extraLine"; yours: IdList } | { kind: "wrongLine"; case: number; winners: IdList; yours: IdList } | { kind: "listsDiffer"; position: number } | { kind: "winnerRepeated"; logo: number } | { kind: "logoWithoutVotes"; logo: number } | { kind: "missingWinner"; logo: number; score: number } | { kind: "sortedAsText" } | { kind: "notAscending" } | { kind: "lowerScore"; winner: number; yours: number; winnerScore: number; yourScore: number } | { kind: "lowerScoreDespiteFirsts"; winner: number; yours: number; winnerScore: number; yourScore: number } | { kind: "fewerFirsts"; winner: number; yours: number; score: number; winnerFirsts: number; yourFirsts: number } | { kind: "fewerSeconds"; winner: number; yours: number; score: number; firsts: number; winnerSeconds: number; yourSeconds: number } | { kind: "mayKeepState" };

/**
 * What a check of either problem finds in an answer's text.
 */
export type AnswerFinding = { kind: "noNumbers" } | { kind: "rightNumbers" } | { kind: "twoAnswers"; line: number; otherLine: number } | { kind: "digitsPassedOver"; line: number };

/**
 * What is wrong with a sheet, or missing from its reading.
 */
export type SheetError = { kind: "noCells" } | { kind: "notText" } | { kind: "notUtf8" } | { kind: "otherFormat"; format: string } | { kind: "unclosedQuote"; line: number } | { kind: "tooManyRows"; limit: number } | { kind: "tooManyColumns"; limit: number } | { kind: "tooManyValues"; limit: number } | { kind: "tooMuchWeight"; limit: number } | { kind: "workbookAsText" } | { kind: "badWorkbook" } | { kind: "workbookTooLarge"; mebibytes: number } | { kind: "noWorksheet"; names: string } | { kind: "noLayout" } | { kind: "noSuchColumn"; column: string } | { kind: "columnUsedTwice"; column: string } | { kind: "headingsOrBallot"; row: number } | { kind: "noScale" } | { kind: "votedTwice"; voters: number } | { kind: "spoiltBallots"; count: number } | { kind: "noBallots" };

/**
 * What puts one logo above another.
 */
export type RuleKind = "score" | "firsts" | "seconds" | "tie";

/**
 * What the climb does at a node.
 */
export type DecisionKind = "fork" | "climb" | "tie" | "stop" | "end";

/**
 * Which vote of a form; ranks or points; which column holds weights; whether the last rows are ballots; and
 * which ballots of one voter count.
 */
export type Topic = "vote" | "scale" | "weight" | "footer" | "repeats";

/**
 * Why a ballot cannot be counted. It follows the name of its row.
 */
export type Spoilt = { kind: "namedTwice"; name: string } | { kind: "samePlace"; name: string; other: string } | { kind: "notAPlace"; cell: string; name: string } | { kind: "notAWeight" } | { kind: "noBallotNamed" } | { kind: "tooManyCells" } | { kind: "repeatsHeadings" };

/**
 * Why a generator refuses its parameters.
 */
export type BadRecipe = { kind: "unknownShape"; name: string } | { kind: "nodesOutOfRange"; least: number; most: number } | { kind: "ballotsOutOfRange"; least: number; most: number } | { kind: "casesOutOfRange"; least: number; most: number } | { kind: "seedOutOfRange"; most: number };

/**
 * Why a tree cannot be changed as asked.
 */
export type BadEdit = { kind: "notInTree"; node: number } | { kind: "fourthNeighbour"; node: number } | { kind: "notALeaf"; node: number } | { kind: "onlyNode" } | { kind: "insideBranch"; top: number; parent: number } | { kind: "noChange" } | { kind: "edgesMakeCycle" };

/**
 * Why a tree cannot be hung as asked.
 */
export type BadWhatIf = { kind: "unknownNode"; node: number } | { kind: "rootOfDegreeThree"; node: number };

/**
 * With `ranks`, 1 is best. With `points`, 3 is.
 */
export type Scale = "ranks" | "points";

/**
 * `choices`: a column for the first, second and third choice. `candidates`: a column for each, named by its
 * heading. `ranking`: one column of lists. `rows`: a row for each choice, with its ballot, place and name.
 */
export type Layout = "choices" | "candidates" | "ranking" | "rows";

export interface Answer {
    /**
     * The whole reading, with this answer in it.
     */
    reading: Reading;
    /**
     * What the sheet calls it: a vote's or a column's heading, the best number, or the footer's first row.
     */
    label: string;
    /**
     * What it does to the first ballot that it bears on.
     */
    example: Example | undefined;
}

export interface MinInorder {
    /**
     * Where the climb ends.
     */
    root: number;
    /**
     * Every root that can give this inorder, ascending.
     */
    optimalRoots: Uint32Array;
    inorder: Uint32Array;
    /**
     * Each node's left child, by id; 0 is no child.
     */
    left: Uint32Array;
    /**
     * Each node's right child, by id; 0 is no child.
     */
    right: Uint32Array;
    /**
     * The nodes from the start to the root.
     */
    climb: Uint32Array;
    /**
     * What was decided at each node of the climb, each a {@link Decision}.
     */
    decisions: Uint8Array;
    /**
     * Where the input differs from what a judge would send.
     */
    notes: string[];
}

export interface NamedStanding {
    name: string;
    score: number;
    firsts: number;
    seconds: number;
    thirds: number;
    /**
     * From 1. Tied candidates share a rank, and the next one skips: 1, 1, 3.
     */
    rank: number;
}

export interface Outcome {
    /**
     * Ascending.
     */
    winners: number[];
    /**
     * Every logo with a vote, best first; tied ones by id.
     */
    standings: Standing[];
    decidedBy: RuleKind;
}

export interface Question {
    topic: Topic;
    answers: Answer[];
    /**
     * The reading does not answer it.
     */
    isOpen: boolean;
}

export interface Refusal extends Error {}

/** An outcome for each case. */
export interface Outcomes extends Array<Outcome> {
    /** Where the input differs from what a judge would send. */
    readonly notes: string[];
}

export interface RepeatVoter {
    voter: string;
    /**
     * The first few.
     */
    rows: number[];
}

export interface Report {
    verdict: VerdictName;
    /**
     * Sentences, the most important first.
     */
    explanation: string[];
    /**
     * What was passed over to read wrong numbers.
     */
    notes: string[];
}

export interface Shared {
    /**
     * A CSV of three choices under a row of headings, and then any weight.
     */
    text: string;
    /**
     * Names on those ballots, each with the one that it counts as.
     */
    merges: [string, string][];
    /**
     * Those that no ballot names.
     */
    candidates: string[];
}

export interface SheetBoard {
    winners: string[];
    /**
     * Every candidate, best first.
     */
    standings: NamedStanding[];
    decidedBy: RuleKind;
    totals: Totals;
}

export interface Standing {
    id: number;
    score: number;
    firsts: number;
    seconds: number;
    thirds: number;
    /**
     * From 1. Level logos share a rank, and the next one skips: 1, 1, 3.
     */
    rank: number;
}

export interface VoteReport extends Report {
    /**
     * The first wrong case, from 0.
     */
    case: number | undefined;
    /**
     * The logo that shows the mistake.
     */
    logo: number | undefined;
}

export interface Worksheet {
    name: string;
    text: string;
}

export type Repeats = "first" | "last" | "all";

export type TreeShape = "random-attach" | "leaf-split" | "path" | "ordered-path" | "caterpillar" | "balanced" | "long-climb";

export type Verdict = "correct" | "presentation" | "malformed" | "noSuchHanging" | "notMinimal" | "wrong";

export type VoteShape = "random" | "scattered" | "tied-score" | "tied-firsts" | "tied-all";


/**
 * What the climb does at a node, given the neighbours it has not used yet.
 */
export enum Decision {
    /**
     * Two: hang the one with the lower `first` on the right, and climb to the other.
     */
    Fork = 0,
    /**
     * One, `v`, with `first(v) > v`: climb to it.
     */
    Climb = 1,
    /**
     * One, `v`, with `first(v) = v`: climb to it, which keeps every choice open.
     */
    Tie = 2,
    /**
     * One, `v`, with `first(v) < v`: hang it on the right, and this node is the root.
     */
    Stop = 3,
    /**
     * None: this node is the root.
     */
    End = 4,
}

/**
 * @internal
 */
export class PageDraft {
    free(): void;
    add_leaf(parent: number): void;
    /**
     * Under the title of the input that it came from.
     */
    into_input(from: Uint8Array | number[]): string;
    move_branch(top: number, parent: number, root: number): void;
    constructor(tree: PageTreeInput);
    remove_leaf(leaf: number): void;
    swap_ids(a: number, b: number): void;
}

/**
 * @internal
 */
export class PageSheet {
    free(): void;
    /**
     * The same text as a judge's input.
     */
    as_input(is_no_sheet: boolean): PageVoteInput;
    /**
     * With `proposes`, the reading gives only the separator.
     */
    form(reading: Reading, proposes: boolean): PageForm;
    headings(reading: Reading): string[];
    constructor(text: Uint8Array | number[]);
    result(): PageSheetResult;
    shared(): Shared;
    /**
     * This and the next two are for a form that is ready.
     */
    votes(): PageVoteInput;
}

/**
 * @internal
 */
export class PageTreeInput {
    free(): void;
    best_starting_with(start: number): Uint32Array | undefined;
    check(answer: Uint8Array | number[]): PageTreeCheck;
    nodes(): number;
    race(): PageRace;
    constructor(input: Uint8Array | number[]);
    solve(): PageTree;
    what_if(root: number | null | undefined, as_listed: boolean, flips: Uint32Array | number[]): PageWhatIf;
}

/**
 * @internal
 */
export class PageVoteInput {
    private constructor();
    free(): void;
    cases(): number;
    check(answer: Uint8Array | number[]): PageVoteCheck;
    solve(): PageVotes;
    /**
     * The rows from `start` to `end` after `counted` ballots, ranked by the first so many `rules`.
     */
    tally(_case: number, counted: number, rules: number, start: number, end: number, selected?: number | null): PageTally;
}

/**
 * Judges an answer to the tree problem. Throws a {@link Refusal} on bad input, but not on a bad answer.
 */
export function check_tree(input: string, answer: string): Report;

/**
 * Judges an answer to the vote problem. Throws a {@link Refusal} on bad input, but not on a bad answer.
 */
export function check_vote(input: string, answer: string): VoteReport;

/**
 * Counts a spreadsheet as the reading says. Throws an `Error` when that gives no result.
 */
export function count_sheet(bytes: Uint8Array | string, reading: Reading): SheetBoard;

/**
 * Makes an input for the tree problem. The same arguments always give the same text.
 */
export function generate_tree(shape: TreeShape, nodes: number, seed: number): string;

/**
 * Makes an input for the vote problem. The same arguments always give the same text.
 */
export function generate_vote(shape: VoteShape, ballots: number, cases: number, seed: number): string;

/**
 * Hangs a tree so that its inorder is smallest. Throws a {@link Refusal} on bad input.
 */
export function min_inorder_with_root(input: string): MinInorder;

/**
 * @internal Refuses what {@link generate_tree} would.
 */
export function page_check_tree_recipe(shape: string, nodes: number, seed: number): void;

/**
 * @internal Refuses what {@link generate_vote} would.
 */
export function page_check_vote_recipe(shape: string, ballots: number, cases: number, seed: number): void;

/**
 * @internal The judge's input for the reading with so many nodes.
 */
export function page_convert_edges(text: Uint8Array | number[], nodes: number): string | undefined;

/**
 * @internal How many nodes a text has, for each way to read it as an edge list.
 */
export function page_edge_list_sizes(text: Uint8Array | number[]): Uint32Array;

/**
 * @internal An input to practise on, of so many nodes, or of so many ballots a case.
 */
export function page_exercise(is_tree: boolean, size: number, seed: number): string;

/**
 * @internal
 */
export function page_limits(): PageLimits;

/**
 * @internal Where a valid input describes `node`.
 */
export function page_place_of_node(input: Uint8Array | number[], node: number): Place | undefined;

/**
 * @internal The number in a search, read as the numbers of an input are.
 */
export function page_read_number(query: string): number | undefined;

/**
 * @internal Whether an answer's numbers can be found in a text, for so many nodes or cases.
 */
export function page_reads_answer(text: Uint8Array | number[], is_tree: boolean, size: number): boolean;

/**
 * @internal The CSV of each sheet that holds cells.
 */
export function page_worksheets(bytes: Uint8Array | number[]): Worksheet[];

/**
 * Finds the winners of every case. Throws a {@link Refusal} on bad input, and a plain error above 10⁶ cases.
 */
export function vote_winners(input: string): Outcomes;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_pagedraft_free: (a: number, b: number) => void;
    readonly __wbg_pagesheet_free: (a: number, b: number) => void;
    readonly __wbg_pagetreeinput_free: (a: number, b: number) => void;
    readonly __wbg_pagevoteinput_free: (a: number, b: number) => void;
    readonly check_tree: (a: any, b: any) => [number, number, number];
    readonly check_vote: (a: any, b: any) => [number, number, number];
    readonly count_sheet: (a: any, b: any) => [number, number, number];
    readonly generate_tree: (a: any, b: number, c: number) => [number, number, number, number];
    readonly generate_vote: (a: any, b: number, c: number, d: number) => [number, number, number, number];
    readonly min_inorder_with_root: (a: any) => [number, number, number];
    readonly page_check_tree_recipe: (a: number, b: number, c: number, d: number) => [number, number];
    readonly page_check_vote_recipe: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly page_convert_edges: (a: number, b: number, c: number) => [number, number, number, number];
    readonly page_edge_list_sizes: (a: number, b: number) => [number, number, number, number];
    readonly page_exercise: (a: number, b: number, c: number) => [number, number];
    readonly page_limits: () => any;
    readonly page_place_of_node: (a: number, b: number, c: number) => [number, number, number];
    readonly page_read_number: (a: number, b: number) => number;
    readonly page_reads_answer: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly page_worksheets: (a: number, b: number) => [number, number, number];
    readonly pagedraft_add_leaf: (a: number, b: number) => [number, number];
    readonly pagedraft_into_input: (a: number, b: number, c: number) => [number, number, number, number];
    readonly pagedraft_move_branch: (a: number, b: number, c: number, d: number) => [number, number];
    readonly pagedraft_new: (a: number) => number;
    readonly pagedraft_remove_leaf: (a: number, b: number) => [number, number];
    readonly pagedraft_swap_ids: (a: number, b: number, c: number) => [number, number];
    readonly pagesheet_as_input: (a: number, b: number) => [number, number, number];
    readonly pagesheet_form: (a: number, b: any, c: number) => any;
    readonly pagesheet_headings: (a: number, b: any) => [number, number];
    readonly pagesheet_open: (a: number, b: number) => [number, number, number];
    readonly pagesheet_result: (a: number) => any;
    readonly pagesheet_shared: (a: number) => any;
    readonly pagesheet_votes: (a: number) => number;
    readonly pagetreeinput_best_starting_with: (a: number, b: number) => [number, number];
    readonly pagetreeinput_check: (a: number, b: number, c: number) => [number, number, number];
    readonly pagetreeinput_nodes: (a: number) => number;
    readonly pagetreeinput_race: (a: number) => any;
    readonly pagetreeinput_read: (a: number, b: number) => [number, number, number];
    readonly pagetreeinput_solve: (a: number) => any;
    readonly pagetreeinput_what_if: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly pagevoteinput_cases: (a: number) => number;
    readonly pagevoteinput_check: (a: number, b: number, c: number) => [number, number, number];
    readonly pagevoteinput_solve: (a: number) => any;
    readonly pagevoteinput_tally: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => any;
    readonly report_panics: () => void;
    readonly vote_winners: (a: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
