// Builds the native programs, makes inputs, and times runs whose answers have been checked.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { output, run } from "../scripts/run.js";

const WORK = "target/bench";

export const BASELINE = [`${WORK}/baseline`];
export const reroot = (...args) => ["target/release/reroot", ...args];

export function buildPrograms() {
  mkdirSync(WORK, { recursive: true });
  run("cargo", ["build", "--release", "--locked", "--bins", "--examples"]);
  for (const name of ["baseline", "measure"])
    run("g++", ["-O2", "-std=c++17", `benches/${name}.cpp`, "-o", `${WORK}/${name}`]);
}

export function measure(input, out, command, status = 0) {
  const [time, bytes, ended] = output(`${WORK}/measure`, [input, out, ...command], { stdio: "pipe" })
    .split(" ")
    .map(Number);
  assert.equal(ended, status, command.join(" "));
  return { time, megabytes: bytes / 1e6 };
}

/** An input file, with its answer from the independent solver that the tests use. */
export function makeCase(problem, options) {
  const name = `${WORK}/${problem}-${Object.values(options).join("-")}`;
  const flags = Object.entries(options).map(([option, value]) => `--${option}=${value}`);
  measure("/dev/null", `${name}.in`, reroot("gen", problem, ...flags));
  measure(`${name}.in`, `${name}.ans`, ["target/release/examples/contestant", problem]);
  return { ...options, input: `${name}.in`, expected: `${name}.ans` };
}

export function timeProgram(command, { input, expected }) {
  measure(input, `${WORK}/out`, command);
  assert.ok(readFileSync(`${WORK}/out`).equals(readFileSync(expected)), `${command[0]} is wrong on ${input}`);
  return measure(input, "/dev/null", command);
}

export function timeWasm({ input, expected }) {
  const [first, later] = output(process.execPath, ["benches/wasm.js", input, expected])
    .split(" ")
    .map(Number);
  return { first, later };
}
