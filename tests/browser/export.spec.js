import { generate_tree, min_inorder_with_root } from "reroot";
import { TREE_SAMPLE } from "../support.js";
import { expect, test } from "./app.js";

test("the picture is exported as an SVG that stands alone, and a sharp PNG", async ({ app, page }) => {
  await app.show("tree", TREE_SAMPLE);
  const { width } = await app.tree.boundingBox();
  expect((await app.download("Export", "Picture as PNG")).bytes.readUInt32BE(16)).toBe(3 * width);
  const fill = () =>
    app
      .node(4)
      .locator("rect")
      .evaluate((shape) => getComputedStyle(shape).fill);
  const onPage = await fill();
  await page.goto(`file://${(await app.download("Export", "Picture as SVG")).path}`);
  expect(await app.order()).toBe("2 1 3 4");
  expect(await fill()).toBe(onPage);
});

for (const shape of ["random-attach", "path"]) {
  test(`a zoomed ${shape} tree of 999 nodes is exported whole, with its ids, step and legend`, async ({
    app,
    page,
  }) => {
    const input = generate_tree(shape, 999, 1);
    await app.show("tree", input);
    await app.goToStep(3);
    await app.press("Zoom in", "Zoom in");
    const png = (await app.download("Export", "Picture as PNG")).bytes;
    expect(png.readUInt32BE(16) * png.readUInt32BE(20)).toBeLessThanOrEqual(16e6);

    await page.goto(`file://${(await app.download("Export", "Picture as SVG")).path}`);
    expect((await page.locator("[data-node] text").allTextContents()).join()).toBe(
      min_inorder_with_root(input).inorder.join(),
    );
    await expect(page.locator("text").first()).toContainText("Step 3 of");
    await expect(page.getByText("root for now")).toHaveCount(1);
    // Many viewers ignore `dominant-baseline`, so the file must centre its text without it.
    await expect(page.locator("[dominant-baseline], text:not([dy])")).toHaveCount(0);
  });
}
