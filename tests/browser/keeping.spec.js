import { writeFileSync } from "node:fs";
import { generate_tree, min_inorder_with_root } from "reroot";
import { REROOT, succeed, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";
import { expect, fileOf, test } from "./app.js";

/** Too large for a link, so that only the store can bring it back. */
const HUGE = generate_tree("random-attach", 200_000, 1);
const HUGE_ANSWER = min_inorder_with_root(HUGE).inorder.join(" ");

async function openHuge(app) {
  await app.open();
  await app.openFile(fileOf(HUGE));
  await app.shows("200,000 nodes");
}

function stranger() {
  const path = test.info().outputPath("stranger.html");
  writeFileSync(path, "<p>Another local page");
  return `file://${path}`;
}

/** All that is stored, as any other page of the origin could read it. */
const stored = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("reroot"));
    const texts = database.transaction("texts").objectStore("texts");
    const all = await Promise.all([result(texts.getAllKeys()), result(texts.getAll())]);
    const spell = (value) =>
      value instanceof ArrayBuffer ? new TextDecoder("latin1").decode(value) : JSON.stringify(value);
    return [...all.flat(), { ...localStorage }, { ...sessionStorage }].map(spell).join();
  });

test("reload, Back and Forward in any order keep both problems' inputs and answers", async ({
  app,
  page,
}) => {
  await openHuge(app);
  await app.openAnswer(fileOf(HUGE_ANSWER));
  await expect(app.verdict).toContainText("correct");
  await app.press("Votes");
  await app.input.fill("1\n1 77\n0");
  await app.yourAnswer.fill("77");
  await app.press("Tree");

  const entries = ["15 nodes", "200,000 nodes", "Your answer: correct"];
  let at = 2;
  for (const move of [0, -1, 0, -1, 1, 0, 1, -2, 0, 2]) {
    at += move;
    if (move === 0) await page.reload();
    else await page.evaluate((move) => history.go(move), move);
    await app.shows(entries[at]);
    await expect(app.verdict).toHaveCount(at === 2 ? 1 : 0);
    await app.press("Votes");
    await expect(app.input).toHaveValue("1\n1 77\n0");
    await expect(app.yourAnswer).toHaveValue("77");
    await app.press("Tree");
  }
  expect(await app.downloadText("Export", "Download input")).toBe(HUGE);
  expect(await app.downloadText("Export", "Download your answer")).toBe(HUGE_ANSWER);
});

test("a jump through the history after a reload keeps what was typed in the entry between", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Open", "Several best roots", "Votes");
  await app.input.fill("1\n1 77\n0");
  await app.press("Open", "The statement's sample");
  await page.reload();
  await expect(app.input).toHaveValue(VOTE_SAMPLE);
  await page.evaluate(() => history.go(-2));
  await app.shows("15 nodes");
  await app.press("Votes");
  await expect(app.answer).toHaveText("77");
});

test("a tab keeps its input when it goes to its own address, and drops it when another tab forgets everything", async ({
  app,
  page,
  context,
}) => {
  await openHuge(app);
  await page.goto(page.url());
  await app.shows("200,000 nodes");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Menu" }).click();
  other.once("dialog", (dialog) => dialog.accept());
  await other.getByRole("button", { name: "Forget everything" }).click();
  await app.shows("15 nodes");
});

test("a reload right after fast typing keeps the last key", async ({ app, page }) => {
  const typed = "1 2 3 4 5 ".repeat(12);
  await app.open();
  await app.yourAnswer.pressSequentially(typed);
  await page.reload();
  await expect(app.yourAnswer).toHaveValue(typed);
});

test("a reload keeps everything when the address changes as it starts, and leaves nothing readable", async ({
  app,
  page,
}) => {
  await app.open();
  await app.input.fill("my draft");
  await app.press("Votes");
  await page.evaluate(() =>
    addEventListener("beforeunload", () => history.replaceState(history.state, "", "#late")),
  );
  await page.reload();
  await app.press("Tree");
  await expect(app.input).toHaveValue("my draft");
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await page.goto(stranger());
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("Back undoes Open output", async ({ app, page }) => {
  await app.show("tree", TREE_SAMPLE);
  await app.yourAnswer.fill("2 1 3");
  await app.openAnswer(fileOf("2 1 3 4"));
  await expect(app.verdict).toContainText("correct");
  await page.goBack();
  await expect(app.yourAnswer).toHaveValue("2 1 3");
});

test("a saved page keeps your work through a reload, and shows new contents once it is saved over", async ({
  app,
  page,
}) => {
  const out = test.info().outputPath("page.html");
  const save = (input) => succeed(REROOT, ["view", "tree", "--out", out], { input });
  save(HUGE);
  await page.goto(`file://${out}`);
  await app.shows("200,000 nodes");
  await app.yourAnswer.fill("1 2 3");
  await page.reload();
  await app.shows("200,000 nodes");
  await expect(app.yourAnswer).toHaveValue("1 2 3");

  save(TREE_SAMPLE);
  await page.reload();
  await expect(app.input).toHaveValue(TREE_SAMPLE);
  await page.goBack();
  await expect(app.yourAnswer).toHaveValue("1 2 3");
});

test("another tab or page can neither open nor read a kept input", async ({ app, page, context }) => {
  await openHuge(app);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("alert")).toContainText("This address does not hold its input");
  await expect(other.locator("[data-node]")).toHaveCount(0);

  await other.goto(stranger());
  const seen = await stored(other);
  expect(seen.length).toBeGreaterThan(HUGE.length);
  expect(seen).not.toContain(HUGE.slice(0, 30));
  expect(seen).not.toContain(await page.evaluate(() => history.state.slots[0].session.input.id));
});

test("a text that is not opened for two weeks is removed, and the page says so", async ({
  app,
  page,
  context,
}) => {
  const visitAfter = async (days) => {
    const later = await context.newPage();
    await later.addInitScript((days) => {
      const { now } = Date;
      Date.now = () => now() + days * 86_400_000;
    }, days);
    await later.goto(page.url());
    await later.getByRole("alert").waitFor();
  };
  await openHuge(app);
  await visitAfter(13);
  await page.reload();
  await app.shows("200,000 nodes");
  await visitAfter(15);
  await expect.poll(async () => (await stored(page)).length).toBeLessThan(100);
  await page.reload();
  await expect(app.alert).toContainText("no longer has the input");
});

test("one control forgets everything, in earlier entries too", async ({ app, page }) => {
  await app.show("vote", VOTE_SAMPLE);
  await app.press("Tree");
  await app.input.fill("my draft");
  await app.openFile(fileOf(HUGE));
  await app.shows("200,000 nodes");
  await app.press("Menu");
  page.once("dialog", (dialog) => dialog.accept());
  await app.press("Forget everything");
  await app.shows("15 nodes");
  await expect.poll(async () => (await stored(page)).length).toBeLessThan(100);
  await page.reload();
  await page.goBack();
  await expect(app.alert).toContainText("forgotten");
  await expect(app.input).toHaveValue("");
  await app.press("Votes");
  await expect(app.input).not.toHaveValue(VOTE_SAMPLE);
});

for (const [method, name, words] of [
  ["IDBObjectStore.put", "QuotaExceededError", "storage is full"],
  ["IDBFactory.open", "SecurityError", "does not let the page use its storage"],
  ["History.pushState", "QuotaExceededError", "history is full"],
]) {
  test(`when ${method} throws, the page says so and still works`, async ({ app, page }) => {
    await page.addInitScript(
      ([[owner, method], name]) => {
        window[owner].prototype[method] = () => {
          throw new DOMException("refused", name);
        };
      },
      [method.split("."), name],
    );
    await app.open();
    await app.openFile(fileOf(generate_tree("path", 20_000, 1)));
    await expect(page.getByRole("status").first()).toContainText(words);
    await app.shows("20,000 nodes");
    // An input of this size is in the address too.
    await expect(page).toHaveURL(/&d=/);
    await page.reload();
    await app.shows("20,000 nodes");
  });
}

test("a reload while a file is being read says so, once", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    FileReader.prototype.readAsText = () => {};
  });
  await app.openFile(fileOf(TREE_SAMPLE));
  await app.shows("Opening");
  await page.reload();
  await app.shows("before your file had been read");
  await page.reload();
  await expect(app.input).toBeVisible();
  await expect(page.getByText("before your file")).toHaveCount(0);
});

test("a page that is hidden saves at once", async ({ app, page }) => {
  await app.open();
  const saved = await app.yourAnswer.evaluate((box) => {
    box.value = "7 7 7";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    document.dispatchEvent(new Event("visibilitychange"));
    return JSON.stringify(history.state);
  });
  expect(saved).toContain("7 7 7");
  await expect(page).toHaveURL(/&a=/);
});

test("only Cancel discards the edits to a part of a long text, and forgetting asks first", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openFile(fileOf(`${TREE_SAMPLE}${" ".repeat(70_000)}`));
  const box = page.getByRole("dialog").getByRole("textbox");
  await app.press("Edit a part");
  await box.fill("2\n1 2\n1 1\n");
  await page.keyboard.press("Escape");
  await expect(box).toHaveValue("2\n1 2\n1 1\n");
  await app.shows("Apply them, or cancel");
  await app.press("Cancel", "Edit a part");
  await expect(box).toHaveValue(/^4/);
  await box.fill("2\n1 2\n1 1\n");
  // As a browser does at a phone's Back.
  await page.getByRole("dialog").evaluate((dialog) => dialog.close());
  await expect(app.answer).toHaveText("1 2");

  await app.press("Menu");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await app.press("Forget everything");
  await asked;
  await expect(app.answer).toHaveText("1 2");
});
