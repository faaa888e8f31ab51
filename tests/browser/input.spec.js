import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { generate_tree, min_inorder_with_root } from "reroot";
import { cases, pack, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";
import { expect, fileOf, test } from "./app.js";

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

test("the other problem's input comes with an offer to switch", async ({ app }) => {
  await app.open();
  await app.input.fill(VOTE_SAMPLE);
  await app.press("Switch to the vote problem");
  await expect(app.answer).toHaveText("2\n2 3");
  await app.input.fill(TREE_SAMPLE);
  await app.press("Switch to the tree problem");
  await expect(app.answer).toHaveText("2 1 3 4");
});

test("a dropped file is opened, and one past the limit is refused", async ({ app }) => {
  await app.open();
  await app.drop(app.tree, { "tree.in": TREE_SAMPLE });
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
    await app.showProblem(tab);
    await app.input.fill("my draft");
    const examples = page.locator(".gallery button");
    for (const name of await examples.allTextContents()) {
      await app.press("Open", name);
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
  // Only an answer that can be read is saved.
  await app.yourAnswer.fill(`${markup}\n2 1 3 4`);
  const { path } = await app.download("Export", "Save as page");
  expect(readFileSync(path, "utf8")).not.toContain("onerror=alert");
  await page.goto(`file://${path}`);
  await expect(app.input).toHaveValue(`${markup}\n${TREE_SAMPLE}`);
  await expect(app.yourAnswer).toHaveValue(`${markup}\n2 1 3 4`);
  await expect(page.locator("img")).toHaveCount(0);
});

test("an answer outlives opening a file, and is never judged against an earlier input", async ({ app }) => {
  await app.open();
  await app.yourAnswer.fill("2 1 3 4");
  await app.openFile(fileOf(TREE_SAMPLE));
  await expect(app.verdict).toContainText("Your answer: correct");
  await app.input.fill("3\n1 2\n2 1 3\n1 9");
  await expect(app.alert).toBeVisible();
  await expect(app.verdict).toHaveCount(0);
});

test("an input and an answer dropped together both open, by their names or their lengths", async ({
  app,
}) => {
  for (const files of [
    { "1.out": `2 3 1 4${" ".repeat(50)}`, "1.in": TREE_SAMPLE },
    { "a.txt": "2 3 1 4", "b.txt": TREE_SAMPLE },
  ]) {
    await app.show("tree", "1\n0");
    await app.drop(app.yourAnswer, files);
    await expect(app.input).toHaveValue(TREE_SAMPLE);
    await expect(app.verdict).toContainText("not minimal");
  }
  await app.drop(app.tree, { a: "1", b: "2", c: "3" });
  await expect(app.alert).toContainText("one file, or two");
});

test("no key destroys a long text; a paste or Clear replaces it, and Back undoes that", async ({
  app,
  page,
}) => {
  const long = generate_tree("path", 20_000, 1);
  await app.open();
  await app.paste(app.input, long);
  await app.shows("20,000 nodes");
  for (const key of ["Space", "Enter", "7", "Backspace", "Delete", "Control+z"]) await app.input.press(key);
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "12", selectionStart: 2, selectionEnd: 2 });
  await expect(app.input).toHaveValue("");
  expect(await app.downloadText("Export", "Download input")).toBe(long);

  for (const replace of [() => app.press("Clear"), () => app.paste(app.input, TREE_SAMPLE)]) {
    await replace();
    await expect(page.locator(".held")).toHaveCount(0);
    await page.goBack();
    await app.shows("20,000 nodes");
  }
});

test("a slip in a long input is fixed at its line, and the rest stays as it was", async ({ app, page }) => {
  const lines = generate_tree("ordered-path", 20_000, 1).split("\n");
  const answer = min_inorder_with_root(lines.join("\n")).inorder.join(" ");
  await app.open();
  await app.openFile(fileOf(lines.with(15_000, "2 14999 1500l").join("\n")));
  await app.press("Go to line 15001");
  await page.keyboard.type("15001");
  await app.press("Apply");
  await app.shows("20,000 nodes");
  expect(await app.downloadText("Export", "Download input")).toBe(lines.join("\n"));

  await app.openAnswer(fileOf(answer.replace(" 12345 ", " 1234 ")));
  await expect(app.verdict).toContainText("malformed");
  await page.locator(".your-answer").getByRole("button", { name: "Edit a part" }).click();
  await page.getByLabel("Column").fill(String(answer.indexOf("12345") + 1));
  await app.press("Go");
  await page.keyboard.type("12345");
  await app.press("Apply");
  await expect(app.verdict).toContainText("correct");
});

test("a generated input, one case of a vote and a received answer can be taken out", async ({ app }) => {
  await app.open(`v=1&p=tree&a=${pack("1 2")}&g=${pack("shape=path&nodes=30000&seed=4")}`);
  await app.shows("30,000 nodes");
  await app.press("Export", "Copy input");
  await expect.poll(app.clipboard).toBe(generate_tree("path", 30_000, 4));
  expect(await app.downloadText("Export", "Download input")).toBe(generate_tree("path", 30_000, 4));
  expect(await app.downloadText("Export", "Download your answer")).toBe("1 2");

  await app.show("vote", VOTE_SAMPLE);
  await app.press("Next case");
  await expect(app.leaderboard.getByText("Joint winner").first()).toBeVisible();
  expect(await app.downloadText("Export", "Download this case as an input")).toBe("2\n3 3 2 1\n3 2 3 1\n0\n");
});

test("the result of an earlier input cannot be saved", async ({ app, page }) => {
  for (const [problem, input] of Object.entries({ tree: TREE_SAMPLE, vote: VOTE_SAMPLE })) {
    await app.show(problem, input);
    await app.input.fill("4 x");
    await expect(app.alert).toBeVisible();
    await app.press("Export");
    for (const name of ["Picture as SVG", "Animation as GIF", "Copy the answer", "Download the answer"])
      await expect(app.button(name)).toBeDisabled();
    await page.keyboard.press("Escape");
  }
});

test("the generator refuses bad sizes in its own form, and keeps the input", async ({ app, page }) => {
  await app.show("vote", VOTE_SAMPLE);
  await app.press("Open");
  await page.getByLabel("Shape").selectOption("tied-firsts");
  for (const [ballots, cases, words] of [
    [2, 1, "between 3 and 10000000"],
    ["", 1, "between 3 and 10000000"],
    [3.5, 1, "between 3 and 10000000"],
    [1e10, 1, "between 3 and 10000000"],
    [1e6, 11, "between 1 and 10"],
  ]) {
    await page.getByRole("spinbutton", { name: "Ballots" }).fill(String(ballots));
    await page.getByRole("spinbutton", { name: "Cases" }).fill(String(cases));
    await app.press("Make it");
    await expect(page.locator("form").getByRole("alert")).toContainText(words);
    await expect(app.input).toHaveValue(VOTE_SAMPLE);
  }
});

test("a new input opens at its result, even during Play, and a refused recipe leaves the box free", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Watch the root being chosen");
  await page.getByLabel("Speed").selectOption("4");
  await app.press("Open", "A million nodes");
  await app.shows("1,000,000 nodes");
  await expect(app.button("Last step")).toBeDisabled();

  await app.open(`v=1&p=tree&g=${pack("shape=path&nodes=0&seed=1")}`);
  await expect(app.alert).toBeVisible();
  await app.input.pressSequentially("1 0");
  await expect(app.answer).toHaveText("1");
});
