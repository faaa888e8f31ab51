import { expect, expectSound, test } from "./app.js";

const SCREENS = { desktop: { width: 1366, height: 768 }, phone: { width: 390, height: 844 } };

for (const [screen, viewport] of Object.entries(SCREENS)) {
  for (const colorScheme of ["light", "dark"]) {
    test(`on a ${screen} in ${colorScheme}, nothing breaks axe's rules or scrolls sideways`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await app.open();
      for (const part of [app.tree, app.button("Next step")]) await expect(part).toBeInViewport({ ratio: 1 });
      await expect(app.answer).toBeInViewport();
      await app.goToStep(4);
      await app.node(1).click();
      await expectSound(page);

      await app.yourAnswer.fill("2 3 6 4 8 1 5 15 7 9 10 11 13 12 14");
      await expect(app.verdict).toBeVisible();
      await app.copyLink();
      await expectSound(page);
      await app.input.fill("2\n1 x");
      await expect(app.alert).toBeVisible();
      await expectSound(page);

      await app.press("Votes");
      await app.logo(4).click();
      await expectSound(page);
      await app.goToStep(3);
      await app.press("Open");
      await expectSound(page);
    });
  }
}

test("the chosen theme lasts through a reload", async ({ app, page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await app.open();
  const light = await background();
  await app.press("Menu", "Switch between light and dark");
  await page.reload();
  await expect.poll(background).not.toBe(light);
});

test("on a phone, the reason for a refusal is in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("v=1&p=tree&d=abc");
  await expect(app.alert).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test("a step's words, a what-if's result and a verdict land in sight", async ({ app, page }) => {
    await app.open();
    await app.press("Watch the root being chosen");
    await app.goToStep(4);
    for (const part of [app.tree, app.why.locator("p").first()])
      await expect(part).toBeInViewport({ ratio: 1 });
    await app.press("Last step");
    await app.node(6).click();
    await app.press("Hang from here");
    await expect(page.getByText("It loses at rank")).toBeInViewport({ ratio: 1 });
    await app.yourAnswer.fill("2 3 6 4 8 1 5 15 7 9 10 11 13 12 14");
    await expect(app.verdict).toBeInViewport({ ratio: 0.99 });
    await page.locator(".stage").evaluate((stage) => stage.scrollIntoView());
    await expect(app.verdict.getByRole("heading")).toBeInViewport({ ratio: 1 });
  });

  test("a finger pans a zoomed tree sideways, and scrolls the page up and down", async ({ app, page }) => {
    await app.open();
    await app.zoomIn(2);
    const touch = await page.context().newCDPSession(page);
    const swipe = async (dx, dy) => {
      for (let move = 0; move <= 8; move++) {
        const touchPoints = [{ x: 200 + move * dx, y: 420 + move * dy }];
        await touch.send("Input.dispatchTouchEvent", {
          type: move ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const before = await app.order();
    await swipe(-20, 0);
    await expect.poll(app.order).not.toBe(before);
    await swipe(0, -20);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test("at 320 px nothing scrolls sideways, and the legend is whole", async ({ app, page }) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await page.setViewportSize({ width: 320, height: 664 });
    await app.open();
    expect((await page.locator("header").boundingBox()).height).toBeLessThan(60);
    await app.goToStep(4);
    await app.press("All roots");
    await expect(page.locator(".legend li")).toHaveCount(5);
    await app.tree.evaluate((tree) => tree.scrollIntoView());
    for (const entry of await page.locator(".legend li").all())
      await expect(entry).toBeInViewport({ ratio: 1 });
    expect(await width()).toBe(320);
    await app.press("Votes");
    await expect(app.leaderboard).toBeInViewport({ ratio: 0.3 });
    expect(await width()).toBe(320);
    expect(await page.locator(".standings").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  });
});
