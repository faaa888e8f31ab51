// Lays out a small tree with no root and no sides, so that the drawing gives nothing of the answer away.
import { range } from "../../base/numbers";
import type { Id } from "../../hanging/hanging";
import type { Point } from "../scene/edges";

const ROUNDS = 200;

/** By id, about one unit apart, with the long way of the tree along x. `neighbours` is by id, from 1. */
export function fallenLayout(neighbours: Id[][]): Point[] {
  const ids = range(1, neighbours.length);
  const distances = neighbours.map((_, id) => walk(neighbours, id));
  const reach = (id: Id): number => Math.max(...distances[id].values());
  const centre = ids.reduce((best, id) => (reach(id) < reach(best) ? id : best));

  // Around the centre in the order of a walk, where no two branches cross.
  const points: Point[] = [];
  for (const [index, [id, radius]] of [...distances[centre]].entries()) {
    const angle = (2 * Math.PI * index) / ids.length;
    points[id] = { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const id of ids) points[id] = settled(id, points, distances[id]);

  const sum = (term: (point: Point) => number): number =>
    ids.reduce((total, id) => total + term(points[id]), 0);
  const [cx, cy] = [sum(({ x }) => x) / ids.length, sum(({ y }) => y) / ids.length];
  const tilt =
    Math.atan2(
      2 * sum(({ x, y }) => (x - cx) * (y - cy)),
      sum(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** Each node's distance from one, depth first and by rising id. */
function walk(neighbours: Id[][], from: Id): Map<Id, number> {
  const distances = new Map<Id, number>();
  const visit = (id: Id, distance: number): void => {
    distances.set(id, distance);
    for (const next of neighbours[id].toSorted((a, b) => a - b))
      if (!distances.has(next)) visit(next, distance + 1);
  };
  visit(from, 0);
  return distances;
}

/** One step of stress majorization: where the node's distances on the page best match those in the tree. */
function settled(id: Id, points: Point[], distances: Map<Id, number>): Point {
  let [x, y, weights] = [0, 0, 0];
  for (const [other, distance] of distances) {
    if (other === id) continue;
    const [dx, dy] = [points[id].x - points[other].x, points[id].y - points[other].y];
    const [stretch, weight] = [distance / Math.hypot(dx, dy), distance ** -2];
    x += weight * (points[other].x + dx * stretch);
    y += weight * (points[other].y + dy * stretch);
    weights += weight;
  }
  return weights ? { x: x / weights, y: y / weights } : points[id];
}
