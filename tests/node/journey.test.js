// The main journey, in the browsers that the Playwright tests do not reach. FIREFOX names that browser,
// WEBKIT names WebKitWebDriver, and REROOT_PAGE may name another copy of the page.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { generate_tree, min_inorder_with_root } from "reroot";
import { inProject, PAGE, pack, startSite, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";
import { PATIENCE, startFirefox, startWebKit } from "./drivers.js";

const address = process.env.REROOT_PAGE ? pathToFileURL(process.env.REROOT_PAGE).href : PAGE;
const scratch = mkdtempSync(join(tmpdir(), "reroot-journey-"));
after(() => rmSync(scratch, { recursive: true }));

const ANSWER = "[data-testid=answer]";
const VERDICT = "[data-testid=verdict]";
const WHY = "[data-testid=why]";

/** Repeats a check until it holds, even through a change of document. */
const soon = (check, timeout = PATIENCE) => expect(check).toPass({ timeout, intervals: [200] });

/** The page as a user meets it, in either browser. */
function appIn(browser) {
  const read = (css) =>
    browser.run(
      (css) => [...document.querySelectorAll(css)].map((each) => each.value || each.textContent),
      css,
    );
  const shows = (css, words, timeout) =>
    soon(async () => expect((await read(css)).join("\n"), css).toContain(words), timeout);
  // Puppeteer takes a history update made on the way out for the arrival, so this watches the document itself.
  const leave = async (go) => {
    await browser.run(() => {
      window.isOld = true;
    });
    await go();
    await soon(async () => assert.equal(await browser.run(() => "isOld" in window), false));
  };
  return {
    ...browser,
    read,
    shows,
    press: (name) => browser.click(`//button[@aria-label="${name}" or normalize-space()="${name}"]`),
    reload: () => leave(() => browser.run(() => void setTimeout(() => location.reload()))),
    async open(url) {
      await leave(() => browser.goto("about:blank"));
      await browser.goto(url);
    },
    async fill(css, text) {
      await browser.run((css) => document.querySelector(css).select(), css);
      await browser.type(css, text);
    },
    async openFile(index, name, text) {
      writeFileSync(join(scratch, name), text);
      await browser.pick(index, join(scratch, name));
    },
  };
}

async function typeAndShare(app) {
  await app.open(address);
  await app.shows(WHY, "The best hanging");
  await app.fill("#input", TREE_SAMPLE);
  await app.shows(ANSWER, "2 1 3 4");
  const drawn = () =>
    [...document.querySelectorAll("[data-node]")]
      .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
      .map((node) => node.dataset.node);
  await soon(async () => assert.deepEqual(await app.run(drawn), ["2", "1", "3", "4"]));

  await app.fill("#your-answer", "2 3 1 4");
  await app.shows(VERDICT, "not minimal");
  await app.press("First step");
  await app.press("Copy link");
  await app.shows("[aria-label=Link]", "#v=1");
  const [link] = await app.read("[aria-label=Link]");
  await app.open(link);
  await app.shows(WHY, "Who can come first?");
  await app.shows(VERDICT, "not minimal");
}

async function openLinks(app) {
  await app.open(`${address}#v=1&p=vote&c=2&d=${pack(VOTE_SAMPLE)}`);
  await app.shows(WHY, "Joint winners");
  assert.equal((await app.read("table[aria-label=Leaderboard] tbody tr")).length, 3);

  await app.open(`${address}#v=1&p=vote&d=${pack(VOTE_SAMPLE).slice(0, -3)}`);
  await app.shows("[role=alert]", "cut short");
}

async function drawTree(app) {
  await app.open(`${address}#v=1&p=tree&n=3&d=${pack(TREE_SAMPLE)}`);
  await app.shows(ANSWER, "2 1 3 4");
  const fill = () => getComputedStyle(document.querySelector("[data-node='4'] rect")).fill;
  assert.match(await app.run(fill), /79, 70, 229|157, 155, 255/);
  await app.press("Add a leaf");
  await app.shows(ANSWER, "2 1 3 5 4");
  await app.press("Undo");
  await app.shows("#input", TREE_SAMPLE);

  await app.run(() => {
    const { createObjectURL } = URL;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => {
      const url = createObjectURL(blob);
      if (blob.type === "image/gif") document.body.append(Object.assign(new Image(), { src: url }));
      return url;
    };
  });
  await app.press("Export");
  await app.press("Animation as GIF");
  await soon(async () => assert.equal(await app.run(() => document.images[0]?.naturalWidth), 1280));
}

async function countSheet(app) {
  await app.open(address);
  await app.shows(WHY, "The best hanging");
  await app.openFile(0, "votes.csv", readFileSync(inProject("tests/cases/sheets/form-choices.csv")));
  await app.shows("[data-testid=sheet]", "Row 2 gives Falcon 3 points");
  await app.press("Count");
  await app.shows(WHY, "Falcon wins on score.");
  await app.press("Copy link");
  await app.shows("[aria-label=Link]", "&t=");
  await app.open((await app.read("[aria-label=Link]"))[0]);
  await app.shows(WHY, "4 ballots counted.");
  assert.doesNotMatch((await app.read("#input"))[0], /@/);
}

async function keepLargeWork(app) {
  const tree = generate_tree("random-attach", 100_000, 1);
  const showsTree = async () => {
    await app.shows("main", "100,000 nodes");
    await app.shows(VERDICT, "Your answer: correct");
  };
  const showsVote = async () => {
    await app.shows("#input", VOTE_SAMPLE);
    await app.shows("#your-answer", "2\n2");
    await app.shows(VERDICT, "A joint winner is missing: logo 3");
  };

  await app.open(`${address}#v=1&p=tree&d=${pack(TREE_SAMPLE)}`);
  await app.shows(ANSWER, "2 1 3 4");
  await app.openFile(0, "large.in", tree);
  await app.shows("main", "100,000 nodes");
  await app.openFile(1, "large.out", min_inorder_with_root(tree).inorder.join(" "));
  await showsTree();
  await app.press("Votes");
  await app.shows("nav [aria-current]", "Votes");
  await app.fill("#input", VOTE_SAMPLE);
  await app.fill("#your-answer", "2\n2");
  await showsVote();

  await app.reload();
  await showsVote();
  await app.press("Tree");
  await showsTree();

  await app.run(() => history.back());
  await soon(async () => assert.deepEqual(await app.read(VERDICT), []));
  await app.shows("main", "100,000 nodes");
  await app.run(() => history.back());
  await app.shows("#input", TREE_SAMPLE);
  await app.shows(ANSWER, "2 1 3 4");
  await app.run(() => history.go(2));
  await showsTree();
  await app.press("Votes");
  await showsVote();
}

async function openWithFullHistory(app) {
  await app.open(address);
  await app.shows(WHY, "The best hanging");
  const refusal = await app.run(() => {
    let last;
    // Halving reaches the last byte well within WebKit's 100 updates in 10 s.
    for (let bytes = 2 ** 26; bytes >= 1; bytes /= 2) {
      try {
        history.pushState(new Uint8Array(bytes), "", "#");
      } catch (error) {
        last = error.name;
      }
    }
    return last;
  });
  assert.equal(refusal, "QuotaExceededError");

  await app.openFile(0, "sample.in", TREE_SAMPLE);
  await app.shows(ANSWER, "2 1 3 4");
  await app.shows("[role=status], [role=alert]", "history");
  await app.openFile(0, "path.in", generate_tree("path", 1234, 1));
  await app.shows("main", "1,234 nodes");
}

async function findBugs(app, t) {
  const site = await startSite();
  t.after(site.close);
  await app.open(site.url);
  await app.shows(WHY, "The best hanging");
  await app.press("Find my bug");
  await app.press("Wrong example");
  await app.press("Test my program");
  await app.shows("[data-testid=run]", "5 nodes", 6 * PATIENCE);
  await app.shows(VERDICT, "on a tie the climb must continue");

  await app.openFile(2, "a.py", "n = int(input())\nprint([1][n])");
  await app.shows(".program", "The program has changed");
  await app.press("Test my program");
  await app.shows("[data-testid=run]", "Line 2 IndexError", 3 * PATIENCE);
}

const BROWSERS = {
  Firefox: { start: startFirefox, path: process.env.FIREFOX },
  WebKit: { start: startWebKit, path: process.env.WEBKIT },
};

function testIn(name, title, journey) {
  const { start, path } = BROWSERS[name];
  const skip = !path && !process.env.CI && `no ${name}`;
  test(`${title} in ${name}`, { skip, timeout: 20 * PATIENCE }, async (t) => {
    assert.ok(path, `CI needs ${name}`);
    await journey(appIn(await start(t, path)), t);
  });
}

for (const name of Object.keys(BROWSERS)) {
  testIn(name, "the main journey passes", async (app, t) => {
    await t.test("a typed tree and answer are checked, and shared by link", () => typeAndShare(app));
    await t.test("a link opens, and a cut one is refused", () => openLinks(app));
    await t.test("a tree is edited, and exported as an animation", () => drawTree(app));
    await t.test("a sheet is counted, and shared without its voters", () => countSheet(app));
    await t.test("large files and typed work outlast a reload, Back and Forward", () => keepLargeWork(app));
    await t.test("the mistakes of a C++ and a Python program are found", (t) => findBugs(app, t));
  });
}

testIn("WebKit", "inputs still open once the history is full", openWithFullHistory);
