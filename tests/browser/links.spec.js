import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { generate_tree } from "reroot";
import { inProject, PAGE, pack, REROOT, succeed, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";
import { expect, fileOf, test } from "./app.js";

// People keep these. Add to the file, and never change a fragment or the state that it opens.
for (const { kind, fragment, answer, state } of JSON.parse(
  readFileSync(inProject("tests/cases/links.json")),
)) {
  test(`a frozen link to ${kind} opens`, async ({ app, page }) => {
    await app.open(fragment);
    await expect(app.answer).toBeVisible();
    const read = {
      step: async () => Number(await page.getByRole("slider", { includeHidden: true }).inputValue()),
      case: async () => Number(await page.getByRole("combobox", { name: "Case" }).inputValue()),
      leader: async () => Number((await app.rows())[0].split(" ")[1]),
      yourAnswer: () => app.yourAnswer.inputValue(),
      rows: app.rows,
      selected: () => app.selection.getByRole("heading").textContent(),
      drawn: app.order,
      root: app.top,
    };
    for (const [part, value] of Object.entries(state)) await expect.poll(read[part], part).toEqual(value);
    // A tree's answer fills in with its steps.
    if (state.step && state.drawn && fragment.includes("&s=")) await app.press("Last step");
    await expect(app.answer).toHaveText(answer);
  });
}

test("a copied link restores the problem, input, case, step and answer", async ({ app, page, context }) => {
  await app.open();
  await app.press("Votes");
  await app.input.fill(VOTE_SAMPLE);
  await app.yourAnswer.fill("2\n2 3");
  await app.press("Next case", "First step", "Next step");
  const link = await app.copyLink();
  expect(link).toMatch(/#v=1&p=vote&c=2&s=2&a=[\w-]+&d=[\w-]+$/);
  await expect(page).toHaveURL(link);
  await expect(page.getByText("it will not open for others")).toBeVisible();

  const other = await context.newPage();
  await other.goto(link);
  await expect(other.getByTestId("why")).toContainText("Ballot 2 of 2");
  await expect(other.getByRole("textbox", { name: "Input" })).toHaveValue(VOTE_SAMPLE);
  await expect(other.getByTestId("verdict")).toContainText("correct");
});

test("a link carries the selected node, and the tree that it was selected in", async ({ app, page }) => {
  await app.open(`v=1&p=tree&a=${pack("2 3 1 4")}&d=${pack(TREE_SAMPLE)}`);
  await expect(app.verdict).toBeVisible();
  await app.node(3).first().click();
  const link = await app.copyLink();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.selection).toContainText("Node 3 · rank 2");
});

test("a long save shows how far it is, and can be cancelled", async ({ app, page }) => {
  await app.open();
  await app.openFile(fileOf(generate_tree("path", 200_000, 1)));
  await app.shows("200,000 nodes");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.press("Export", "Save as page");
  await expect(page.getByRole("progressbar", { name: "Saving" })).toHaveAttribute("value", /^0\.\d+$/);
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a link pasted into the address bar or the input box opens, and Back undoes it", async ({
  app,
  page,
}) => {
  const fragment = `v=1&p=vote&d=${pack(VOTE_SAMPLE)}`;
  await app.open();
  await app.input.fill("my draft");
  for (const paste of [
    () => app.open(fragment),
    () => app.open(`${fragment}). Thanks`),
    () => app.paste(app.input, `看这个\nhttps://example.org/#${fragment}\nthanks`),
    () => app.paste(app.input, ` https://example.org/reroot/#${fragment}\n`),
  ]) {
    await paste();
    await expect(app.answer).toHaveText("2\n2 3");
    await page.goBack();
    await expect(app.input).toHaveValue("my draft");
  }
});

test("a broken link says what happened and shows no other input", async ({ app, page }) => {
  const whole = `v=1&p=tree&d=${pack(TREE_SAMPLE)}`;
  await app.open(whole);
  for (const [fragment, words] of [
    [whole.slice(0, -3), "cut short or altered"],
    [whole.replace("v=1", "v=2"), "newer version"],
    ["v=1&p=tree&s=3", "no input"],
    [whole.replace("&d", "&step=3&d"), "unknown field “step”"],
    [`v=1&p=tree&g=${pack("shape=path&nodes=5&nodes=6&seed=1")}`, "“nodes” twice"],
    [`v=1&p=tree&d=${pack("1".repeat((32 << 20) + 1))}`, "32 MiB"],
    [`v=1&p=tree&g=${pack("shape=path&nodes=99999999&seed=1")}`, "between 1 and 10000000"],
  ]) {
    await app.open(fragment);
    await expect(app.alert).toContainText(words);
    await expect(app.input).toHaveValue("");
    await expect(page.locator("[data-node]")).toHaveCount(0);
    await app.press("Copy link");
    await app.shows("There is nothing to share");
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
    await page.keyboard.press("Escape");
  }
});

test("the address keeps up with hundreds of quick steps", async ({ app, page }) => {
  await app.show("tree", generate_tree("ordered-path", 400, 1));
  await page.keyboard.press("Home");
  for (let step = 1; step < 300; step++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/&s=300&/);
});

test("a link too long for chat says so, and a generated input has a short one", async ({ app, page }) => {
  await app.show("tree", generate_tree("path", 1000, 1));
  await app.copyLink();
  await expect(page.getByText("too long for most chat apps")).toBeVisible();

  await page.keyboard.press("Escape");
  await app.press("Open");
  await page.getByRole("spinbutton", { name: "Nodes" }).fill("1000000");
  await app.press("Make it");
  await expect(page.getByText("1,000,000 nodes")).toBeVisible();
  expect((await app.copyLink()).length).toBeLessThan(PAGE.length + 100);
});

test("a saved page holds an input too large for a link, and any copy of Reroot opens it", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openFile(fileOf(generate_tree("path", 200_000, 1)));
  await expect(page.getByText("200,000 nodes")).toBeVisible();
  await app.press("First step", "Copy link");
  await expect(page.getByText("too large for a link")).toBeVisible();
  const { path } = await app.download("Download a saved page");
  await app.show("tree", TREE_SAMPLE);

  for (const open of [() => app.openFile(path), () => page.goto(`file://${path}`), () => page.reload()]) {
    await open();
    await expect(page.getByText("200,000 nodes")).toBeVisible();
    await expect(app.why).toContainText("Who can come first?");
  }
});

test("reroot view writes a page with the input and the answer inside", async ({ app, page }) => {
  const [answer, out] = ["answer.txt", "page.html"].map((name) => test.info().outputPath(name));
  writeFileSync(answer, "2 3 1 4\n");
  succeed(REROOT, ["view", "tree", "--answer", answer, "--out", out], { input: TREE_SAMPLE });
  await page.goto(`file://${out}`);
  await expect(app.input).toHaveValue(TREE_SAMPLE);
  await expect(app.verdict).toContainText("not minimal");
});

test("the page works from a sub-path of a host, and its policy forbids requests", async ({ page }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("content-type", "text/html").end(readFileSync(new URL(PAGE)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${server.address().port}/some/where/`);
  await expect(page.locator("[data-node]")).toHaveCount(15);
  expect(
    await page.evaluate(() =>
      fetch("/leak").then(
        () => "sent",
        () => "blocked",
      ),
    ),
  ).toBe("blocked");
  expect(requests).toEqual(["/some/where/"]);
  server.close().closeAllConnections();
});

test("a link opens with a Chinese full stop after it", async ({ app, page }) => {
  await app.open(`v=1&p=tree&d=${pack(TREE_SAMPLE)}。`);
  await expect(app.input).toHaveValue(TREE_SAMPLE);
  const link = page.url().replace(/%E3.*/, "");
  await app.input.fill("1");
  await app.paste(app.input, `看${link}%E3%80%82`);
  await expect(app.input).toHaveValue(TREE_SAMPLE);
});

test("a bad recipe, a cut saved page and a file of another kind are each named", async ({ app }) => {
  for (const [recipe, words] of [
    ["shape=blob&nodes=5&seed=1", "“shape” has a wrong value"],
    ["shape=path&nodes=x&seed=1", "“nodes” has a wrong value"],
    ["shape=path&nodes=5", "“seed” has a wrong value"],
    ["shape=path&nodes=2000000000&seed=1", /^(?!.*solver).*nodes.*10,?000,?000/i],
  ]) {
    await app.open(`v=1&p=tree&g=${pack(recipe)}`);
    await expect(app.alert).toContainText(words);
  }
  await app.show("tree", TREE_SAMPLE);
  const saved = await app.downloadText("Export", "Save as page");
  await app.openFile(fileOf(saved.slice(0, saved.indexOf("d=eJ") + 9), "cut.html"));
  await expect(app.alert).toContainText("This saved page was cut short");
  for (const problem of ["Tree", "Votes"])
    for (const text of [
      "<!DOCTYPE html>\n<p>a, b</p>\n<p>c, d</p>\n",
      readFileSync(inProject("docs/page.png")),
    ]) {
      await app.showProblem(problem);
      await app.input.fill("");
      await app.openFile(fileOf(text));
      await expect(app.alert).toContainText(/web page|HTML, and not|not plain text/);
      await expect(app.alert).not.toContainText("spreadsheet");
    }
});
