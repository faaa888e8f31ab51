// The steps of the argument, read off the solver's record. Links hold step numbers, so their order is permanent.
import {
  familyOf,
  type Id,
  NO_RANK,
  type Rank,
  type SolvedTree,
  type Span,
  spanOf,
} from "../hanging/hanging";

const OPENING_STEPS = 2;

export interface Branch {
  /** The neighbour that it is reached through. */
  top: Id;
  first: Id;
  span: Span;
}

export type Decision = { node: Id } & (
  | { kind: "fork"; hung: Branch; next: Branch }
  | { kind: "climb" | "tie"; hung?: undefined; next: Branch }
  | { kind: "stop"; hung: Branch; next?: undefined }
  | { kind: "end"; hung?: undefined; next?: undefined }
);

export type Step = { climbIndex: number } & (
  | { kind: "start"; node: Id }
  | { kind: "firsts"; node: Id; branches: Branch[] }
  | Decision
  | { kind: "result"; node: Id; optimalRoots: Uint32Array }
);

export const stepCount = (tree: SolvedTree): number => OPENING_STEPS + tree.climb.length + 1;

/** The step that makes the decision at an index of the climb; with none, the choice of the start. */
export const stepOfDecision = (climbIndex: number | undefined): number =>
  climbIndex === undefined ? 1 : OPENING_STEPS + climbIndex + 1;

/** Steps count from 1. */
export function stepAt(tree: SolvedTree, number: number): Step {
  const { best, climb, optimalRoots } = tree;
  const start = { node: best.inorder[0], climbIndex: 0 };
  if (number === 1) return { kind: "start", ...start };
  if (number === 2) {
    const { hung, next } = decisionAt(tree, 0);
    return { kind: "firsts", ...start, branches: [hung, next].filter((branch) => branch !== undefined) };
  }
  const climbIndex = number - OPENING_STEPS - 1;
  if (climbIndex < climb.length) return { ...decisionAt(tree, climbIndex), climbIndex };
  return { kind: "result", node: best.inorder[best.root], optimalRoots, climbIndex: climb.length - 1 };
}

export function decisionAt(tree: SolvedTree, index: number): Decision {
  const { best, climb, decisions } = tree;
  const rank = climb[index];
  const { parent: next, right } = familyOf(best, rank);
  // The core's kind says which of the two branches exist.
  return {
    kind: tree.decisionKinds[decisions[index]],
    node: best.inorder[rank],
    hung: branchUnder(tree, right),
    next: branchUnder(tree, next, [next, best.inorder.length - 1]),
  } as Decision;
}

export function branchUnder({ best, first }: SolvedTree, top: Rank, span?: Span): Branch | undefined {
  if (top === NO_RANK) return undefined;
  return {
    top: best.inorder[top],
    first: first[top],
    span: span ?? spanOf(best, top),
  };
}

/** The unused neighbours' branches, by their ids, which tells nothing of the decision. */
export const branchesAt = ({ hung, next }: Decision): Branch[] =>
  [hung, next].filter((branch) => branch !== undefined).sort((a, b) => a.top - b.top);

/** How many ids of the answer a step leaves written. */
export function writtenAt({ best, climb }: SolvedTree, { kind, climbIndex }: Step): number {
  return kind === "start" || kind === "firsts" ? 1 : (climb[climbIndex + 1] ?? best.inorder.length);
}
