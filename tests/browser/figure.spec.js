import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, expectSound, test } from "./app.js";

const PARTS = ".stage > :visible, [data-testid=why], .transport button";

test("a figure is whole in its frame at every step, grows with the screen, and follows a clicker", async ({
  app,
  page,
}) => {
  await app.open();
  for (const problem of ["Tree", "Votes"]) {
    await page.setViewportSize({ width: 1366, height: 768 });
    await app.showProblem(problem);
    await app.press("First step", "Present");
    await page.setViewportSize({ width: 720, height: 450 });
    await expect(app.input).toBeHidden();
    const count = Number(await page.getByRole("slider").getAttribute("max"));
    for (let step = 1; step <= count; step++) {
      await expect(page.getByRole("slider")).toHaveValue(String(step));
      for (const part of await page.locator(PARTS).all()) await expect(part).toBeInViewport({ ratio: 0.99 });
      await page.keyboard.press("PageDown");
    }
    await expectSound(page);
    const small = await app.why.boundingBox();
    await page.setViewportSize({ width: 1440, height: 900 });
    await expect.poll(async () => (await app.why.boundingBox()).width).toBeCloseTo(2 * small.width, 0);
    await page.reload();
    await expect(app.why).toBeVisible();
    await page.keyboard.press("PageUp");
    await expect(page.getByRole("slider")).toHaveValue(String(count - 1));
    await page.keyboard.press("Escape");
    await expect(app.input).toBeVisible();
  }
});

test("an embedded figure takes no keys, scrolling or history from its host", async ({ app, page }) => {
  await app.open();
  await app.goToStep(3);
  await app.press("Export", "Copy embed code");
  await app.shows("Copied");
  const host = test.info().outputPath("host.html");
  writeFileSync(
    host,
    `<!doctype html><body style="height: 4000px; padding-top: 200px">${await app.clipboard()}`,
  );
  await page.goto(pathToFileURL(host).href);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("slider")).toHaveValue("3");
  const state = () => page.evaluate(() => [scrollY, history.length, document.activeElement.tagName]);
  const [, entries] = await state();
  expect(await state()).toEqual([0, entries, "BODY"]);

  await page.mouse.move(200, 300);
  await page.mouse.wheel(0, 100);
  await expect.poll(state).toEqual([100, entries, "BODY"]);
  await page.keyboard.press("ArrowRight");
  await frame.getByRole("button", { name: "Next step" }).click();
  await expect(frame.getByRole("slider")).toHaveValue("4");
  expect(await state()).toEqual([100, entries, "IFRAME"]);
  await expect(frame.getByRole("link", { name: "Explore" })).not.toHaveAttribute("href", /m=figure/);
});
