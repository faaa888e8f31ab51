// Uses every feature of the page once, from a cold load and with no waiting, and gives each one's time.
import { pathToFileURL } from "node:url";
import { PAGE, pack } from "../../tests/support.js";
import { timeFrom, timeLoad, timeOpening, treeOf, VIEWPORT } from "../page.js";
import { SEED } from "./inputs.js";

/** The page's own limits on an edited tree, and roughly on a link and an animation. */
const [MOST_EDITED, MOST_LINKED, MOST_ANIMATED] = [999, 1e5, 1e3];

/** A download is timed to its start. */
function markDownloads() {
  HTMLAnchorElement.prototype.click = function () {
    document.body.dataset.saved = this.download;
  };
}

export async function journey(browser, inputs, slowdown) {
  const { size, tree, wrong } = inputs;
  const times = {};
  let page;
  const start = async (url) => {
    await page?.close();
    page = await browser.newPage({ viewport: VIEWPORT, permissions: ["clipboard-read", "clipboard-write"] });
    await page.addInitScript(markDownloads);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    if (url) await page.goto(url);
  };
  const button = (name) => page.getByRole("button", { name, exact: true });
  const open = async (file, ready, box) => (await timeOpening(page, file, ready, box)).time;
  const press = async (name, ready) =>
    (await timeFrom(page, "click", ready, () => button(name).click())).time;
  const save = async (name, ending) => {
    await button("Export").click();
    return press(name, `[data-saved$="${ending}"]`);
  };
  const load = async (url, ready) => {
    await start();
    return timeLoad(page, url, ready);
  };
  const generated = (nodes) => `${PAGE}#v=1&p=tree&g=${pack(`shape=leaf-split&nodes=${nodes}&seed=${SEED}`)}`;
  const drawn = treeOf(size);

  const spellings = { "With CRLF": "crlf", "With commas": "commas", "On one line": "oneLine" };
  for (const [feature, name] of Object.entries({ ...spellings, "Solve a tree": "tree" })) {
    await start(PAGE);
    times[feature] = await open(inputs[name].input, drawn);
  }
  times.Step = await press("First step", "[type=range][aria-valuetext^='Step 1 ']");
  await button("Last step").click();
  times["Export SVG"] = await save("Picture as SVG", ".svg");
  times["Export PNG"] = await save("Picture as PNG", ".png");
  if (size <= MOST_ANIMATED) times["Export GIF"] = await save("Animation as GIF", ".gif");
  times["Save a page"] = await save("Save as page", ".html");
  const link = size <= MOST_LINKED && (await copyLink());
  times["All roots"] = await press("All roots", "[data-root]");
  times["What if"] = await press("As listed", ".why p ~ .primary");
  times["Check a right order"] = await open(tree.expected, "[data-testid=verdict].is-right", 1);
  times["Check a wrong order"] = await open(wrong, "[data-testid=verdict].is-wrong", 1);

  if (link) times["Open a link"] = await load(link, drawn);
  times["Open a saved page"] = await load(pathToFileURL(inputs.saved).href, drawn);
  times["Generate a tree"] = await load(generated(size), drawn);
  if (size <= MOST_EDITED + 1) {
    await load(`${generated(MOST_EDITED - 1).replace("&g=", "&n=1&g=")}`, ".edits");
    times.Edit = await editing();
  }

  const toVotes = async () => {
    await start(PAGE);
    await button("Votes").click();
  };
  await toVotes();
  times["Solve a vote"] = await open(inputs.vote.input, ".pager");
  times.Replay = await press("First step", ".badge.gained");
  await button("Last step").click();
  times["Export CSV"] = await save("Standings as CSV", ".csv");
  await toVotes();
  times["In tiny cases"] = await open(inputs.cases.input, ".case-picker");
  times["Check their winners"] = await open(inputs.cases.expected, "[data-testid=verdict].is-right", 1);
  await toVotes();
  const proposal = await open(inputs.sheet, ".confirm button:enabled");
  times["Count a sheet"] = proposal + (await press("Count", ".has-names tbody tr"));
  await page.close();
  return times;

  async function copyLink() {
    times["Make a link"] = await press("Copy link", ".share input");
    await page.keyboard.press("Escape");
    return page.evaluate(() => navigator.clipboard.readText());
  }

  async function editing() {
    await button("Swap ids").click();
    const swap = async () => page.keyboard.type("2\n");
    return (await timeFrom(page, "submit", "main:not(.is-pending) .edit-note .card", swap)).time;
  }
}
