// node call.js CALL: times later calls of one of the module's functions, and prints the peak memory of the first.
import { readFileSync } from "node:fs";
import { median } from "../stats.js";

const [name, ...given] = JSON.parse(process.argv[2]);
const { [name]: call } = await import("reroot");
const args = given.map((arg) => (arg.path ? readFileSync(arg.path, "utf8") : arg));
function time() {
  const start = performance.now();
  call(...args);
  return performance.now() - start;
}
time();
const megabytes = process.resourceUsage().maxRSS / 1000;
console.log(JSON.stringify({ time: median([time(), time(), time()]), megabytes }));
