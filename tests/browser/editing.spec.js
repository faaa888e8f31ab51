// Drawing a tree by mouse, touch and keyboard.
import { generate_tree, min_inorder_with_root } from "reroot";
import { pack, TREE_SAMPLE } from "../support.js";
import { expect, expectSound, fileOf, test } from "./app.js";

const PATH = "4\n1 2\n2 1 3\n2 2 4\n1 3\n";
const PATH_MOVED = "4\n1 3\n1 3\n3 2 4 1\n1 3\n";

/** The text, the answer and the picture all follow. */
async function expectTree(app, lines) {
  const input = lines.includes("\n") ? lines : `${lines.replaceAll(" / ", "\n")}\n`;
  const { inorder, root } = min_inorder_with_root(input);
  await expect(app.input).toHaveValue(input);
  await expect(app.answer).toHaveText(inorder.join(" "));
  await expect.poll(app.order).toBe(inorder.join(" "));
  await expect.poll(app.top).toBe(root);
}

const centreOf = async (app, id) => (await app.drawn()).find((node) => node.id === id);

test("each edit changes the input, and Undo takes it back, after a reload too", async ({ app, page }) => {
  const typed = `My tree\n${TREE_SAMPLE}`;
  const trees = [
    "My tree / 5 / 3 2 3 4 / 2 1 5 / 1 1 / 1 1 / 1 2",
    "My tree / 5 / 2 2 5 / 3 1 3 4 / 1 2 / 1 2 / 1 1",
    "My tree / 4 / 2 2 4 / 2 1 3 / 1 2 / 1 1",
  ];
  await app.show("tree", typed);
  await app.node(2).click();
  await app.press("Add a leaf");
  await expectTree(app, trees[0]);
  await expect(app.button("Remove")).toBeHidden();
  await app.press("Swap ids");
  await expectSound(page);
  await app.node(1).click();
  await expectTree(app, trees[1]);
  await app.node(3).click();
  await app.press("Remove");
  await app.shows("You removed 3. Each higher id went down by 1.");
  await expectTree(app, trees[2]);

  await page.reload();
  for (const tree of [trees[1], trees[0], typed]) {
    await app.press("Undo");
    await expectTree(app, tree);
  }
  await expect(app.button("Undo")).toBeHidden();
});

test("a dragged branch moves, a link has the new tree, and Back the old", async ({ app, page }) => {
  await app.show("tree", PATH);
  await app.node(1).dragTo(app.node(3));
  await expectTree(app, PATH_MOVED);
  await app.press("Add a leaf");
  await expect(app.node(5)).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expectTree(app, PATH_MOVED);
  const link = await app.copyLink();
  await page.goBack();
  await expectTree(app, PATH);
  await page.goto("about:blank");
  await page.goto(link);
  await expectTree(app, PATH_MOVED);
});

test("Undo brings back a generated tree's short link", async ({ app, page }) => {
  await app.open(`v=1&p=tree&g=${pack("shape=path&nodes=6&seed=1")}`);
  await app.node(1).click();
  await app.press("Add a leaf");
  await expect(page).toHaveURL(/&d=/);
  await app.press("Undo");
  await expectTree(app, generate_tree("path", 6, 1));
  await expect(page).toHaveURL(/&g=/);
});

test("a move that breaks a rule is refused with its reason", async ({ app }) => {
  await app.show("tree", TREE_SAMPLE);
  await app.node(1).click();
  await app.press("Add a leaf");
  await expect(app.alert).toHaveText("Node 1 cannot have a fourth neighbour: three is the limit.");
  await app.node(1).dragTo(app.node(2));
  await expect(app.alert).toHaveText("The branch of 1 cannot hang from 2, which is inside that branch.");
  await expectTree(app, TREE_SAMPLE);
  await expect(app.button("Undo")).toBeHidden();
  await app.node(2).click();
  await expect(app.alert).toBeHidden();
});

test("the keyboard alone makes every edit", async ({ app, page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await app.show("tree", PATH);
  await app.find("1");
  await expect(app.selection).toContainText("Node 1");
  await keys("m", "2", "Enter");
  await expect(app.alert).toHaveText("That would change nothing.");
  await keys("Backspace", "3", "Enter");
  await expectTree(app, PATH_MOVED);
  await keys("a");
  await expectTree(app, "5 / 2 3 5 / 1 3 / 3 2 4 1 / 1 3 / 1 1");
  await keys("s", "5", "Enter");
  await expectTree(app, "5 / 1 5 / 1 3 / 3 2 4 5 / 1 3 / 2 3 1");
  await keys("Delete");
  await expectTree(app, "4 / 1 2 / 3 1 3 4 / 1 2 / 1 2");
});

test("with motion on, the nodes glide from where they were, even when their ids go down", async ({
  app,
  page,
}) => {
  await app.show("tree", PATH);
  await app.node(1).click();
  const before = await centreOf(app, 4);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await app.press("Remove");
  await expect(app.answer).toHaveText("1 2 3");
  const start = await centreOf(app, 3);
  expect([start.x, start.y]).toEqual([expect.closeTo(before.x, 0), expect.closeTo(before.y, 0)]);
  await page.clock.runFor(600);
  expect((await centreOf(app, 3)).x).toBeLessThan(before.x - 20);
});

test("Present and a large tree offer no edits", async ({ app, page }) => {
  await app.show("tree", generate_tree("path", 1000, 1));
  await app.find("1");
  await expect(app.selection).toBeVisible();
  await expect(app.button("Add a leaf")).toBeHidden();
  await app.show("tree", PATH);
  await app.press("Present");
  await app.node(1).dragTo(app.node(3));
  await app.node(1).click();
  await page.keyboard.press("Delete");
  await app.press("Close");
  await expectTree(app, PATH);
});

test("an edge list is converted at one press, unless it is no such tree", async ({ app, page }) => {
  await app.open();
  await app.openFile(fileOf("\uFEFFsource,target\r\n0,1\r\n0,2\r\n0,3\r\n", "edges.csv"));
  await app.press("Convert the edge list");
  await expectTree(app, TREE_SAMPLE);
  await page.goBack();
  await expect(app.input).toHaveValue(/0,3/);
  await app.input.fill("1 2\n1 3\n1 4\n1 5");
  await app.press("Convert the edge list");
  await expect(app.alert).toContainText("Node 1 cannot have a fourth neighbour");

  await app.input.fill("3 2\n2 1\n1 0");
  await expect(app.button("Convert the edge list · 3 nodes")).toBeVisible();
  await app.press("Convert the edge list · 4 nodes");
  await expectTree(app, "4 / 1 2 / 2 3 1 / 2 4 2 / 1 3");
});

test("the menu leads to a node, the camera stays on it through an edit, and an open menu takes the keys", async ({
  app,
  page,
}) => {
  await app.show("tree", generate_tree("ordered-path", 300, 1));
  await app.press("Menu", "Find a node by id, or by # and rank");
  await page.keyboard.type("30\n");
  await app.press("Add a leaf");
  await app.shows("You added a leaf to 30.");
  await expect(app.node(30)).toBeInViewport();
  await app.press("Export");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("Escape");
  await app.press("Undo");
  await expect(app.input).toHaveValue(/^300/);
  await expect(app.node(30)).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("Open leads to the input, and an edge list's way on is in view", async ({ app, page }) => {
    await app.open();
    await app.press("Open", "Type or paste an input");
    await page.keyboard.insertText("3\n0 1\n1 2");
    await expect(app.button("Convert the edge list")).toBeInViewport({ ratio: 1 });
    await app.press("Convert the edge list");
    await expectTree(app, "3 / 1 2 / 2 1 3 / 1 2");
  });

  test("taps move a branch, and a finger drags only the selected node", async ({ app, page }) => {
    const touch = await page.context().newCDPSession(page);
    const drag = async (...ids) => {
      const [from, to] = await Promise.all(ids.map((id) => centreOf(app, id)));
      for (let move = 0; move <= 8; move++) {
        const point = { x: from.x + ((to.x - from.x) * move) / 8, y: from.y + ((to.y - from.y) * move) / 8 };
        await touch.send("Input.dispatchTouchEvent", {
          type: move ? "touchMove" : "touchStart",
          touchPoints: [point],
        });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await app.show("tree", PATH);
    await app.node(1).tap();
    await expect(app.button("Hang from here")).toBeInViewport({ ratio: 1 });
    const top = await page.evaluate(() => scrollY);
    await app.button("Move").tap();
    await app.node(3).tap();
    await expectTree(app, PATH_MOVED);
    expect(await page.evaluate(() => scrollY)).toBe(top);

    await drag(1, 2);
    await expectTree(app, "4 / 1 2 / 2 3 1 / 2 2 4 / 1 3");
    await drag(2, 4);
    // A tap would only stop the scrolling.
    await app.press("Undo");
    await expectTree(app, PATH_MOVED);
  });
});
