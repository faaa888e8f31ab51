import { min_inorder_with_root, vote_winners } from "reroot";
import { PAGE, pack, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";
import { expect, expectSound, test } from "./app.js";

const TIE = "5\n1 2\n2 1 3\n3 2 4 5\n1 3\n1 3\n";
const cells = (page) => page.locator(".cell.is-filled");
const expectOrder = (page, order) => expect(cells(page)).toHaveText(order.split(" "));
const lesson = (app, number, problem = "tree") =>
  app.page.goto(
    `${PAGE}#v=1&p=${problem}&m=lesson&k=${number}&d=${pack(problem === "tree" ? TREE_SAMPLE : VOTE_SAMPLE)}`,
  );
const practice = (app, problem, input) =>
  app.page.goto(`${PAGE}#v=1&p=${problem}&m=practice&d=${pack(input)}`);

test("every page of both lessons is sound on a phone, and a reload keeps the page", async ({ app, page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await app.open();
  for (const [problem, count] of [
    ["Tree", 10],
    ["Votes", 3],
  ]) {
    await app.showProblem(problem);
    await app.press("Learn");
    for (let number = 1; number <= count; number++) {
      await app.shows(`Page ${number} of ${count}`);
      await expect(page.locator("[data-node], [data-logo], .reference").first()).toBeVisible();
      await expectSound(page);
      if (number === 2) await page.reload();
      await app.press(number < count ? "Next page" : "Now try it");
    }
    await app.shows("Question 1 of");
    await expect(page.locator("[data-node], .ballot")).toHaveCount(problem === "Tree" ? 9 : 3);
    await expectSound(page);
  }
});

test("the lesson's trees are hung by touch and by keyboard", async ({ app, page }) => {
  await lesson(app, 1);
  await app.node(7).click();
  await app.shows("cannot be the root");
  await app.node(2).press("Enter");
  await expectOrder(page, "1 7 4 6 2 3 5");

  await app.press("Next page");
  await app.node(3).click();
  await app.press("Flip children");
  for (const id of [1, 2]) await app.node(id).click();
  await expectOrder(page, "1 2 5 4 3");
  await app.shows("No hanging gives a smaller inorder");

  await lesson(app, 5);
  await app.node(8).click();
  await app.shows("Its children come before it");
  for (const id of [3, 8, 5, 7]) await app.node(id).click();
  await app.shows(/first\(7\) = min\((3, 5|5, 3)\) = 3/);
});

test("each choice of the lesson gives the order that it claims", async ({ app, page }) => {
  const choices = [
    [3, ["The root is 1"], "2 1 3", "The best", "1 2 3"],
    [3, ["Start at a leaf"], "3 4 1 2 5", "The best", "1 2 5 4 3"],
    [3, ["Lower child on the left"], "1 3 5 2 4", "The best", "1 2 4 5 3"],
    [6, ["3 goes right"], "1 3 4 5 6 7 2", "6 goes right", "1 2 7 6 3 4 5"],
    [7, ["first(v) > v", "Stop at 2"], "2 3 1 4", "Climb to 1", "2 1 3 4"],
    [7, ["first(v) < v", "Climb to 4"], "1 4 2 3", "Stop at 1", "1 2 4 3"],
    [8, ["Climbing wins", "Stop at 1"], "1 2 4 3 5", "Climb to 2", "1 2 3 4 5"],
    [8, ["No difference", "Stop at 1"], "1 2 3 4", "Climb to 2", "1 2 3 4"],
  ];
  for (const [number, toWorse, worse, toBest, best] of choices) {
    await lesson(app, number);
    await app.press(...toWorse);
    await expectOrder(page, worse);
    await app.shows(worse === best ? "No hanging gives" : "It loses");
    await app.press(toBest);
    await expectOrder(page, best);
    await app.shows("No hanging gives");
  }
});

test("a ballot of the reader's own changes the winner", async ({ app }) => {
  await lesson(app, 1, "vote");
  await app.shows("Logo 2 wins");
  await app.page.locator(".choices").getByRole("button", { name: "Logo 1" }).click();
  await app.shows("Logo 1 wins");
});

test("practice answers each wrong pick with what it leads to, keeps picks through a reload, and scores", async ({
  app,
  page,
}) => {
  const feedback = page.getByTestId("feedback");
  await practice(app, "tree", TIE);
  await app.shows("Question 1 of 6");
  await expect(cells(page)).toHaveCount(0);
  await app.node(4).click();
  await expect(feedback).toContainText("4 1 2 3 5 It loses at rank 1");
  await app.press("Next question");
  await app.node(3).click();
  await expect(feedback).toContainText("three neighbours");
  await app.press("Next question", "Stop at 1");
  await expect(feedback).toContainText("1 2 4 3 5 It loses at rank 3");

  await page.reload();
  await app.shows("Question 4 of 6");
  await app.node(4).press("Space");
  await page.keyboard.press("Enter");
  await app.press("Climb to 3", "Next question", "4 goes right");
  await expect(feedback).toContainText("Right");
  await app.press("See my score");
  await app.shows("Your score: 3 of 6");

  const link = await app.copyLink();
  expect(new URL(link).hash).toMatch(/^#v=1&p=tree&m=practice&d=[\w-]+$/);
  await page.goto("about:blank");
  await page.goto(link);
  await app.shows("Question 1 of 6");
});

test("the fallen tree is drawn the same however its lines are ordered, with no two nodes touching", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Practice");
  await expect(app.node(15)).toBeVisible();
  const drawn = await app.drawn();
  for (const a of drawn)
    for (const b of drawn) expect(a === b || Math.hypot(a.x - b.x, a.y - b.y) > 48).toBe(true);
  await app.press("Explore");
  await app.input.fill((await app.input.inputValue()).replace(/^(\d) (\d+) (.*)$/gm, "$1 $3 $2"));
  await app.press("Practice");
  await expect.poll(app.drawn).toEqual(drawn);
  await expectSound(page);
});

test("exercises come in three sizes, and a larger input is offered one", async ({ app, page }) => {
  await page.goto(`${PAGE}#v=1&p=tree&m=practice&g=${pack("shape=path&nodes=61&seed=1")}`);
  await app.shows("at most 60 nodes");
  for (const [size, nodes] of Object.entries({ Small: 9, Medium: 13, Large: 18 })) {
    await app.press(size);
    await expect(page.locator("[data-node]")).toHaveCount(nodes);
  }
  await app.press("Replace my input with this");
  await expect(app.input).toHaveValue(/^18\n/);
  const [start] = min_inorder_with_root(await app.input.inputValue()).inorder;
  await app.press("Practice");
  await app.node(start).click();
  await expect(page.getByTestId("feedback")).toContainText("Right");
});

test("in a vote, the student picks the winners and the rule before any total is shown", async ({
  app,
  page,
}) => {
  await practice(app, "vote", VOTE_SAMPLE);
  await app.press("Small");
  await app.shows("Question 1 of 4");
  await app.press("Replace my input with this");
  await expect(app.input).not.toHaveValue(VOTE_SAMPLE);
  await expect(app.button("Next case")).toBeVisible();
  const cases = vote_winners(await app.input.inputValue());
  await app.press("Practice");
  for (const [index, { winners }] of cases.entries()) {
    await expect(app.leaderboard).toBeHidden();
    await app.press(...Array.from(winners, (logo) => `Logo ${logo}`), "The score");
    await expect(app.leaderboard).toBeVisible();
    await expectSound(page);
    await app.press(index < 3 ? "Next question" : "See my score");
  }
  await app.shows("Your score: 5 of 8");
});

test("no two controls of the header overlap, at any width", async ({ app, page }) => {
  await app.open();
  for (const width of [320, 600, 1040, 1100, 1240]) {
    await page.setViewportSize({ width, height: 700 });
    const boxes = await page
      .locator("header :is(button, select):visible")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    expect(
      boxes.filter((a) => a.right > width || boxes.some((b) => a !== b && overlap(a, b))),
      `${width}`,
    ).toEqual([]);
  }
});
