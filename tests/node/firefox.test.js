// Playwright drives only its own build of Firefox, so this journey goes through Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { PAGE, pack, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";

const executablePath = process.env.FIREFOX;

test("the main journey passes in Firefox", {
  skip: !executablePath && !process.env.CI && "no Firefox",
}, async (t) => {
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1366, height: 768 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const shows = (id, words) => page.waitForSelector(`[data-testid=${id}]::-p-text(${words})`);
  const open = async (url) => {
    await page.goto("about:blank");
    await page.goto(url);
  };

  await open(PAGE);
  await shows("why", "The best hanging");
  await page.$eval("#input", (box) => box.select());
  await page.type("#input", TREE_SAMPLE);
  await shows("answer", "2 1 3 4");
  const drawn = await page.$$eval("[data-node]", (nodes) =>
    nodes
      .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
      .map((node) => node.dataset.node),
  );
  assert.deepEqual(drawn, ["2", "1", "3", "4"]);

  await page.type("#your-answer", "2 3 1 4");
  await shows("verdict", "not minimal");
  await page.click("[aria-label='First step']");
  await page.click("button::-p-text(Copy link)");
  const link = await (await page.waitForSelector("[aria-label=Link]")).evaluate((field) => field.value);
  await open(link);
  await shows("why", "Who can come first?");
  await shows("verdict", "not minimal");

  await open(`${PAGE}#v=1&p=vote&c=2&d=${pack(VOTE_SAMPLE)}`);
  await shows("why", "Joint winners");
  assert.equal((await page.$$("table[aria-label=Leaderboard] tbody tr")).length, 3);

  await open(`${PAGE}#v=1&p=vote&d=${pack(VOTE_SAMPLE).slice(0, -3)}`);
  await page.waitForSelector("[role=alert]::-p-text(cut short)");
});
