import { draw_tree, generate_tree, generate_vote, min_inorder_with_root } from "reroot";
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

test("the module draws the page's own picture at every step", async ({ app, page }) => {
  const input = generate_tree("long-climb", 40, 2);
  const marksOf = (svg) =>
    page.evaluate((svg) => {
      const colour = (value) => Object.assign(new Option().style, { color: value }).color || value;
      const marks = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("svg *");
      return Array.from(marks, ({ tagName, attributes, textContent }) =>
        [
          tagName,
          textContent,
          ...Array.from(attributes, ({ name, value }) => `${name}=${colour(value)}`),
        ].join(),
      );
    }, svg);
  await app.show("tree", input);
  for (const step of [1, 2, 3, 4, min_inorder_with_root(input).decisions.length + 3]) {
    await app.goToStep(step);
    const marks = await marksOf(draw_tree(input, step));
    expect(marks.length).toBeGreaterThan(200);
    expect(marks).toEqual(await marksOf(await app.downloadText("Export", "Picture as SVG")));
  }
});

/** As the browser plays them: each one's time, and a hash of its picture and of its caption. */
const framesOf = (page, bytes) =>
  page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const canvas = new OffscreenCanvas(1280, 720).getContext("2d", { willReadFrequently: true });
    const hash = (top, height) =>
      canvas.getImageData(0, top, 1000, height).data.reduce((sum, byte) => (31 * sum + byte) | 0);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      canvas.drawImage(image, 0, 0);
      frames.push({ ms: image.duration / 1000, picture: hash(0, 530), caption: hash(550, 170) });
      image.close();
    }
    return frames;
  }, bytes.toString("base64"));

test("an animation glides between its steps, and stays at each with its own caption", async ({
  app,
  page,
}) => {
  await app.open();
  for (const [problem, steps] of Object.entries({ Tree: 9, Votes: 13 })) {
    await app.showProblem(problem);
    await app.shows(`${steps} steps`);
    const frames = await framesOf(page, (await app.download("Export", "Animation as GIF")).bytes);
    const stills = frames.filter(({ ms }) => ms >= 2000);
    expect(stills).toHaveLength(steps);
    expect(new Set(stills.map(({ caption }) => caption)).size).toBe(steps);
    expect(new Set(frames.map(({ picture }) => picture)).size).toBeGreaterThan(2 * steps);
  }
});

test("an animation can be cancelled, and one of too many steps is refused", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await app.show("tree", generate_tree("ordered-path", 117, 1));
  await app.press("Export", "Animation as GIF");
  await app.press("Learn");
  await expect(page.getByRole("progressbar", { name: "Making the animation…" })).toBeVisible();
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();

  await app.show("vote", generate_vote("random", 200, 1, 1));
  await app.press("Export", "Animation as GIF");
  await expect(app.alert).toContainText("An animation holds at most 120 steps, and this has 20");
  await app.download("Export", "Picture as SVG");
  expect(downloads).toEqual(["reroot-case-1.svg"]);
});
