import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { generate_tree } from "reroot";
import { cases, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";
import { expect, test } from "./app.js";

test("the samples as people save them give the same answers", async ({ app }) => {
  for (const { problem, path } of cases("as-saved")) {
    await app.show(problem, problem === "tree" ? "1\n0" : "1\n1 9");
    await expect(app.answer).toHaveText(problem === "tree" ? "1" : "9");
    await app.openFile(path);
    await expect(app.answer).toHaveText(problem === "tree" ? "2 1 3 4" : "2\n2 3");
  }
});

test("a refusal quotes its line and leads to it, keeps the text, and marks the picture", async ({
  app,
  page,
}) => {
  await app.show("tree", TREE_SAMPLE);
  await app.input.fill("4\n3 2 3 4\n1 1\n1 9\n1 1\n");
  await expect(app.alert).toContainText("Line 4, column 3: there is no node 9");
  await expect(app.alert.locator("pre")).toHaveText("1 9");
  await expect(page.getByText("Out of date")).toBeVisible();
  await expect(app.node(4)).toBeVisible();
  await app.press("Go to line 4");
  await page.keyboard.type("1");
  await expect(app.input).toHaveValue(TREE_SAMPLE);
  await expect(app.alert).toHaveCount(0);
  await expect(page.getByText("Out of date")).toHaveCount(0);
});

test("switching problems loses neither input, even through a reload", async ({ app, page }) => {
  await app.open();
  await app.input.fill("half a tr");
  await app.press("Votes");
  await app.input.fill(VOTE_SAMPLE);
  await expect(app.answer).toHaveText("2\n2 3");
  await page.reload();
  await expect(app.input).toHaveValue(VOTE_SAMPLE);
  await app.press("Tree");
  await expect(app.input).toHaveValue("half a tr");
});

test("the other problem's input comes with an offer to switch", async ({ app }) => {
  await app.open();
  await app.input.fill(VOTE_SAMPLE);
  await app.press("Switch to the vote problem");
  await expect(app.answer).toHaveText("2\n2 3");
  await app.input.fill(TREE_SAMPLE);
  await app.press("Switch to the tree problem");
  await expect(app.answer).toHaveText("2 1 3 4");
});

test("a dropped file is opened, and one past the limit is refused", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "tree.in"));
    return transfer;
  }, TREE_SAMPLE);
  await app.tree.dispatchEvent("drop", { dataTransfer });
  await expect(app.answer).toHaveText("2 1 3 4");

  const huge = test.info().outputPath("huge.in");
  writeFileSync(huge, "");
  truncateSync(huge, 257 << 20);
  await app.openFile(huge);
  await expect(app.alert).toContainText("256 MiB");
  await expect(app.input).toHaveValue(TREE_SAMPLE);
  truncateSync(huge);
});

test("every example is solved, and Back returns to what was typed", async ({ app, page }) => {
  await app.open();
  for (const tab of ["Tree", "Votes"]) {
    await app.press(tab);
    await app.input.fill("my draft");
    const examples = page.locator(".sources .menu-item");
    for (const name of await examples.allTextContents()) {
      await app.press("Examples", name);
      await expect(page.locator("main:not(.is-pending, .is-refused)")).toBeVisible();
      await page.goBack();
      await expect(app.input).toHaveValue("my draft");
    }
  }
});

test("markup in an input or an answer stays text, also in a saved page", async ({ app, page }) => {
  const markup = `"></script><img src=x onerror=alert(1)><!-- $& $1`;
  await app.show("tree", `${markup}\n${TREE_SAMPLE}`);
  await app.yourAnswer.fill(`2 ${markup}`);
  await expect(app.verdict).toContainText("></script><img");
  const { path } = await app.download("Save as page");
  expect(readFileSync(path, "utf8")).not.toContain("onerror=alert");
  await page.goto(`file://${path}`);
  await expect(app.input).toHaveValue(`${markup}\n${TREE_SAMPLE}`);
  await expect(app.yourAnswer).toHaveValue(`2 ${markup}`);
  await expect(page.locator("img")).toHaveCount(0);
});

test("Back keeps later work on the other problem", async ({ app, page }) => {
  await app.open();
  await app.press("Examples", "Several best roots", "Votes");
  await app.input.fill("1\n1 77\n0");
  await app.press("Tree");
  await page.goBack();
  await expect(page.locator("[data-node]")).toHaveCount(15);
  await app.press("Votes");
  await expect(app.answer).toHaveText("77");
});

test("an answer outlives opening a file, and is never judged against an earlier input", async ({ app }) => {
  await app.open();
  await app.yourAnswer.fill("2 1 3 4");
  await app.openFile({ name: "tree.in", mimeType: "text/plain", buffer: Buffer.from(TREE_SAMPLE) });
  await expect(app.verdict).toContainText("Your answer: correct");
  await app.input.fill("3\n1 2\n2 1 3\n1 9");
  await expect(app.alert).toBeVisible();
  await expect(app.verdict).toHaveCount(0);
});

test("a long paste is held beside the box, guarded against a reload, and can be cleared", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(app.input, generate_tree("path", 20_000, 1));
  await expect(page.getByText("20,000 nodes")).toBeVisible();
  expect(await app.asksBeforeLeaving()).toBe(true);
  await app.press("Clear");
  await expect(app.alert).toContainText("no numbers");
  expect(await app.asksBeforeLeaving()).toBe(false);
});

test("a long pasted answer stays guarded when an input file is opened", async ({ app, page }) => {
  await app.open();
  await app.paste(app.yourAnswer, "1 ".repeat(110_000));
  await expect(page.getByText("too long to edit here")).toBeVisible();
  await app.openFile({ name: "tree.in", mimeType: "text/plain", buffer: Buffer.from(TREE_SAMPLE) });
  await expect(app.input).toHaveValue(TREE_SAMPLE);
  expect(await app.asksBeforeLeaving()).toBe(true);
});
