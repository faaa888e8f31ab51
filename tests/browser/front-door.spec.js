// What a newcomer sees, and that a step shows only what it speaks of.
import { LANGUAGES } from "../../www/src/words/languages.ts";
import { PAGE, TREE_SAMPLE } from "../support.js";
import { expect, expectSound, test } from "./app.js";

const controlsInView = (page) =>
  page
    .locator("a, button, input, select, textarea, summary, [tabindex='0']")
    .evaluateAll(
      (all) =>
        all.filter(
          (control) =>
            control.checkVisibility({ visibilityProperty: true }) &&
            control.getBoundingClientRect().top < innerHeight,
        ).length,
    );

for (const [width, height, most] of [
  [1440, 900, 20],
  [390, 844, 12],
]) {
  test(`at ${width} px, the first screen says what to press among at most ${most} controls`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(PAGE);
    for (const [language, { words }] of Object.entries(LANGUAGES)) {
      await page.locator("header select").selectOption(language);
      for (const problem of ["tree", "vote"]) {
        const { pitch, watch } = words[problem];
        const parts = [
          page.getByRole("heading", { name: "Reroot" }),
          page.getByText(pitch),
          problem === "tree" ? app.tree : page.getByRole("table"),
          app.answer,
          ...[watch, words.input.menu, words.modes.bug, words.link.copy].map(app.button),
        ];
        for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
        await expect(page.locator(".primary:visible")).toHaveText([watch]);
        expect(await controlsInView(page), `${language} ${problem}`).toBeLessThanOrEqual(most);
        await expectSound(page);
        await page.locator(".segments button").click();
      }
    }
  });
}

test("Watch plays from the first step to the result, and no step button moves for it", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open();
  for (const [problem, watch, start, end] of [
    ["Tree", "Watch the root being chosen", "Who can come first?", "The best hanging"],
    ["Votes", "Watch the count", "Ballot 1 of 9", "The winner"],
  ]) {
    await app.showProblem(problem);
    await expect(app.why).toContainText(end);
    const before = await app.button("Next step").boundingBox();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await app.press(watch);
    await expect(app.why).toContainText(start);
    expect(await app.button("Next step").boundingBox()).toEqual(before);
    await page.getByLabel("Speed").selectOption("16");
    await page.clock.resume();
    await expect(app.why).toContainText(end);
  }
});

test("on a phone, the other modes are two presses away", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await app.press("Menu");
  await expectSound(page);
  await page.locator(":popover-open").getByRole("button", { name: "Learn" }).click();
  await app.shows("Page 1 of 10");
  await expect(app.button("Explore")).toBeInViewport();
});

test("a step has only its own marks, and the legend only those on screen", async ({ app, page }) => {
  const legend = page.locator(".legend li");
  const count = (mark) => page.locator(`[data-${mark}]`).count();
  await app.open();
  await expect(legend).toHaveText(["root", "climb", "children swapped from the input"]);
  expect(await count("swapped")).toBe(4);
  for (const [step, entries] of [
    [1, ["root for now", /three neighbours/]],
    [2, ["root for now", /^first:/]],
    [3, ["root for now", "lowest start of a branch"]],
    [4, ["root for now", "lowest start of a branch", "climb"]],
  ]) {
    await app.goToStep(step);
    await expect(legend).toHaveText(entries);
    expect([await count("swapped"), await count("in-race"), await count("knocked-out")]).toEqual([0, 0, 0]);
    await expect(app.why).not.toContainText("race");
  }

  await app.press("All roots");
  await expect(legend).toContainText(["can still be the best root", "knocked out"]);
  const link = await app.copyLink();
  await page.goto("about:blank");
  await page.goto(link);
  await app.press("Present");
  await expect(page.locator("[data-knocked-out]")).toHaveCount(2);

  await app.show("tree", "2\n1 2\n1 1\n");
  await app.press("First step");
  await expect(legend).toHaveText(["root for now"]);
  await app.show("tree", TREE_SAMPLE);
  await app.zoomIn(3);
  await app.find("2");
  await expect(app.node(4)).toHaveCount(0);
  await expect(legend.getByText("root", { exact: true })).toHaveCount(0);
});
