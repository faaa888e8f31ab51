import { writeFileSync } from "node:fs";
import { generate_tree, min_inorder_with_root } from "reroot";
import { pack, TREE_SAMPLE } from "../support.js";
import { expect, fileOf, test } from "./app.js";

const NODES = 1_000_000;
const recipe = (shape, nodes = NODES) => `v=1&p=tree&g=${pack(`shape=${shape}&nodes=${nodes}&seed=1`)}`;

for (const shape of ["random-attach", "path", "ordered-path"]) {
  test(`a ${shape} tree of a million nodes stays under the cap on marks, down to its last rank`, async ({
    app,
    page,
  }) => {
    const input = generate_tree(shape, NODES, 1);
    const { inorder, root } = min_inorder_with_root(input);
    const path = test.info().outputPath("tree.in");
    writeFileSync(path, input);
    await app.open();
    await app.openFile(path);
    await expect(page.getByText("1,000,000 nodes")).toBeVisible();
    await expect(app.input).toHaveValue("");
    await expect(app.node(root)).toBeVisible();
    expect(
      (await app.download("Export", "Download the answer")).bytes.equals(
        Buffer.from(`${inorder.join(" ")}\n`),
      ),
    ).toBe(true);

    for (let zoom = 0; zoom < 18; zoom++) {
      expect(await page.locator("svg *").count()).toBeLessThanOrEqual(3000);
      await expect(app.tree.getByText(`root ${root}`).or(app.node(root)).first()).toBeVisible();
      await app.press("Zoom in");
    }
    await app.press("Fit");
    await app.find(`#${NODES}`);
    await expect(app.node(inorder.at(-1))).toHaveText(String(inorder.at(-1)));
    const last = (await app.drawn()).slice(-5);
    expect(last.map(({ id }) => id)).toEqual([...inorder.slice(-5)]);
    expect(last[4].x - last[3].x).toBeCloseTo(last[1].x - last[0].x, 0);
  });
}

test("steps, selection, what-if and an answer work on a million nodes", async ({ app, page }) => {
  await app.open(recipe("ordered-path"));
  await app.find("17");
  await expect(app.selection).toContainText("Line 18");
  await app.goToStep(700_002);
  await expect(app.node(700_000)).toHaveText("700000");
  await expect.poll(app.top).toBe(700_000);

  await app.press("Flip children");
  await expect(app.why).toContainText("It loses at rank 1, where it has 17");
  const answer = Array.from({ length: NODES }, (_, rank) => rank + 1);
  await app.paste(app.yourAnswer, [...answer.slice(0, -2), NODES, NODES - 1].join(" "));
  await expect(app.verdict).toContainText("At rank 999999 your answer has 1000000");
  await expect(app.yourAnswer).toHaveValue("");

  await page.getByRole("img", { name: "Minimap" }).click();
  await expect.poll(async () => Math.abs((await app.drawn())[0].id - NODES / 2)).toBeLessThan(5000);
});

test("the worker is sent each text once, whatever is asked about it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (message, transfer = []) {
      window.sent.push(
        ...transfer.map(({ byteLength }) => byteLength),
        JSON.stringify(message, (_, part) => (ArrayBuffer.isView(part) ? 0 : part)).length,
      );
      post.call(this, message, transfer);
    };
  });
  const input = generate_tree("ordered-path", 50_000, 1);
  await app.open();
  await expect(app.answer).toBeVisible();
  await app.openFile(fileOf(input));
  await app.shows("50,000 nodes");
  await app.find("17");
  await app.press("Flip children", "As listed");
  await app.yourAnswer.fill("1 2");
  await expect(app.verdict).toBeVisible();
  expect((await page.evaluate(() => window.sent)).filter((size) => size > 1000)).toEqual([input.length]);
});

test.describe("with a worker that misbehaves", () => {
  /** Lets the first few jobs meet `fault` instead of a worker. */
  const sabotage = (page, fault, times) =>
    page.addInitScript(
      ([fault, times]) => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
          if (message instanceof ArrayBuffer || times-- <= 0) post.call(this, message);
          else if (fault === "dies")
            setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "gone" })));
        };
      },
      [fault, times],
    );

  test("long work shows progress, and can be cancelled and tried again", async ({ app, page }) => {
    await sabotage(page, "hangs", 1);
    await app.open();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await app.press("Cancel", "Try again");
    await expect(app.node(13)).toBeVisible();
  });

  test("a newer input wins over one still being solved", async ({ app, page }) => {
    await sabotage(page, "hangs", 1);
    await app.open();
    await app.input.fill(TREE_SAMPLE);
    await expect(app.answer).toHaveText("2 1 3 4");
  });

  test("a dead worker is replaced, and a second death is reported", async ({ app, page }) => {
    await sabotage(page, "dies", 3);
    await app.open();
    await expect(app.alert).toContainText("The solver stopped");
    await app.press("Try again");
    await expect(app.node(13)).toBeVisible();
  });
});
