/* tslint:disable */
/* eslint-disable */
/** The `Error` thrown on bad input. */
export interface Refusal extends Error {
    /** Counted from 1. */
    line: number;
    /** Counted from 1, in characters. */
    column: number;
    /** The line's text before the column, shortened. */
    before: string;
    /** The line's text from the column on, shortened. */
    after: string;
    /** The input is a valid one for the other problem. */
    fitsOtherProblem: boolean;
}

export interface MinInorder {
    /** Where the climb ends. */
    root: number;
    /** Every root that can give this inorder, ascending. */
    optimalRoots: Uint32Array;
    inorder: Uint32Array;
    /** Each node's left child, by id; 0 is no child. */
    left: Uint32Array;
    /** Each node's right child, by id; 0 is no child. */
    right: Uint32Array;
    /** The nodes from the start to the root. */
    climb: Uint32Array;
    /** What was decided at each node of the climb: 0 fork, 1 climb, 2 tie, 3 stop, 4 end. */
    decisions: Uint8Array;
    /** Where the input differs from what a judge would send. */
    notes: string[];
}

export interface Standing {
    id: number;
    score: number;
    firsts: number;
    seconds: number;
    thirds: number;
    /** From 1. Level logos share a rank, and the next one skips: 1, 1, 3. */
    rank: number;
}

export interface Outcome {
    /** Ascending. */
    winners: number[];
    /** Every logo with a vote, best first; level ones by id. */
    standings: Standing[];
    decidedBy: "score" | "firsts" | "seconds" | "tie";
}

/** An outcome for each case. */
export interface Outcomes extends Array<Outcome> {
    /** Where the input differs from what a judge would send. */
    readonly notes: string[];
}

export interface Report {
    verdict: "correct" | "malformed" | "no such hanging" | "not minimal" | "wrong";
    /** Sentences, the most important first. */
    explanation: string[];
    /** Where the answer differs from what a judge would accept. */
    notes: string[];
}

export interface VoteReport extends Report {
    /** The first wrong case, from 0. */
    case: number | undefined;
    /** The logo that shows the mistake. */
    logo: number | undefined;
}

export type TreeShape =
"random-attach" | "leaf-split" | "path" | "ordered-path" | "caterpillar" | "balanced" | "long-climb";

export type VoteShape = "random" | "scattered" | "tied-score" | "tied-firsts" | "tied-all";

/** @internal A hanging, by rank. */
export interface PageLayout {
    inorder: Uint32Array;
    depth: Int32Array;
    swapped: Uint8Array;
}

/** @internal `first` is indexed by rank, and `climb` holds ranks. */
export interface PageTree extends Pick<MinInorder, "decisions" | "optimalRoots" | "notes"> {
    best: PageLayout;
    first: Uint32Array;
    climb: Int32Array;
}

/** @internal */
export interface PageWhatIf {
    layout: PageLayout;
    /** The first rank that differs from the best inorder. */
    losesAt: number | undefined;
}

/** @internal */
export interface PageTreeCheck extends Report {
    impossible?: { order: Uint32Array; witnesses: Uint32Array };
    mistake?: { layout: PageLayout; losesAt: number; node: number; climbIndex: number | undefined };
}

/** @internal */
export type PagePlace = Pick<Refusal, "line" | "column" | "after">;

/** @internal Case `c` has the ballots and winners from `bounds[c]` up to `bounds[c + 1]`. */
export interface PageVotes {
    /** Three logos a ballot, padded with zeros. */
    ballots: Uint32Array;
    ballotBounds: Uint32Array;
    winners: Uint32Array;
    winnerBounds: Uint32Array;
    topScores: Uint32Array;
    /** 0 score, 1 first votes, 2 second votes, 3 tie. */
    decidedBy: Uint8Array;
    notes: string[];
    fitsOtherProblem: boolean;
}

/** @internal */
export interface PageTally {
    /** How many have a vote. */
    logos: number;
    /** How many logos share the lead after each of the three rules. */
    leaders: number[];
    /** The first few rows. */
    top: Standing[];
    rows: Standing[];
    /** Undefined while the selected logo has no vote. These standings have no rank. */
    selected?: { row: number; own: Standing; above?: Standing; partedBy?: Outcome["decidedBy"] };
}



/**
 * @internal
 */
export class PageTreeInput {
    free(): void;
    [Symbol.dispose](): void;
    check(answer: Uint8Array | number[]): PageTreeCheck;
    constructor(input: Uint8Array | number[]);
    solve(): PageTree;
    what_if(root: number | null | undefined, as_listed: boolean, flips: Uint32Array | number[]): PageWhatIf;
}

/**
 * @internal
 */
export class PageVoteInput {
    free(): void;
    [Symbol.dispose](): void;
    check(answer: Uint8Array | number[]): VoteReport;
    constructor(input: Uint8Array | number[]);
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
 * @internal Throws what {@link generate_tree} would.
 */
export function page_check_tree_recipe(shape: string, nodes: number, seed: number): void;

/**
 * @internal Throws what {@link generate_vote} would.
 */
export function page_check_vote_recipe(shape: string, ballots: number, cases: number, seed: number): void;

/**
 * @internal
 */
export function page_place_of_node(input: Uint8Array | number[], node: number): PagePlace | undefined;

/**
 * @internal The number in a search, read as the numbers of an input are.
 */
export function page_read_number(query: string): number | undefined;

/**
 * Finds the winners of every case. Throws a {@link Refusal} on bad input.
 */
export function vote_winners(input: string): Outcomes;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_pagetreeinput_free: (a: number, b: number) => void;
    readonly __wbg_pagevoteinput_free: (a: number, b: number) => void;
    readonly check_tree: (a: any, b: any) => [number, number, number];
    readonly check_vote: (a: any, b: any) => [number, number, number];
    readonly generate_tree: (a: any, b: number, c: number) => [number, number, number, number];
    readonly generate_vote: (a: any, b: number, c: number, d: number) => [number, number, number, number];
    readonly min_inorder_with_root: (a: any) => [number, number, number];
    readonly page_check_tree_recipe: (a: any, b: number, c: number) => [number, number];
    readonly page_check_vote_recipe: (a: any, b: number, c: number, d: number) => [number, number];
    readonly page_place_of_node: (a: number, b: number, c: number) => [number, number, number];
    readonly page_read_number: (a: number, b: number) => number;
    readonly pagetreeinput_check: (a: number, b: number, c: number) => [number, number, number];
    readonly pagetreeinput_read: (a: number, b: number) => [number, number, number];
    readonly pagetreeinput_solve: (a: number) => any;
    readonly pagetreeinput_what_if: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly pagevoteinput_check: (a: number, b: number, c: number) => [number, number, number];
    readonly pagevoteinput_read: (a: number, b: number) => [number, number, number];
    readonly pagevoteinput_solve: (a: number) => any;
    readonly pagevoteinput_tally: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly report_panics: () => void;
    readonly vote_winners: (a: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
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
