// Times the page and the command on spreadsheets as a form exports them.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PAGE, succeed } from "../tests/support.js";
import { timeFrom, timeOpening, VIEWPORT } from "./page.js";
import { measure } from "./programs.js";
import { median, table } from "./stats.js";

const CANDIDATES = Array.from({ length: 20 }, (_, index) => `Candidate ${String.fromCharCode(65 + index)}`);
export const LAYOUTS = {
  "A column for each choice": [
    ["First choice", "Second choice", "Third choice"],
    (ballot) => ballot,
    "--choices=C:E",
  ],
  "A column for each of 20 candidates": [
    CANDIDATES.map((name) => `Rank them [${name}]`),
    (ballot) => CANDIDATES.map((name) => ["1st", "2nd", "3rd"][ballot.indexOf(name)] ?? ""),
    "--ranks=C:V",
  ],
};

/** The last candidate is first on every other ballot, and so wins. */
export function sheetOf(rows, [headings, cellsOf]) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const ballot = [row % 2 ? 19 : row % 6, 6 + (row % 7), 13 + (row % 5)].map((index) => CANDIDATES[index]);
    return `2026/03/01 9:15:02 AM,voter${row}@example.org,${cellsOf(ballot)},"Good luck, all"`;
  });
  return [`Timestamp,Email,${headings},Comments`, ...lines].join("\r\n");
}

async function timeSheet(browser, path) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(PAGE);
  await page.getByRole("button", { name: "Votes" }).click();
  const proposal = await timeOpening(page, path, ".confirm button:enabled");
  const press = () => page.getByRole("button", { name: "Count", exact: true }).click();
  const board = await timeFrom(page, "click", ".has-names tbody tr", press);
  assert.equal(await page.getByTestId("answer").textContent(), CANDIDATES[19]);
  await page.close();
  return [proposal.time, board.time, proposal.time + board.time];
}

function timeCommand(command, args, start) {
  assert.ok(succeed(command, args).startsWith(start));
  return measure("/dev/null", "/dev/null", [command, ...args]).time;
}

function timeCommands(path, size, flag) {
  const count = (...more) =>
    timeCommand("target/release/reroot", ["count", path, flag, ...more], `${CANDIDATES[19]}\t`);
  return [timeCommand("target/release/examples/read_csv", [path], `${size}\n`), count(), count("--voter=B")];
}

export async function sheets(browser) {
  const rows = [];
  const path = join(mkdtempSync(join(tmpdir(), "reroot-bench-")), "votes.csv");
  const medians = (rounds) =>
    rounds[0].map((_, column) => median(rounds.map((round) => round[column])).toFixed(0));
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    for (const size of [1e5, 1e6]) {
      writeFileSync(path, sheetOf(size, layout));
      const inPage = [];
      for (let round = 0; round < 3; round++) inPage.push(await timeSheet(browser, path));
      const commands = Array.from({ length: 9 }, () => timeCommands(path, size, layout[2]));
      rows.push([name, size.toLocaleString("en"), ...medians(inPage), ...medians(commands)]);
    }
  }
  rmSync(dirname(path), { recursive: true });
  const columns = ["To proposal", "Press to board", "Together", "csv crate", "Command", "With --voter"];
  table("Counting a sheet, in ms", ["Layout", "Rows", ...columns], rows);
}
