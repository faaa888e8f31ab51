// Whatever is clicked, found or described belongs to the picture that it is in.
import { generate_tree, min_inorder_with_root } from "reroot";
import { TREE_SAMPLE } from "../support.js";
import { expect, test } from "./app.js";

test("with two trees, a click, a search and the keys stay in one of them", async ({ app, page }) => {
  await app.show("tree", TREE_SAMPLE);
  await app.yourAnswer.fill("2 3 1 4");
  await expect(app.verdict).toContainText("not minimal");
  await app.find("#2");
  await expect(app.selection).toContainText("Node 3 · rank 2");
  await expect(app.selection).toContainText("In your hanging");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(app.selection).toContainText("Node 1 · rank 3");
  await app.press("Show in the best hanging");
  await expect(app.selection).toContainText("Node 1 · rank 2");
  await app.find("＃３");
  await expect(app.selection).toContainText("Node 3 · rank 3");
  await app.node(1).first().click();
  await expect(app.selection).toContainText("Node 1 · rank 3");
});

test("an impossible order is marked in the user's strip, whose cells select their own ids", async ({
  app,
}) => {
  await app.show("tree", "5\n1 2\n2 1 3\n3 2 4 5\n1 3\n1 3\n");
  await app.yourAnswer.fill("1 4 2 3 5");
  await expect(app.tree.locator(".cell.wrong")).toHaveText(["4", "2", "5"]);
  await app.tree.locator(".cell").nth(6).click();
  await expect(app.selection).toContainText("Node 4");
  await expect(app.selection).toContainText("Your answer has it at rank 2");
});

test("mid-step, the card and Shift+Up follow the picture", async ({ app, page }) => {
  await app.open();
  await app.goToStep(4);
  await app.node(7).click();
  await expect(app.selection).toContainText("For now its parent is 15");
  await expect(app.button("Flip children")).toBeDisabled();
  for (const id of [15, 4, 4]) {
    await page.keyboard.press("Shift+ArrowUp");
    await expect(app.selection).toContainText(`Node ${id} `);
  }
  await expect(app.selection).toContainText("It is the root for now");
});

test.describe("with motion on", () => {
  test.use({ reducedMotion: "no-preference" });

  test("every click on Next or Previous ends in its step's shape, even when frames share a timestamp", async ({
    app,
    page,
  }) => {
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (draw) => request((time) => draw(time - (time % 50)));
    });
    await app.open();
    await expect(app.answer).toBeVisible();
    const { climb } = min_inorder_with_root(await app.input.inputValue());
    await app.goToStep(3);
    let at = 0;
    for (let click = 0; click < 30; click++) {
      const move = Math.floor(click / (climb.length - 1)) % 2 ? -1 : 1;
      await app.press(move > 0 ? "Next step" : "Previous step");
      at += move;
      await expect.poll(app.top, { intervals: [50] }).toBe(climb[at]);
    }
  });

  test("after a search, every step brings the camera back", async ({ app, page }) => {
    const input = generate_tree("random-attach", 3000, 1);
    const { inorder } = min_inorder_with_root(input);
    await app.show("tree", input);
    await app.press("First step");
    for (const waitsForTheGlide of [true, false]) {
      await app.find("#2900");
      await expect(app.selection).toContainText("rank 2,900");
      if (waitsForTheGlide) await expect(app.node(inorder[2901])).toHaveText(String(inorder[2901]));
      await page.keyboard.press("ArrowRight");
      await expect(app.node(inorder[0])).toHaveText(String(inorder[0]));
    }
  });

  test("Go to that step pauses Play", async ({ app }) => {
    await app.show("tree", TREE_SAMPLE);
    await app.yourAnswer.fill("2 3 1 4");
    await app.press("Watch the root being chosen", "Go to that step");
    expect(await app.button("Pause").count()).toBe(0);
  });
});
