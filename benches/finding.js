// Times "Find my bug", from a wrong program's paste to the picture of its mistake.
import { readFileSync } from "node:fs";
import { run } from "../scripts/run.js";
import { startSite } from "../tests/support.js";
import { median, table } from "./stats.js";

const right = readFileSync("www/src/search/solutions/tree.cpp", "utf8");
const cpp = right.replace("] < c[0])", "] <= c[0])");
const PROGRAMS = {
  "C++, the page's example": cpp,
  "C++, with iostream and map too": cpp.replace(
    'scanf("%d", &n);',
    "map<int, int> m; cin >> m[0]; n = m[0];",
  ),
  Python: "n = int(input())\nprint(*range(1, n + 1))",
};

async function pasteToVerdict(page, source, state = "failed") {
  const started = performance.now();
  await page.getByRole("textbox", { name: "Your program" }).fill(source);
  await page.getByRole("button", { name: "Test my program" }).click();
  await page.locator(`[data-testid=run][data-state=${state}]`).waitFor({ timeout: 120_000 });
  if (state === "failed") await page.getByTestId("verdict").waitFor();
  return (performance.now() - started) / 1000;
}

/** Each round has a new browser, with nothing cached or compiled. */
export async function finding(launch) {
  run(process.execPath, ["scripts/runtimes.js"]);
  const site = await startSite();
  const rows = [];
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const rounds = [];
    for (let round = 0; round < 3; round++) {
      const browser = await launch();
      const page = await browser.newPage();
      await page.goto(site.url);
      await page.getByRole("button", { name: "Find my bug" }).click();
      rounds.push([await pasteToVerdict(page, source), await pasteToVerdict(page, `\n${source}`)]);
      await browser.close();
    }
    rows.push([name, ...[0, 1].map((column) => median(rounds.map((round) => round[column])).toFixed(1))]);
  }
  table("From paste to picture, in s", ["Program", "First", "Again"], rows);

  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.getByRole("button", { name: "Find my bug" }).click();
  const times = [];
  for (let round = 0; round < 4; round++)
    times.push(await pasteToVerdict(page, "\n".repeat(round) + right, "passed"));
  await browser.close();
  site.close();
  table(
    "Passing the lesson's C++, in s",
    ["First", "Again"],
    [[times[0], median(times.slice(1))].map((time) => time.toFixed(1))],
  );
}
