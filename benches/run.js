// `npm run bench` prints the tables of docs/performance.md. Names of tables after `--` choose some.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { findChromium } from "../scripts/browsers.js";
import { build, isStale } from "../scripts/build.js";
import { installPackages } from "../scripts/run.js";
import { features } from "./features/table.js";
import { finding } from "./finding.js";
import { openInD3, openInReroot, timeFrames, timeReplay } from "./page.js";
import { BASELINE, buildPrograms, makeCase, reroot, timeProgram, timeWasm } from "./programs.js";
import { sheets } from "./sheets.js";
import { geometricMean, median, percentile, table } from "./stats.js";
import { stressing } from "./stress.js";

const SHAPES = ["random-attach", "leaf-split", "path", "caterpillar", "balanced"];
const ROUNDS = 5;
const ms = (time) => time.toFixed(0);
const spread = (times) => [0.5, 0.95].map((share) => percentile(times, share).toFixed(1)).join(" / ");

installPackages();
if (isStale()) await build();
buildPrograms();
const { chromium } = await import("@playwright/test");
const launch = async () => chromium.launch({ executablePath: await findChromium() });
const browser = await launch();

async function opening(open, tree) {
  const { page, ...timing } = await open(browser, tree);
  await page.close();
  return timing;
}

async function solving(trees) {
  const results = [];
  for (const tree of trees) {
    const rounds = [];
    // Taking turns spreads a noisy machine's bad moments over all of them.
    for (let round = 0; round < ROUNDS; round++) {
      const baseline = timeProgram(BASELINE, tree).time;
      const { time: command, megabytes } = timeProgram(reroot("solve", "tree"), tree);
      const wasm = timeWasm(tree);
      const { time: page, longestPause } = await opening(openInReroot, tree);
      rounds.push([baseline, command, wasm.first, wasm.later, page, longestPause, megabytes]);
    }
    results.push(rounds[0].map((_, column) => median(rounds.map((round) => round[column]))));
  }
  const ratio = (column) => geometricMean(results.map((row) => row[column] / row[0])).toFixed(2);
  table(
    "Solving a million nodes, in ms",
    [
      "Shape",
      "C++",
      "Command",
      "Wasm, first call",
      "Wasm, later",
      "Page",
      "Page's longest pause",
      "Command's peak MB",
    ],
    [
      ...results.map((row, index) => [trees[index].shape, ...row.map(ms)]),
      ["Time against C++", ...[0, 1, 2, 3, 4].map(ratio), "", ""],
    ],
  );
}

async function moving(trees) {
  const rows = [];
  for (const tree of trees) {
    const { page } = await openInReroot(browser, tree);
    const { pan, zoom, step, elements } = await timeFrames(page);
    await page.close();
    rows.push([tree.shape, ...[pan, zoom, step].map(spread), elements]);
  }
  table(
    "Frame times in ms, median / 95th percentile",
    ["Shape", "Pan", "Zoom", "Step", "Most SVG elements"],
    rows,
  );
}

async function replaying() {
  const rows = [];
  for (const shape of ["random", "scattered"]) {
    const { step, jump } = await timeReplay(browser, makeCase("vote", { shape, ballots: 1e6 }));
    rows.push([shape, spread(step), spread(jump)]);
  }
  table("Replaying a million ballots in ms, median / 95th percentile", ["Shape", "Step", "Jump"], rows);
}

async function growing() {
  const rows = [];
  const command = (problem, input) => {
    const runs = [0, 1, 2].map(() => timeProgram(reroot("solve", problem), input));
    return [ms(median(runs.map(({ time }) => time))), ms(runs[0].megabytes)];
  };
  for (const nodes of [1e4, 1e5, 1e6, 1e7]) {
    const tree = makeCase("tree", { shape: "random-attach", nodes });
    const d3 = nodes <= 1e5 ? ms((await opening(openInD3, tree)).time) : "not run";
    rows.push([
      `${nodes.toLocaleString("en")} nodes`,
      ...command("tree", tree),
      ms((await opening(openInReroot, tree)).time),
      d3,
    ]);
  }
  for (const ballots of [1e5, 1e6, 1e7]) {
    rows.push([
      `${ballots.toLocaleString("en")} ballots`,
      ...command("vote", makeCase("vote", { shape: "scattered", ballots })),
      "",
      "",
    ]);
  }
  table("Growth", ["Input", "Command, ms", "Command's peak MB", "Page, ms", "d3 page, ms"], rows);
}

const million = (shape) => makeCase("tree", { shape, nodes: 1e6 });
const TABLES = {
  solving: () => solving(SHAPES.map(million)),
  moving: () => moving([...SHAPES, "ordered-path", "long-climb"].map(million)),
  features: () => features(browser),
  replaying,
  sheets: () => sheets(browser),
  growing,
  stressing,
  finding: () => finding(launch),
};
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(TABLES)) await TABLES[name]();
console.log(`\nThe page is ${ms(gzipSync(readFileSync("pkg/index.html")).length / 1000)} kB gzipped.`);
await browser.close();
