// Camera in, screen positions out. A scene has a bounded size whatever the tree's, and draws nothing.

import { clamp } from "../../base/numbers";
import { type Id, neighboursOf, type Rank } from "../../hanging/hanging";
import type { Pose } from "../../hanging/pose";
import type { Figure } from "../figure";
import { type Camera, xOf } from "./camera";
import { ancestors, type Column, columnsInView, ranksPerColumn } from "./columns";
import { type Band, type DepthScale, linearScale, rowScale } from "./depth-scale";
import { type Bend, chooseBend, type Point } from "./edges";
import { type Glyph, glyphFor, isDetailed } from "./glyph";

export interface SceneNode extends Point {
  rank: Rank;
  id: Id;
}

export interface SceneEdge {
  upper: SceneNode;
  lower: SceneNode;
  bend: Bend;
  /** It joins a node to a farther ancestor, across nodes that are not drawn. */
  skipsNodes: boolean;
}

export interface Scene {
  /** Those in view, in rank order. */
  nodes: SceneNode[];
  edges: SceneEdge[];
  glyph: Glyph;
  /** Above 1, each node stands for a column of this many. */
  ranksPerColumn: number;
  /** The outline of the depths that the columns hold; empty when every node is drawn. */
  silhouette: Point[];
}

export interface FigureScene {
  figure: Figure;
  scene: Scene;
}

/** The nodes at `pinned` are drawn, if in view, however far out the camera is. */
export function buildScene(pose: Pose, camera: Camera, band: Band, pinned: Rank[]): Scene {
  const size = ranksPerColumn(camera);
  const columns = columnsInView(pose, camera, pinned);
  const scale = (size > 1 ? linearScale : rowScale)(columns, band);
  const glyph = glyphFor(camera, scale.rowHeight, pose.hanging.inorder.length);
  const place = (rank: Rank): SceneNode => ({
    rank,
    id: pose.hanging.inorder[rank],
    // Browsers misplace coordinates that are far off the screen.
    x: clamp(xOf(camera, rank), -4 * camera.width, 5 * camera.width),
    y: scale.y(pose.depth(rank)),
  });
  const placed = columns.map(({ rank }) => place(rank));

  const bendsEdges = size === 1 && isDetailed(camera);
  const edges: SceneEdge[] = [];
  const join = (a: SceneNode, b: SceneNode): void => {
    if (Math.max(a.x, b.x) < 0 || Math.min(a.x, b.x) > camera.width) return;
    const drop = pose.depth(b.rank) - pose.depth(a.rank);
    const [upper, lower] = drop > 0 ? [a, b] : [b, a];
    const between = bendsEdges ? placed.filter(({ rank }) => (rank - a.rank) * (rank - b.rank) < 0) : [];
    edges.push({
      upper,
      lower,
      bend: chooseBend(upper, lower, between, glyph),
      skipsNodes: Math.abs(drop) > 1,
    });
  };
  for (const [index, above] of ancestors(columns).entries()) {
    const { depth } = columns[index];
    const far = farNeighbours(pose, columns, columns[index]);
    const hasFarParent = far.some((other) => pose.depth(other) < depth);
    if (above !== undefined && !hasFarParent) join(placed[above], placed[index]);
    for (const other of far) join(placed[index], place(other));
  }

  const reach = glyph.halfWidth;
  return {
    nodes: placed.filter(({ x }) => x > -reach && x < camera.width + reach),
    edges,
    glyph,
    ranksPerColumn: size,
    silhouette: size > 1 ? silhouette(columns, camera, scale) : [],
  };
}

/** A node's neighbours beyond the first and last column. */
function farNeighbours({ hanging }: Pose, columns: Column[], { rank, span }: Column): Rank[] {
  const [start, end] = [columns[0].start, columns[columns.length - 1].end];
  if (start < span[0] && span[1] < end) return [];
  return neighboursOf(hanging, rank).filter((other) => other < start || other > end);
}

function silhouette(columns: Column[], camera: Camera, scale: DepthScale): Point[] {
  const side = (depthOf: (column: Column) => number): Point[] =>
    columns.flatMap((column) =>
      [column.start - 0.5, column.end + 0.5].map((edge) => ({
        x: xOf(camera, edge),
        y: scale.y(depthOf(column)),
      })),
    );
  return [...side(({ depth }) => depth), ...side(({ deepest }) => deepest).reverse()];
}
