export * from "./reroot.js";
export { default } from "./reroot.js";

/**
 * The page's picture of a tree, as SVG text. Each node has its id in `data-node`. Throws a `Refusal` on bad input.
 *
 * @param step From 1, as on the page: there are 3 more steps than `decisions`. The last, and the default, is the result.
 */
export function draw_tree(input: string, step?: number): string;
