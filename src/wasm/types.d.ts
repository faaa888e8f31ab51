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
