// The core's results, with the indexes that make drawing them cheap.
import type { PageLayout, PageTree } from "../base/core";
import { type DepthIndex, extremes, indexDepths, nextShallower } from "./depth-index";

/** Any plain number may be one, but the type checker refuses an `Id` for a `Rank`, and the other way round. */
type In<Space> = number & { readonly space?: Space };

/** A position in the inorder, from 0. The page tells ranks from 1. */
export type Rank = In<"ranks">;
export type Id = In<"ids">;

/** A range of ranks, both ends included. */
export type Span = readonly [start: Rank, end: Rank];

export const NO_RANK = -1;

export interface Hanging extends Omit<PageLayout, "depth"> {
  root: Rank;
  depths: DepthIndex;
}

export interface SolvedTree extends Omit<PageTree, "best"> {
  best: Hanging;
  /** The depths when the tree hangs from the first node of the climb. */
  depthsFromStart: DepthIndex;
}

export function indexHanging({ depth, ...layout }: PageLayout): Hanging {
  const depths = indexDepths(depth);
  return { ...layout, depths, root: extremes(depths, 0, depth.length - 1).shallowest };
}

export function indexTree(tree: PageTree): SolvedTree {
  const { climb, best } = tree;
  const fromStart = new Int32Array(best.depth.length);
  for (let index = 0, rank = 0; index < climb.length; index++) {
    const shift = index - best.depth[climb[index]];
    const end = index + 1 < climb.length ? climb[index + 1] : fromStart.length;
    for (; rank < end; rank++) fromStart[rank] = best.depth[rank] + shift;
  }
  return { ...tree, best: indexHanging(best), depthsFromStart: indexDepths(fromStart) };
}

/** The ranks of a node's subtree: the deeper ones on both sides of it. */
export const spanOf = ({ depths }: Hanging, rank: Rank): Span => [
  nextShallower(depths, rank, -1) + 1,
  nextShallower(depths, rank, 1) - 1,
];

/** A node's parent and its children. Any of them may be `NO_RANK`. */
export function familyOf(hanging: Hanging, rank: Rank): Record<"parent" | "left" | "right", Rank> {
  const { depths } = hanging;
  const [start, end] = spanOf(hanging, rank);
  return {
    parent: [start - 1, end + 1].find((beside) => depths.depth[beside] === depths.depth[rank] - 1) ?? NO_RANK,
    left: extremes(depths, start, rank - 1).shallowest,
    right: extremes(depths, rank + 1, end).shallowest,
  };
}

export const neighboursOf = (hanging: Hanging, rank: Rank): Rank[] =>
  Object.values(familyOf(hanging, rank)).filter((other) => other !== NO_RANK);

export const degree = (hanging: Hanging, rank: Rank): number => neighboursOf(hanging, rank).length;

export function hasChildren(hanging: Hanging, rank: Rank): boolean {
  const [start, end] = spanOf(hanging, rank);
  return start < end;
}

// These find a node by its id in O(n), and so are for small trees.

export const degreeOf = ({ best }: SolvedTree, id: Id): number => degree(best, best.inorder.indexOf(id));

export const firstOf = ({ best, first }: SolvedTree, id: Id): Id => first[best.inorder.indexOf(id)];

export function neighboursById(hanging: Hanging): Id[][] {
  const byId: Id[][] = [[]];
  for (const [rank, id] of hanging.inorder.entries())
    byId[id] = neighboursOf(hanging, rank).map((other) => hanging.inorder[other]);
  return byId;
}
