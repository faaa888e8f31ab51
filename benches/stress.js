// Times `reroot stress` on right programs, which must go through every input.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { reroot } from "./programs.js";
import { median, table } from "./stats.js";

const PROGRAMS = [
  ["vote", "C", "tests/programs/vote.c"],
  ["vote", "Python", "tests/programs/vote.py"],
  ["vote", "Java", "benches/Vote.java"],
  ["tree", "C++", "tests/programs/tree.cpp"],
];

function timeStress([command, ...args]) {
  const started = performance.now();
  const { status, stderr } = spawnSync(command, args, { encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return { seconds: (performance.now() - started) / 1000, launches: stderr.match(/No failure in (\d+)/)[1] };
}

export function stressing() {
  const rows = PROGRAMS.map(([problem, language, source]) => {
    const command = reroot("stress", problem, source);
    const runs = [["taskset", "--cpu-list", "0", ...command], command].map((each) =>
      [0, 1, 2].map(() => timeStress(each)),
    );
    return [
      problem,
      language,
      runs[0][0].launches,
      ...runs.map((three) => median(three.map(({ seconds }) => seconds)).toFixed(1)),
    ];
  });
  table("Passing a right program, in s", ["Problem", "Language", "Launches", "One core", "All cores"], rows);
}
