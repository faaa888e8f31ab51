// `npm run differential` puts each program of programs/contest through the page, and through the command with the
// real g++ and CPython. No green may fail there, no red may pass, and at most one in ten may be left undecided.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/browsers.js";
import { run } from "../scripts/run.js";
import { startSite } from "./support.js";

const FOLDER = "tests/programs/contest";
const names = readdirSync(FOLDER).filter((name) => name.includes(process.argv[2] ?? ""));
const problemOf = (name) => name.slice(0, 4);

async function inPage(page, name) {
  // The sample takes the place of the last program's failing input.
  const tab = page.getByRole("button", { name: problemOf(name) === "tree" ? "Tree" : "Votes", exact: true });
  if (await tab.isVisible()) await tab.click();
  for (const button of ["Open", "The statement's sample"])
    await page.getByRole("button", { name: button, exact: true }).click();
  await page.getByRole("textbox", { name: "Your program" }).fill(readFileSync(`${FOLDER}/${name}`, "utf8"));
  await page.getByRole("button", { name: "Test my program" }).click();
  return page
    .locator("[data-testid=run]:not([data-state=running])")
    .getAttribute("data-state", { timeout: 900_000 });
}

function byCommand(name) {
  const { status } = spawnSync("target/release/reroot", ["stress", problemOf(name), `${FOLDER}/${name}`], {
    stdio: "ignore",
  });
  return ["passed", "failed"][status] ?? "error";
}

run("cargo", ["build", "--release", "--locked"]);
run(process.execPath, ["scripts/runtimes.js"]);
const site = await startSite();
const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage();
await page.goto(site.url);
await page.getByRole("button", { name: "Find my bug" }).click();

const results = [];
for (const name of names) {
  const result = { name, page: await inPage(page, name), command: byCommand(name) };
  console.log(name.padEnd(44), result.page.padEnd(8), result.command);
  results.push(result);
}
await browser.close();
site.close();

const isDecided = ({ page }) => page === "passed" || page === "failed";
assert.deepEqual(
  results.filter((result) => isDecided(result) && result.page !== result.command),
  [],
);
assert.deepEqual(
  results.filter(({ name, command }) => command !== (name.includes("-right-") ? "passed" : "failed")),
  [],
);
const undecided = results.filter((result) => !isDecided(result));
assert.ok(10 * undecided.length <= results.length, `${undecided.length} of ${results.length} are undecided`);
console.log(`${results.length - undecided.length} agree, and ${undecided.length} are undecided.`);
