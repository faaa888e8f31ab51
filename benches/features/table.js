// Times every feature through the command, the module and the page.
import { output } from "../../scripts/run.js";
import { measure, reroot } from "../programs.js";
import { median, table } from "../stats.js";
import { callsOf } from "./calls.js";
import { inputsOf } from "./inputs.js";
import { journey } from "./journey.js";

const SIZES = [1e3, 1e5, 1e6];
const COLUMNS = ["Command", "Its MB", "Module", "Its MB", "Page", "Page, 4× slower"];

async function timeAll(browser, size) {
  const inputs = inputsOf(size);
  const cells = {};
  const set = (feature, column, ...values) => {
    cells[feature] ??= COLUMNS.map(() => undefined);
    cells[feature].splice(column, values.length, ...values);
  };
  for (const [feature, [command, call]] of Object.entries(callsOf(inputs))) {
    if (command) {
      const status = feature === "Check a wrong order" ? 1 : 0;
      const runs = [0, 1, 2].map(() => measure("/dev/null", "/dev/null", reroot(...command), status));
      set(feature, 0, median(runs.map(({ time }) => time)), runs[0].megabytes);
    }
    if (call) {
      const run = JSON.parse(output(process.execPath, ["benches/features/call.js", JSON.stringify(call)]));
      set(feature, 2, run.time, run.megabytes);
    }
  }
  for (const [at, slowdown] of [1, 4].entries())
    for (const [feature, time] of Object.entries(await journey(browser, inputs, slowdown)))
      set(feature, 4 + at, time);
  return cells;
}

export async function features(browser) {
  const bySize = [];
  for (const size of SIZES) bySize.push(await timeAll(browser, size));
  const cell = (feature, column) =>
    bySize.flatMap((cells) => cells[feature]?.[column]?.toFixed(0) ?? []).join(" / ");
  table(
    "Every feature in ms, at 10³ / 10⁵ / 10⁶",
    ["Feature", ...COLUMNS],
    Object.keys(bySize[0]).map((feature) => [feature, ...COLUMNS.map((_, column) => cell(feature, column))]),
  );
}
