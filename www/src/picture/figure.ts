// What a picture shows and stresses, before any camera or screen is involved.
import type { Id, Rank, Span } from "../hanging/hanging";
import type { Pose } from "../hanging/pose";
import type { Words } from "../words/catalogue";

export type Labels = Words["picture"];

/** A branch being compared: the one that hangs on the right, or the one that the climb goes on into. */
export interface Region {
  tone: "hung" | "next";
  span: Span;
  label: string;
  /** The node that the branch can start with. */
  firstRank: Rank;
}

/** A node that is named even when it is too small to label, or out of view. */
export interface Pin {
  rank: Rank;
  label: string;
  tone: "root" | "hung" | "next" | "wrong" | "selected";
}

export type Owner = "best" | "yours" | "whatIf" | "taken" | "notTaken";

/** The race of the roots at one decision. */
export interface RaceMarks {
  /** By rank: the decision that beats that root, or -1 for no root. */
  beatenBy: Int32Array;
  decision: number;
  /** Whether this step is the one that knocks those roots out. */
  knocksOut: boolean;
}

export interface Strip {
  /** Named only where there are two strips. */
  owner?: Owner;
  order: Uint32Array;
  /** How many cells are filled in so far. */
  written: number;
  /** The cells that show a mistake. */
  wrong?: Rank[];
  selected?: Rank;
}

export interface Figure {
  /** Undefined before the result, while the tree hangs from a root for now. */
  owner?: Owner;
  pose: Pose;
  /** The first stands under the nodes. A second is there to compare with. */
  strips: Strip[];
  pins: Pin[];
  /** The rank that the camera keeps in view. */
  focus: Rank;
  /** The ranks of the climb so far. */
  climbed?: Int32Array;
  regions?: Region[];
  /** How the two regions, or a region and its top node, compare. */
  relation?: string;
  /** By rank, to show under each node. */
  firsts?: Uint32Array;
  barsDegreeThree?: boolean;
  optimalRoots?: Uint32Array;
  race?: RaceMarks;
  losesAt?: Rank;
  selectedRank?: Rank;
  /** What a node is known by as it glides, where an edit has changed its id. */
  keyOf?: (id: Id) => number;
}

/** How many nodes have their sides. The start is written before its first decision gives it any. */
export const settledIn = ({ owner, regions, strips }: Figure): number =>
  owner || regions ? strips[0].written : 0;

export function withSelection(figure: Figure, id: Id | undefined): Figure {
  if (id === undefined) return figure;
  const selectedRank = figure.pose.hanging.inorder.indexOf(id);
  return {
    ...figure,
    selectedRank,
    strips: figure.strips.map((strip) => ({ ...strip, selected: strip.order.indexOf(id) })),
    pins: [...figure.pins, { rank: selectedRank, tone: "selected", label: String(id) }],
  };
}
