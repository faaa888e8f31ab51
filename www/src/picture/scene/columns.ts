// Cuts the ranks in view into a bounded number of columns, each drawn as its shallowest node.
import { clamp } from "../../base/numbers";
import type { Rank, Span } from "../../hanging/hanging";
import type { Pose } from "../../hanging/pose";
import { type Camera, rankAt, xOf } from "./camera";

const MIN_COLUMN_WIDTH = 5;
const MAX_COLUMNS = 260;
/** Columns this far out of view, as a share of the width, still have a fading say in the depth scale. */
const MARGIN = 0.2;

export interface Column {
  start: Rank;
  end: Rank;
  /** Its shallowest node. */
  rank: Rank;
  depth: number;
  /** Of that node. */
  span: Span;
  deepest: number;
  /** 1 in view, falling to 0 at the end of the margin. */
  weight: number;
}

/** A power of two, so that columns stay the same while panning. */
export function ranksPerColumn({ spacing, width, isUnbounded }: Camera): number {
  const least = Math.max(MIN_COLUMN_WIDTH, isUnbounded ? 0 : width / MAX_COLUMNS) / spacing;
  return least <= 1 ? 1 : 2 ** Math.ceil(Math.log2(least));
}

/** Each of `pinned` gets a column of its own. */
export function columnsInView(pose: Pose, camera: Camera, pinned: Rank[]): Column[] {
  const size = ranksPerColumn(camera);
  const margin = MARGIN * camera.width;
  const last = pose.hanging.inorder.length - 1;
  const to = clamp(rankAt(camera, camera.width + margin), 0, last);
  const cuts = pinned.flatMap((rank) => [rank, rank + 1]);

  const columns: Column[] = [];
  let start = Math.floor(clamp(rankAt(camera, -margin), 0, last) / size) * size;
  while (start <= to) {
    const next = Math.min(
      last + 1,
      (Math.floor(start / size) + 1) * size,
      ...cuts.filter((cut) => cut > start),
    );
    const { shallowest, deepest } = pose.extremes(start, next - 1);
    const outside = Math.max(0, -xOf(camera, next), xOf(camera, start - 1) - camera.width);
    const weight = Math.max(0, 1 - outside / (margin - Math.min(margin / 2, camera.spacing)));
    columns.push({
      start,
      end: next - 1,
      rank: shallowest,
      depth: pose.depth(shallowest),
      span: pose.span(shallowest),
      deepest,
      weight,
    });
    start = next;
  }
  return columns;
}

/** For each column, the index of the column that holds its nearest drawn ancestor, if any. */
export function ancestors(columns: Column[]): (number | undefined)[] {
  const nearest: (number | undefined)[] = columns.map(() => undefined);
  const indexes = columns.map((_, index) => index);
  for (const sweep of [indexes, indexes.toReversed()]) {
    const open: number[] = [];
    for (const index of sweep) {
      const { rank } = columns[index];
      const covers = (other: number): boolean => {
        const [start, end] = columns[other].span;
        return start <= rank && rank <= end;
      };
      while (open.length > 0 && !covers(open[open.length - 1])) open.pop();
      const [found, known] = [open.at(-1), nearest[index]];
      if (found !== undefined && (known === undefined || columns[found].depth > columns[known].depth)) {
        nearest[index] = found;
      }
      open.push(index);
    }
  }
  return nearest;
}
