import { min_inorder_with_root } from "reroot";
import { TREE_SAMPLE } from "../support.js";
import { expect, test } from "./app.js";

test("the page opens on a solved example, and every step hangs it from the next node of the climb", async ({
  app,
}) => {
  await app.open();
  const { inorder, climb, root } = min_inorder_with_root(await app.input.inputValue());
  expect(climb.length).toBeGreaterThanOrEqual(5);
  await expect(app.answer).toHaveText(inorder.join(" "));
  await expect.poll(app.top).toBe(root);
  const xs = (await app.drawn()).map(({ x }) => Math.round(x));

  await app.press("First step", "Next step");
  await expect(app.page.locator('[data-first="1"]')).toHaveText("5");
  for (const node of climb) {
    await app.press("Next step");
    await expect.poll(app.top).toBe(node);
    expect(await app.order()).toBe(inorder.join(" "));
    expect((await app.drawn()).map(({ x }) => Math.round(x))).toEqual(xs);
  }
  await app.press("Previous step");
  await expect.poll(app.top).toBe(climb.at(-2));
  await app.press("Last step");
  await expect(app.why).toContainText(`The climb ends at ${root}`);
});

test("the sample is drawn with x by rank and y by depth", async ({ app }) => {
  await app.open();
  await app.input.fill(TREE_SAMPLE);
  await expect.poll(app.order).toBe("2 1 3 4");
  const [two, one, three, four] = await app.drawn();
  expect(one.x - two.x).toBeCloseTo(four.x - three.x, 0);
  expect(two.y).toBeCloseTo(three.y, 0);
  expect(one.y - four.y).toBeGreaterThan(20);
  expect(two.y - one.y).toBeCloseTo(one.y - four.y, 0);
  await app.press("Export", "Copy the answer");
  expect(await app.clipboard()).toBe("2 1 3 4\n");
});

test("swapped nodes and other optimal roots are marked, and ties are told as ties", async ({ app }) => {
  await app.show("tree", "3\n1 2\n2 1 3\n1 2\n");
  await expect(app.tree.locator(".ring.optimal")).toHaveCount(2);
  await app.goToStep(3);
  await expect(app.why).toContainText("a tie");
  await app.input.fill("4\n3 3 2 4\n1 1\n1 1\n1 1\n");
  await expect(app.tree.locator("[data-swapped]")).toHaveAttribute("data-swapped", "1");
});

test("the wheel, dragging and the buttons move the camera, and Fit brings it back", async ({ app, page }) => {
  await app.open();
  await expect(app.node(7)).toBeVisible();
  const home = await app.drawn();
  const xOf = async (id) => (await app.drawn()).find((node) => node.id === id).x;
  const gap = async () => (await xOf(7)) - (await xOf(15));
  const homeGap = await gap();

  await app.node(15).hover();
  await page.mouse.wheel(0, -300);
  await expect.poll(gap).toBeGreaterThan(1.2 * homeGap);
  const before = await xOf(7);
  // A drag that starts on a node would move its branch.
  await page.mouse.move(before - 200, 300);
  await page.mouse.down();
  await page.mouse.move(before, 300, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => xOf(7)).toBeGreaterThan(before + 40);
  await app.press("Fit");
  await expect.poll(app.drawn).toEqual(home);
  await app.zoomIn();
  await expect.poll(gap).toBeCloseTo(2 * homeGap, 0);
});

test("two fingers zoom", async ({ app, page, browser }) => {
  const touch = await (await browser.newContext({ hasTouch: true })).newPage();
  await app.open();
  await touch.goto(page.url());
  await expect(touch.locator("[data-node]")).toHaveCount(15);
  const input = await touch.context().newCDPSession(touch);
  for (const [type, spread] of [
    ["touchStart", 30],
    ["touchMove", 60],
    ["touchMove", 90],
  ]) {
    await input.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [-1, 1].map((side) => ({ x: 650 + side * spread, y: 400 })),
    });
  }
  await expect.poll(() => touch.locator("[data-node]").count()).toBeLessThan(10);
});

test("keys step, play, select and list themselves", async ({ app, page }) => {
  await app.open();
  await expect(app.why).toBeVisible();
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByText("Step 2 of 9")).toBeVisible();
  await page.keyboard.press(" ");
  await expect(app.button("Pause")).toBeVisible();
  await page.getByLabel("Speed").selectOption("16");
  await expect(page.getByText("Step 9 of 9")).toBeVisible();
  await expect(app.button("Play")).toBeVisible();

  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(app.selection).toContainText("Node 12");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
});

test("with motion on, a step glides to its place", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await app.open();
  await expect.poll(app.top).toBe(13);
  await page.clock.pauseAt(Date.now() + 60_000);
  const yOfStart = async () => (await app.drawn())[0].y;
  const from = await yOfStart();
  await page.keyboard.press("Home");
  await page.clock.runFor(200);
  const midway = await yOfStart();
  await page.clock.runFor(1000);
  expect(midway).toBeLessThan(from - 20);
  expect(await yOfStart()).toBeLessThan(midway - 20);
});

test("a selected node tells its sides and its input line", async ({ app }) => {
  await app.open();
  await app.node(10).click();
  await expect(app.selection).toContainText("Its only child 11 goes right");
  await expect(app.selection).toContainText("Swapped");
  await app.press("Line 11");
  expect(await app.input.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    "2 9 11",
  );
  await app.tree.locator(".cell").nth(5).click();
  await expect(app.selection).toContainText("1 cannot be the root");
  await expect(app.button("Hang from here")).toBeDisabled();
});

test("what if: another root, a flip, the listed sides, and back", async ({ app }) => {
  await app.show("tree", "4\n3 3 2 4\n1 1\n1 1\n1 1\n");
  await app.node(3).click();
  await app.press("Hang from here");
  await expect.poll(app.order).toBe("2 1 4 3");
  await expect(app.why).toContainText("It loses at rank 3, where it has 4 and the best has 3");
  await app.press("Flip children");
  await expect.poll(app.order).toBe("3 2 1 4");
  await app.press("Back to the best", "As listed");
  await expect.poll(app.order).toBe("3 1 2 4");
  await app.press("As listed");
  await expect.poll(app.order).toBe("2 1 3 4");

  await app.input.fill("2\n1 2\n1 1\n");
  await expect.poll(app.order).toBe("1 2");
  await app.node(1).click();
  await app.press("Hang from here");
  await expect(app.why).toContainText("It ties");
  await expect.poll(app.top).toBe(1);
});

test("a wrong answer is drawn against the best one, and leads to its step", async ({ app }) => {
  await app.show("tree", "5\n1 2\n2 1 3\n3 2 4 5\n1 3\n1 3\n");
  await app.yourAnswer.fill("1 2 4 3 5");
  await expect(app.verdict).toContainText("not minimal");
  await expect(app.tree.locator(".cell.wrong")).toHaveText(["4", "3"]);
  await app.press("Go to that step");
  await expect(app.why).toContainText("A tie: keep climbingOnly 2 remains");

  await app.press("Clear the selection");
  await app.yourAnswer.fill("1 4 2 3 5");
  await expect(app.verdict).toContainText("no such hanging");
  await expect(app.tree.locator(".ring.wrong")).toHaveCount(3);
  await app.yourAnswer.fill("1 2 3 4 5");
  await expect(app.verdict).toContainText("correct");
});

test("a list is rejected for its form when right, and drawn when wrong", async ({ app }) => {
  await app.show("tree", "5\n1 2\n2 1 3\n3 2 4 5\n1 3\n1 3\n");
  await app.yourAnswer.fill("[1, 2, 3, 4, 5]");
  await expect(app.verdict).toContainText("Your answer: presentation");
  await expect(app.verdict).toContainText("Line 1, column 1");
  await expect(app.verdict).not.toHaveClass(/is-right|is-wrong/);
  await expect(app.tree.locator(".wrong")).toHaveCount(0);

  await app.yourAnswer.fill("1 2 4 3 5请按任意键继续. . .");
  await expect(app.verdict).toContainText("not minimal");
  await expect(app.verdict).toContainText("“请按任意键继续. . .”. Reroot ignored");
  await expect(app.tree.locator(".cell.wrong")).toHaveText(["4", "3"]);
});

test("a resize keeps the zoom, and Space plays after a click", async ({ app, page }) => {
  await app.open();
  await app.zoomIn(2);
  await expect(app.node(2)).toHaveCount(0);
  await page.setViewportSize({ width: 1300, height: 768 });
  await expect(app.tree).toHaveAttribute("width", /^7/);
  await expect(app.node(15)).toBeVisible();
  await expect(app.node(2)).toHaveCount(0);
  await page.keyboard.press(" ");
  await expect(app.button("Pause")).toBeVisible();
});

test("the rule unfolds on request, and then stays whole and in sight", async ({ app, page }) => {
  const rule = page.locator(".rule ol");
  // The last is what a browser's bars leave of a screen 768 high.
  for (const [width, height] of [
    [1440, 900],
    [1366, 768],
    [1366, 620],
  ]) {
    await page.setViewportSize({ width, height });
    await app.open();
    await app.goToStep(3);
    await expect(rule).toBeHidden();
    await page.getByText("The rule").click();
    for (let step = 1; step <= 9; step++) {
      await app.goToStep(step);
      await expect(rule).toBeInViewport({ ratio: 0.99 });
      await expect(rule.locator("[aria-current]")).toHaveCount(1);
      expect(await rule.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
  }
});
