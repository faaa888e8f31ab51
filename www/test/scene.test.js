import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../src/base/numbers";
import { climbingPose } from "../src/hanging/pose";
import { centredOn, fitted } from "../src/picture/scene/camera";
import { controlPoints } from "../src/picture/scene/edges";
import { buildScene } from "../src/picture/scene/scene";
import { EXAMPLES } from "../src/tree/examples";
import { anyInput, depthsFrom, neighboursIn, SHAPES, solve, solved } from "./support";

const BAND = { top: 44, bottom: 480 };
const poses = (tree) => range(0, tree.climb.length).map((index) => climbingPose(tree, index));

function pointOn({ upper, lower, bend }, t) {
  let points = [upper, ...controlPoints(upper, lower, bend), lower];
  while (points.length > 1) {
    points = points.slice(1).map((to, i, _, from = points[i]) => ({
      x: from.x + (to.x - from.x) * t,
      y: from.y + (to.y - from.y) * t,
    }));
  }
  return points[0];
}

function checkGeometry(input, width) {
  const [tree, neighbours] = [solve(input), neighboursIn(input)];
  const { inorder } = tree.best;
  for (const pose of poses(tree)) {
    const { nodes, edges, glyph } = buildScene(pose, fitted(inorder.length, width), BAND, []);
    const depths = depthsFrom(neighbours, inorder[pose.root]);
    expect(nodes.map(({ id }) => id)).toEqual([...inorder]);
    expect(nodes.every((node, i) => i === 0 || node.x - nodes[i - 1].x > 2 * glyph.halfWidth)).toBe(true);
    expect(
      nodes.every((a) =>
        nodes.every((b) => Math.sign(a.y - b.y) === Math.sign(depths.get(a.id) - depths.get(b.id))),
      ),
    ).toBe(true);
    expect(nodes.every(({ y }) => y >= BAND.top - 0.01 && y <= BAND.bottom + 0.01)).toBe(true);

    expect(pose.parent(pose.root)).toBe(-1);
    expect(edges).toHaveLength(inorder.length - 1);
    for (const edge of edges) {
      expect(pose.parent(edge.lower.rank)).toBe(edge.upper.rank);
      expect(neighbours[edge.upper.id]).toContain(edge.lower.id);
      const trace = range(0, 200).map((sample) => pointOn(edge, sample / 200));
      const others = nodes.filter((node) => node !== edge.upper && node !== edge.lower);
      expect(
        others.filter((node) => trace.some(({ x, y }) => Math.hypot(x - node.x, y - node.y) < glyph.radius)),
      ).toEqual([]);
    }
  }
}

test("at every step of a small tree, nodes keep their order and depth, and nothing overlaps", () => {
  fc.assert(fc.property(anyInput(30), fc.constantFrom(390, 850, 1400), checkGeometry));
  for (const input of Object.values(EXAMPLES)) if (input.value) checkGeometry(input.value, 850);
});

test("a summary joins only nodes to their ancestors, and is solid only for real edges", () => {
  fc.assert(
    fc.property(anyInput(3000), fc.nat(), (input, pick) => {
      const [tree, neighbours] = [solve(input), neighboursIn(input)];
      const pose = climbingPose(tree, pick % tree.climb.length);
      const pinned = pick % tree.best.inorder.length;
      const { nodes, edges } = buildScene(pose, fitted(tree.best.inorder.length, 300), BAND, [
        pose.root,
        pinned,
      ]);
      const depths = depthsFrom(neighbours, tree.best.inorder[pose.root]);
      expect(nodes.map(({ rank }) => rank)).toEqual(expect.arrayContaining([pose.root, pinned]));
      expect(edges).toHaveLength(nodes.length - 1);
      for (const { upper, lower, skipsNodes } of edges) {
        let node = lower.id;
        while (depths.get(node) > depths.get(upper.id))
          node = neighbours[node].find((id) => depths.get(id) < depths.get(node));
        expect(node).toBe(upper.id);
        expect(skipsNodes).toBe(!neighbours[upper.id].includes(lower.id));
      }
    }),
    { numRuns: 40 },
  );
});

test("a pose finds the extremes of any range", () => {
  fc.assert(
    fc.property(anyInput(3000), fc.nat(), fc.nat(), fc.nat(), (input, pick, a, b) => {
      const tree = solve(input);
      const pose = climbingPose(tree, pick % tree.climb.length);
      const [start, end] = [a, b].map((rank) => rank % tree.best.inorder.length).sort((x, y) => x - y);
      const depths = range(start, end + 1).map(pose.depth);
      const { shallowest, deepest } = pose.extremes(start, end);
      expect([depths[shallowest - start], deepest]).toEqual([Math.min(...depths), Math.max(...depths)]);
    }),
  );
});

test.each(SHAPES)("a %s tree of a million nodes gives a small scene at every zoom", (shape) => {
  const tree = solved(shape, 1_000_000);
  const pose = climbingPose(tree, tree.climb.length >> 1);
  for (const width of [390, 3400]) {
    for (let { spacing } = fitted(1e6, width); spacing < 200; spacing *= 1.7) {
      const { nodes, glyph } = buildScene(pose, centredOn({ spacing, width }, 999_999, 1e6), BAND, []);
      expect(nodes.length).toBeLessThanOrEqual(glyph.fontSize ? 112 : 264);
      expect(nodes.every(({ x, y }) => Math.abs(x) < 2 * width && Math.abs(y) < 1000)).toBe(true);
    }
  }
});

test.each([40, 8])("panning by a pixel at a spacing of %i moves no node far up or down", (spacing) => {
  const pose = climbingPose(solved("random-attach", 5000), 0);
  const ys = (origin) =>
    new Map(buildScene(pose, { origin, spacing, width: 850 }, BAND, []).nodes.map(({ id, y }) => [id, y]));
  for (let origin = -20_000; origin > -20_600; origin--) {
    const [before, after] = [ys(origin), ys(origin - 1)];
    expect(Math.max(...[...after].map(([id, y]) => Math.abs(y - (before.get(id) ?? y))))).toBeLessThan(3);
  }
});
