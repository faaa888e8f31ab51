// A hanging as it is at one moment. Re-hanging along the climb moves no node sideways, so a pose
// stores nothing and answers each question in O(log n) or less.
import { countBelow } from "../base/numbers";
import { type Extremes, extremes } from "./depth-index";
import {
  familyOf,
  type Hanging,
  NO_RANK,
  neighboursOf,
  type Rank,
  type SolvedTree,
  type Span,
  spanOf,
} from "./hanging";

export interface Pose {
  hanging: Hanging;
  root: Rank;
  depth: (rank: Rank) => number;
  parent: (rank: Rank) => Rank;
  /** The ranks of a node's subtree. */
  span: (rank: Rank) => Span;
  extremes: (start: Rank, end: Rank) => Extremes;
}

export function restingPose(hanging: Hanging): Pose {
  return {
    hanging,
    root: hanging.root,
    depth: (rank) => hanging.depths.depth[rank],
    parent: (rank) => familyOf(hanging, rank).parent,
    span: (rank) => spanOf(hanging, rank),
    extremes: (start, end) => extremes(hanging.depths, start, end),
  };
}

/** From left to right. The root for now can have three. */
export function childrenOf({ hanging, parent }: Pose, rank: Rank): Rank[] {
  return neighboursOf(hanging, rank)
    .filter((other) => other !== parent(rank))
    .sort((a, b) => a - b);
}

/** The position of a node in the climb, if it is on it. */
export function climbIndexOf({ climb }: SolvedTree, rank: Rank): number | undefined {
  const index = countBelow(climb, rank);
  return climb[index] === rank ? index : undefined;
}

/** The best hanging, hung for now from the node at `index` in the climb. */
export function climbingPose(tree: SolvedTree, index: number): Pose {
  const { best, climb, depthsFromStart } = tree;
  const last = best.inorder.length - 1;
  const root = climb[index];
  // Before `ahead` the tree hangs as it finally will, and from there on as it did at the start.
  const ahead = climb[index + 1] ?? last + 1;
  const lift = best.depths.depth[root];
  const depth = (rank: Rank): number =>
    rank < ahead ? best.depths.depth[rank] - lift : depthsFromStart.depth[rank] - index;
  const isAheadOnClimb = (rank: Rank): boolean => rank >= ahead && climbIndexOf(tree, rank) !== undefined;

  return {
    hanging: best,
    root,
    depth,
    parent(rank) {
      if (rank === root) return NO_RANK;
      return familyOf(best, rank)[isAheadOnClimb(rank) ? "left" : "parent"];
    },
    span(rank) {
      if (rank === root) return [0, last];
      return isAheadOnClimb(rank) ? [rank, last] : spanOf(best, rank);
    },
    extremes(start, end) {
      const behind = extremes(best.depths, start, Math.min(end, ahead - 1));
      const beyond = extremes(depthsFromStart, Math.max(start, ahead), end);
      const usesBehind =
        end < ahead || (start < ahead && depth(behind.shallowest) <= depth(beyond.shallowest));
      return {
        shallowest: usesBehind ? behind.shallowest : beyond.shallowest,
        deepest: Math.max(behind.deepest - lift, beyond.deepest - index),
      };
    },
  };
}
