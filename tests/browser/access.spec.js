import axe from "axe-core";
import { expect, test } from "./app.js";

const SCREENS = { desktop: { width: 1366, height: 768 }, phone: { width: 390, height: 844 } };

async function expectSound(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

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
      await expect(app.why).toBeInViewport();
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

      await app.press("Votes", "4");
      await expectSound(page);
      await app.goToStep(3);
      await app.press("Generate");
      await expectSound(page);
    });
  }
}

test("the chosen theme lasts through a reload", async ({ app, page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await app.open();
  const light = await background();
  await app.press("Switch between light and dark");
  await page.reload();
  await expect.poll(background).not.toBe(light);
});

test("on a phone, the reason for a refusal is in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("v=1&p=tree&d=abc");
  await expect(app.alert).toBeInViewport();
});
