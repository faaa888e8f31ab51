import fc from "fast-check";
import { generate_tree } from "../../pkg/node.js";
import { SHAPES as ALL_SHAPES } from "../src/session/recipe";
import { jobs } from "../src/worker/jobs";
import { Source } from "../src/worker/source";

fc.configureGlobal({ seed: 339, numRuns: Number(process.env.RUNS ?? 150) });

export const SHAPES = ALL_SHAPES.tree;

export const sourceOf = (text) => new Source(new TextEncoder().encode(text));

export const solve = (input) => jobs.tree(sourceOf(input));

export const solved = (shape, nodes, seed = 1) => solve(generate_tree(shape, nodes, seed));

export const anyInput = (most) =>
  fc
    .tuple(fc.constantFrom(...SHAPES), fc.integer({ min: 1, max: most }), fc.nat())
    .map((recipe) => generate_tree(...recipe));

/** Each node's neighbours, by id, read without the core. */
export const neighboursIn = (input) => input.split("\n").map((line) => line.split(" ").slice(1).map(Number));

export function depthsFrom(neighbours, root) {
  const depths = new Map([[root, 0]]);
  for (const [node, depth] of depths) {
    for (const other of neighbours[node]) if (!depths.has(other)) depths.set(other, depth + 1);
  }
  return depths;
}
