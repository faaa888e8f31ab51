import { readFileSync } from "node:fs";
import { inProject, TREE_SAMPLE } from "../support.js";
import { expect, expectSound } from "./app.js";
import { EXAMPLE, program, test } from "./site.js";

const SECRET = "// my secret program\nint main() {}";
const FIVE_NODES = "5\n3 3 4 5\n1 3\n2 2 1\n1 1\n1 1\n";

test("a wrong program is drawn, fixed and tested again, and then passes whole", async ({
  app,
  bug,
  page,
  site,
}) => {
  await app.press("Wrong example");
  await expect(page.getByLabel("Written in")).toHaveValue("cpp");
  expect(site.requests).toEqual(["/", "/runtimes/editor.js"]);

  await bug.expect(undefined, "failed", "tree of 5 nodes");
  await expect(app.input).toHaveValue(FIVE_NODES);
  await expect(app.yourAnswer).toHaveValue("2 3 4 1 5 ");
  await expect(app.verdict).toContainText("on a tie the climb must continue");
  await expect(app.verdict).toContainText(/is possible.Stopping at 2 .*Several roots/);
  expect(await bug.source()).toBe(EXAMPLE);
  await expectSound(page);

  await page.reload();
  await bug.editor.waitFor();
  site.requests.length = 0;
  await bug.expect(
    EXAMPLE.replace("<= c[0]", "< c[0]"),
    "passed",
    /failed before 1 Every tree of up to 6 nodes 1,310/,
  );
  await expect(bug.run).toContainText("No mistake found in 1,895 inputs");
  await expect(bug.run).toContainText("reroot stress tree sol.cpp");
  await expect(app.verdict).toContainText("correct");
  expect(site.requests).toEqual(["/runtimes/words.js?0", "/runtimes/host.js"]);
  await expectSound(page);
});

test("a program runs on just the input shown", async ({ app, bug }) => {
  await app.input.fill(TREE_SAMPLE.replaceAll(" ", ","));
  await bug.expect(EXAMPLE, "passed", "right on this input", "Run on the input shown");
  await expect(app.yourAnswer).toHaveValue("2 1 3 4 ");
  await bug.expect(
    EXAMPLE.replace("climb(start);", 'hang(start);puts("9");'),
    "failed",
    "Wrong",
    "Run on the input shown",
  );
  await expect(app.input).toHaveValue(TREE_SAMPLE.replaceAll(" ", ","));
  await app.input.fill("3");
  await expect(app.alert).toBeVisible();
  await bug.expect(undefined, "error", "no valid input", "Run on the input shown");
});

test("a running program has no storage and no network, and Cancel ends it", async ({
  app,
  bug,
  page,
  site,
}) => {
  const started = page.waitForEvent("worker", {
    predicate: (worker) => worker.url().startsWith("data:"),
    timeout: 300_000,
  });
  await app.program.fill(EXAMPLE.replace("<= c[0]", "< c[0]"));
  await app.press("Test my program");
  page.removeAllListeners("console");
  page.removeAllListeners("request");
  const reach = await (await started).evaluate(async (url) => {
    const works = (act) =>
      Promise.resolve()
        .then(act)
        .then(
          () => true,
          () => false,
        );
    return [
      origin,
      await works(() => indexedDB.open("a")),
      await works(() => fetch(url, { mode: "no-cors" })),
    ];
  }, `${site.url}leak`);
  expect(reach).toEqual(["null", false, false]);
  expect(site.requests).not.toContain("/leak");

  await expect(bug.run).toContainText(/Tried [1-9]/);
  await app.press("Cancel");
  await expect(bug.run).toContainText("Every tree of up to 6 nodes");
  await expect.poll(() => page.workers().length).toBe(1);
  await bug.expect(EXAMPLE, "failed", "5 nodes");
});

test("Cancel while a failure is being shrunk ends the run at once, and keeps the failure", async ({
  app,
  bug,
  page,
}) => {
  // It is wrong on the sample, and sleeps on a tree with one node taken out.
  const stalls = "import time\nn = int(input())\nwhile n == 3: time.sleep(100)\nprint(*range(1, n + 1))";
  await app.input.fill(TREE_SAMPLE);
  await bug.expect(stalls, "failed", "Wrong answer", "Run on the input shown");
  await app.press("Test my program");
  await expect(bug.run).toContainText("Looking for a smaller input", { timeout: 120_000 });
  await app.press("Cancel");
  await expect(bug.run).toContainText("Wrong answer It fails on this tree of 4 nodes.", {
    useInnerText: true,
  });
  await expect(app.yourAnswer).toHaveValue("1 2 3 4\n");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a copy that was published without its runtimes says so, and works once they are there", async ({
  bug,
  page,
  site,
}) => {
  page.removeAllListeners("console");
  for (site.missing of [/host\.js/, /stdlib/])
    await bug.expect("print(1, 2)", "error", "could not be loaded");
  site.missing = undefined;
  await bug.expect(undefined, "failed", "never read its standard input");
});

test("from disk it says how to get the feature, and asks for nothing", async ({ app, page }) => {
  await app.open();
  await app.press("Find my bug", "Wrong example", "Test my program");
  await expect(page.getByTestId("run")).toHaveAttribute("data-state", "error");
  await app.shows("npm start");
  await app.program.fill(program("wrong_vote.java"));
  await app.press("Test my program");
  await app.shows("reroot stress tree Main.java");
});

test("a program is kept through reload and Back, for each problem, and is in no link or saved page", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Find my bug");
  await app.program.fill("int main");
  await app.press("Open", "The statement's sample");
  await app.program.fill(SECRET);
  await page.reload();
  await page.goBack();
  await expect(app.program).toHaveValue(SECRET);

  await app.press("Wrong example");
  await page.goBack();
  await expect(app.program).toHaveValue(SECRET);
  const link = await app.copyLink();
  await page.keyboard.press("Escape");
  const saved = await app.download("Export", "Save as page");
  expect(readFileSync(saved.path, "utf8")).not.toContain("secret");
  await app.press("Votes");
  await expect(app.program).toHaveValue("");
  await app.press("Tree", "Explore");
  expect(await app.copyLink()).toBe(link);

  await app.press("Find my bug", "Test my program");
  await expect(page.getByTestId("run")).toBeVisible();
  await app.press("Explore");
  await app.press("Menu");
  page.once("dialog", (dialog) => dialog.accept());
  await app.press("Forget everything", "Find my bug");
  await expect(app.program).toHaveValue("");
  await expect(page.getByTestId("run")).toHaveCount(0);
});

test("code that is pasted or dropped elsewhere goes to the program, and costs no input", async ({
  app,
  page,
}) => {
  await app.show("tree", TREE_SAMPLE);
  for (const [box, source] of [
    [app.input, EXAMPLE],
    [app.yourAnswer, program("vote.py")],
  ]) {
    await app.paste(box, source);
    await app.press("Use it as my program");
    await expect(app.program).toHaveValue(source);
  }
  await expect(page.getByLabel("Written in")).toHaveValue("python");
  await app.press("Explore");
  await app.drop(app.input, { "a.c": program("vote.c") });
  await expect(page.getByLabel("Written in")).toHaveValue("c");
  await expect(app.input).toHaveValue(TREE_SAMPLE);
  await app.drop(app.program, { "a.cpp": "x".repeat(200_001) });
  await expect(app.alert).toContainText("at most 200,000 characters");

  await app.press("Explore");
  await app.yourAnswer.fill("2 1 3 4");
  await app.press("Test your code on many");
  await expect(app.program).toBeVisible();
});

test("on a phone the program comes first, and a failure brings its picture into view", async ({
  app,
  bug,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(app.button("Test my program")).toBeInViewport();
  await app.press("Votes", "Wrong example");
  await bug.expect(undefined, "failed", "Wrong answer");
  await expect(app.leaderboard).toBeInViewport();
  await expect(bug.run).toBeInViewport();
  await app.press("Tree", "Wrong example");
  await bug.expect(undefined, "failed", "Wrong answer");
  await app.press("Go to that step");
  await expect(app.tree).toBeInViewport({ ratio: 0.9 });
  await expectSound(page);
});

test("a mistake in a large tree opens close enough to read", async ({ app, bug, page }) => {
  await app.press("Open", "A million nodes");
  await expect(app.tree).toHaveAttribute("aria-label", /1,000,000 nodes/);
  await bug.expect(
    EXAMPLE.replace("while (g[start].size() == 3)", "start = 9;\n  while (g[start].size() == 3)"),
    "failed",
    "Wrong answer",
    "Run on the input shown",
  );
  await expect(page.locator(".cell.wrong text").first()).toBeVisible();
});

test("a program whose arrays are too short is told which of the judge's groups it passes", async ({
  bug,
}) => {
  const short = EXAMPLE.replace("] <= c[0])", "] < c[0])").replace("1000005", "20005");
  await bug.expect(
    short,
    "failed",
    /tests 1 to 8 8 of 8 passed Like the judge's test 9 0 of 1 passed.*15 to 16 1 of 2 passed/,
  );
});

test("the report stays through a change of mode, and shows when its code or its input has changed", async ({
  app,
  bug,
  page,
}) => {
  await app.program.fill("input()");
  await app.press("Test my program", "Learn", "Find my bug");
  await expect(bug.run).toContainText("it prints nothing", { timeout: 120_000 });
  await app.press("Explore", "Find my bug");
  await expect(bug.run).toContainText("it prints nothing");
  await expect(page.locator(".is-stale")).toHaveCount(0);
  await app.input.fill(TREE_SAMPLE);
  await expect(page.locator(".is-stale")).toContainText("The input has changed");
  await page.getByLabel("Written in").selectOption("C++");
  await expect(page.locator(".is-stale")).toContainText("The program has changed");
  await bug.expect(undefined, "error", "does not compile here Line 1");
});

test("the editor indents, undoes and keeps its keys, and reopens a source in another encoding", async ({
  app,
  bug,
  page,
}) => {
  await app.program.pressSequentially("f(?)");
  await page.keyboard.press("Tab");
  await expect(app.program).toHaveText("    f(?)");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await bug.source()).toBe("f(?)");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page
    .locator(".program input[type=file]")
    .setInputFiles(inProject("tests/programs/verdicts/right-vote-gbk.c"));
  await page.getByLabel("Reopen the file in this encoding").selectOption("gbk");
  await expect(app.program).toContainText("统计");
  await expectSound(page);
});

test("going Back to a test that has failed meanwhile keeps the way Forward", async ({ app, bug, page }) => {
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => data.outcome && document.body.classList.add("tested"));
      }
    };
  });
  const held = new Promise((resolve) => page.route("**/words.js*", resolve));
  await app.press("Wrong example", "Test my program", "Explore", "Open", "The statement's sample");
  await app.yourAnswer.fill("my draft");
  await (await held).continue();
  await page.locator("body.tested").waitFor({ timeout: 400_000 });
  await page.evaluate(() => history.go(-2));
  await expect(bug.run).toHaveAttribute("data-state", "failed");
  await page.evaluate(() => history.go(2));
  await expect(app.yourAnswer).toHaveValue("my draft");
});
