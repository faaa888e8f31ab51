// Maps depth to y. Columns fade in by their weight, so y changes smoothly as the camera pans.
import { clamp, countBelow } from "../../base/numbers";
import type { Column } from "./columns";

const MAX_ROW_HEIGHT = 96;

export interface Band {
  top: number;
  bottom: number;
}

export interface DepthScale {
  y: (depth: number) => number;
  rowHeight: number;
}

/** One row for each distinct depth, so that two far-apart stretches of a path both stay readable. */
export function rowScale(columns: Column[], band: Band): DepthScale {
  const weights = new Map<number, number>();
  for (const { depth, weight } of columns) weights.set(depth, Math.max(weight, weights.get(depth) ?? 0));
  const depths = [...weights.keys()].sort((a, b) => a - b);

  let total = 0;
  const middles = depths.map((depth) => {
    const weight = weights.get(depth) ?? 0;
    total += weight;
    return total - weight / 2 - 0.5;
  });
  // A depth with no row belongs to the far end of an edge: it lies between the rows around it.
  const row = (depth: number): number => {
    const index = countBelow(depths, depth);
    if (depths[index] === depth) return middles[index];
    return ((middles[index - 1] ?? -1) + (middles[index] ?? total)) / 2;
  };
  return spread(total - 1, row, band);
}

/** Depth in proportion, which shows the true shape of a summarised tree. */
export function linearScale(columns: Column[], band: Band): DepthScale {
  const byWeight = columns.toSorted((a, b) => b.weight - a.weight);
  let [least, most, top, bottom] = [Number.POSITIVE_INFINITY, 0, 0, 0];
  for (const [index, { depth, deepest, weight }] of byWeight.entries()) {
    const share = weight - (byWeight[index + 1]?.weight ?? 0);
    least = Math.min(least, depth);
    most = Math.max(most, deepest);
    top += share * least;
    bottom += share * most;
  }
  return spread(bottom - top, (depth) => depth - top, band);
}

function spread(rows: number, row: (depth: number) => number, { top, bottom }: Band): DepthScale {
  const height = Math.max(1, bottom - top);
  const rowHeight = Math.min(MAX_ROW_HEIGHT, height / Math.max(rows, 1e-9));
  const first = top + (height - rows * rowHeight) / 3;
  return { rowHeight, y: (depth) => clamp(first + row(depth) * rowHeight, top - height, bottom + height) };
}
