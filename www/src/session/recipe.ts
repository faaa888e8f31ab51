import type { TreeShape, VoteShape } from "../base/core";

/** The parameters that make a generated input. */
export type Recipe =
  | { problem: "tree"; shape: TreeShape; nodes: number; seed: number }
  | { problem: "vote"; shape: VoteShape; ballots: number; cases: number; seed: number };

/** In the order that the generator offers them. */
export const SHAPES: { tree: TreeShape[]; vote: VoteShape[] } = {
  tree: ["long-climb", "random-attach", "leaf-split", "path", "ordered-path", "caterpillar", "balanced"],
  vote: ["random", "scattered", "tied-score", "tied-firsts", "tied-all"],
};

/** The numbers in each problem's recipe. */
export const RECIPE_NUMBERS = { tree: ["nodes", "seed"], vote: ["ballots", "cases", "seed"] } as const;

/** `shape=path&nodes=20&seed=1` */
export function writeRecipe({ problem: _, ...fields }: Recipe): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}=${value}`)
    .join("&");
}

/** Reads a link's or a form's fields. The core checks the shape and the ranges. */
export function readRecipe(problem: Recipe["problem"], fields: URLSearchParams | FormData): Recipe {
  const numbers = RECIPE_NUMBERS[problem].map((name) => [name, Number(fields.get(name) || Number.NaN)]);
  return { problem, shape: String(fields.get("shape")), ...Object.fromEntries(numbers) };
}
