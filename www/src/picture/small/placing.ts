// Fits a small tree and the cells of its order into a box.
import { clamp } from "../../base/numbers";
import type { Rank } from "../../hanging/hanging";
import type { Pose } from "../../hanging/pose";
import type { Point } from "../scene/edges";

export const CELL_HEIGHT = 30;
const CELL = { least: 26, most: 88 };
const MARGIN = 36;
const LONGEST_EDGE = 120;

export interface Placing {
  /** By id. */
  nodes: Point[];
  radius: number;
  cell: (rank: Rank) => Point;
  cellWidth: number;
}

/** With a pose, each node stands over its cell. Without one, the tree lies as `fallen` has it, with `gap` free under each node. */
export function place(
  fallen: Point[],
  pose: Pose | undefined,
  { width, height }: { width: number; height: number },
  gap: number,
): Placing {
  const count = fallen.length - 1;
  const inRow = pose ? count : Math.min(count, Math.floor((width - 8) / CELL.least));
  const spacing = Math.min(CELL.most, (width - 8) / inRow);
  const cellsTop = height - Math.ceil(count / inRow) * (CELL_HEIGHT + 4) - 4;
  const cell = (rank: Rank): Point => ({
    x: width / 2 + ((rank % inRow) - (inRow - 1) / 2) * spacing,
    y: cellsTop + (Math.floor(rank / inRow) + 0.5) * (CELL_HEIGHT + 4),
  });
  const cells = { cell, cellWidth: Math.min(44, spacing - 3) };
  const room = { x: width - 1.5 * MARGIN, y: cellsTop - 2 * MARGIN - 8 };

  if (pose) {
    const levels = pose.extremes(0, count - 1).deepest;
    const drop = Math.min(0.8 * LONGEST_EDGE, room.y / Math.max(1, levels));
    const nodes: Point[] = [];
    for (const [rank, id] of pose.hanging.inorder.entries())
      nodes[id] = { x: cell(rank).x, y: MARGIN + (room.y - levels * drop) / 2 + pose.depth(rank) * drop };
    return { ...cells, nodes, radius: clamp(0.45 * spacing, 10, 24) };
  }

  const turned = room.y > room.x ? fallen.map(({ x, y }) => ({ x: y, y: x })) : fallen;
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const values = turned.slice(1).map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, scale: Math.min(LONGEST_EDGE, room[axis] / (most - least || 1)) };
  });
  const nodes = turned.map(({ x, y }) => ({
    x: width / 2 + (x - across.middle) * across.scale,
    y: MARGIN + room.y / 2 + (y - down.middle) * down.scale,
  }));
  return {
    ...cells,
    nodes,
    radius: clamp(Math.min(0.4 * across.scale, 0.4 * down.scale, (down.scale - gap) / 2), 10, 24),
  };
}
