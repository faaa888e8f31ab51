// node wasm.js INPUT EXPECTED: times the first call in a new process, then later calls.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { min_inorder_with_root } from "reroot";
import { median } from "./stats.js";

const [input, expected] = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
const times = Array.from({ length: 4 }, () => {
  const start = performance.now();
  const { inorder } = min_inorder_with_root(input);
  const time = performance.now() - start;
  assert.ok(`${inorder.join(" ")}\n` === expected, "the module's answer is wrong");
  return time;
});
console.log(times[0], median(times.slice(1)));
