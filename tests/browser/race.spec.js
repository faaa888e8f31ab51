import { generate_tree, min_inorder_with_root } from "reroot";
import { pack } from "../support.js";
import { expect, expectSound, test } from "./app.js";

const marked = (page, mark) =>
  page
    .locator(`[data-${mark}]`)
    .evaluateAll((all, mark) => all.map((one) => Number(one.getAttribute(`data-${mark}`))), mark);
const rowsOf = (page) =>
  page
    .getByRole("table", { name: "Roots" })
    .locator("[data-root]")
    .evaluateAll((rows) => rows.map(({ dataset }) => [Number(dataset.root), Number(dataset.losesAt)]));

test("each step knocks out its roots and writes its ids, until only the best root is left", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("All roots");
  const steps = [
    [[2], 11, "2 …"],
    [[], 11, "2 …"],
    [[3, 6], 9, "2 3 6 …"],
    [[5, 8], 7, "2 3 6 4 5 1 8 …"],
  ];
  for (const [index, [out, left, answer]] of steps.entries()) {
    await app.goToStep(index + 1);
    await expect(app.why).toContainText(`race: ${left} of 12`);
    expect(await marked(page, "knocked-out")).toEqual(out);
    expect(await marked(page, "in-race")).toHaveLength(left);
    await expect(app.answer).toHaveText(answer);
  }
  await app.goToStep(8);
  await expect.poll(() => marked(page, "in-race")).toEqual([13]);
});

test("each row of All roots loses where hanging the tree from it does", async ({ app, page }) => {
  const input = generate_tree("random-attach", 25, 3);
  const { inorder, optimalRoots } = min_inorder_with_root(input);
  await app.show("tree", input);
  await app.press("All roots");
  await expect(page.locator("[data-root]")).toHaveCount(input.match(/^[12] /gm).length);
  const rows = await rowsOf(page);
  expect(rows.filter(([, losesAt]) => losesAt === 0)).toHaveLength(optimalRoots.length);
  for (const [root, losesAt] of rows) {
    await page.locator(`[data-root="${root}"]`).click();
    await expect.poll(app.top).toBe(root);
    const order = (await app.drawn()).map(({ id }) => id);
    expect(order.findIndex((id, rank) => id !== inorder[rank]) + 1).toBe(losesAt);
  }
  await expectSound(page);
});

test("All roots pages through a million nodes", async ({ app, page }) => {
  await app.open(`v=1&p=tree&g=${pack("shape=path&nodes=1000000&seed=1")}`);
  await app.press("All roots", "Next rows");
  await app.shows("Rows 201 to 400 of 1,000,000");
  const [[root, losesAt]] = await rowsOf(page);
  await page.locator(`[data-root="${root}"]`).click();
  await expect(app.why).toContainText(`It loses at rank ${losesAt.toLocaleString("en")},`);
});

test("a decision shows the choice not taken, from step to step, and a tie shows both of its outcomes", async ({
  app,
}) => {
  await app.open();
  await app.goToStep(4);
  await app.press("Show the other choice");
  await expect(app.tree).toContainText("Not taken");
  await expect(app.why).toContainText("It loses at rank 5, where it has 7 and the best has 5.");
  await app.goToStep(3);
  await expect(app.why).toContainText("It loses at rank 2");
  await app.press("Open", "A tie: keep climbing");
  await app.goToStep(3);
  await app.press("Show the other choice");
  await expect(app.why).toContainText("It loses at rank 3");
  await app.press("Open", "Several best roots");
  await app.goToStep(5);
  await app.press("Show the other choice");
  await expect(app.why).toContainText("It ties");
});

test("Explore shows only what can do something, and no praise under a wrong verdict", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(app.tree).toBeVisible();
  await expect(page.getByRole("searchbox")).toBeHidden();
  await expect(app.button("Zoom in")).toBeHidden();
  await page.keyboard.press("+");
  await expect(app.button("Fit")).toBeVisible();
  await app.yourAnswer.fill("1 2 3");
  await expect(app.verdict).toContainText("malformed");
  await expect(page.getByText("The best hanging")).toBeHidden();
  await app.press("Votes");
  await expect(app.leaderboard).toBeVisible();
  await expect(app.button("Next case")).toBeHidden();
});
