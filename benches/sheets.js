// Times the page on spreadsheets as a form exports them.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PAGE } from "../tests/support.js";
import { timeOpening, VIEWPORT } from "./page.js";
import { median, table } from "./stats.js";

const CANDIDATES = Array.from({ length: 20 }, (_, index) => `Candidate ${String.fromCharCode(65 + index)}`);
const LAYOUTS = {
  "A column for each choice": [["First choice", "Second choice", "Third choice"], (ballot) => ballot],
  "A column for each of 20 candidates": [
    CANDIDATES.map((name) => `Rank them [${name}]`),
    (ballot) => CANDIDATES.map((name) => ["1st", "2nd", "3rd"][ballot.indexOf(name)] ?? ""),
  ],
};

/** The last candidate is first on every other ballot, and so wins. */
function sheetOf(rows, [headings, cellsOf]) {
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
  await page.waitForTimeout(1500);
  const { time } = await timeOpening(page, path, ".has-names tbody tr");
  assert.equal(await page.getByTestId("answer").textContent(), CANDIDATES[19]);
  await page.close();
  return time;
}

export async function sheets(browser) {
  const rows = [];
  const path = join(mkdtempSync(join(tmpdir(), "reroot-bench-")), "votes.csv");
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    rows.push([name]);
    for (const size of [1e5, 1e6]) {
      writeFileSync(path, sheetOf(size, layout));
      const times = [];
      for (let round = 0; round < 3; round++) times.push(await timeSheet(browser, path));
      rows.at(-1).push(median(times).toFixed(0));
    }
  }
  rmSync(dirname(path), { recursive: true });
  table("Opening a sheet, in ms", ["Layout", "100,000 rows", "1,000,000 rows"], rows);
}
