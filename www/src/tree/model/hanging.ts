// The core's results, with the indexes that make drawing them cheap.
import type { PageLayout, PageTree } from "../../core";
import { type DepthIndex, extremes, indexDepths } from "./depth-index";

/** A position in the inorder, from 0. The page tells ranks from 1. */
export type Rank = number;
export type Id = number;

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

export function degree({ parent, left, right }: Hanging, rank: Rank): number {
  return [parent, left, right].filter((side) => side[rank] !== NO_RANK).length;
}

export const hasChildren = ({ left, right }: Hanging, rank: Rank): boolean =>
  left[rank] !== NO_RANK || right[rank] !== NO_RANK;
