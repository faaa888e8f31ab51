import { LANGUAGES } from "../../www/src/words/languages.ts";
import { PAGE, pack, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";
import { expect, expectSound, test } from "./app.js";

/** Latin words that the page shows or gives as names, outside the boxes and the list of languages. */
const latinWords = (page) =>
  page.evaluate(() => {
    const copy = document.getElementById("app").cloneNode(true);
    for (const part of copy.querySelectorAll("textarea, pre, kbd, a, [lang]")) part.textContent = "";
    const names = ["aria-label", "title", "placeholder", "aria-valuetext"].flatMap((name) =>
      Array.from(copy.querySelectorAll(`[${name}]`), (element) => element.getAttribute(name)),
    );
    return [copy.textContent, ...names]
      .join(" ")
      .replace(/Reroot|first|GiB/g, "")
      .match(/[a-z]{2,}/g);
  });

for (const [locale, language] of Object.entries({ "zh-CN": "zh-Hans", "fa-IR": "fa", "ko-KR": "ko" })) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 700 } });
    const { words: t, dir } = LANGUAGES[language];

    test("steps, verdicts, refusals and exports are in the reader's language", async ({ app, page }) => {
      const open = async (fragment, part) => {
        await page.goto(`${PAGE}#v=1&${fragment}`);
        await expect(part).toBeVisible();
        expect(await latinWords(page)).toBeNull();
        await expectSound(page);
      };
      await open(`p=tree&s=4&n=1&a=${pack("2 3 1 4")}&d=${pack(TREE_SAMPLE)}`, app.verdict);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("html")).toHaveAttribute("dir", dir);
      await expect(app.verdict).toContainText(t.findings.losesAtRank({ rank: 2, yours: 3, best: 1 }));
      expect(await app.order()).toBe("2 1 3 4");
      for (const part of [app.answer, page.locator("#input"), app.tree])
        await expect(part).toHaveCSS("direction", "ltr");
      expect(await app.downloadText(t.exports.menu, t.exports.svg)).toContain(t.tree.headings.fork);

      await open(`p=vote&a=${pack("2\n2")}&d=${pack(VOTE_SAMPLE)}`, app.selection);
      expect(await app.downloadText(t.exports.menu, t.exports.csv)).toMatch(
        new RegExp(`^\uFEFF${t.exports.csvColumns.rank},`),
      );
      await open(`p=tree&d=${pack("3\n1 2\n2 3\n")}`, app.alert);
    });
  });
}

test("the picker overrides the browser, is remembered, keeps the state and stays out of links", async ({
  app,
  page,
}) => {
  await app.open();
  await app.goToStep(4);
  await app.zoomIn();
  await expect(page).toHaveURL(/s=4/);
  const [link, drawn] = [page.url(), await app.order()];
  await page.getByRole("combobox", { name: "Language" }).selectOption("ko");
  await expect(app.why).toContainText("갈림길");
  expect([page.url(), await app.order()]).toEqual([link, drawn]);
  await page.reload();
  await expect(app.why).toContainText("갈림길");
});

test("a label's box fits its text in any script", async ({ app, page }) => {
  await app.open(`v=1&p=tree&s=3&g=${pack("shape=long-climb&nodes=5000&seed=1")}`);
  for (const language of Object.keys(LANGUAGES)) {
    await page.locator(".language select").selectOption(language);
    await expect(page.locator("[data-pin]").first()).toBeVisible();
    const spare = await page
      .locator(".tag")
      .evaluateAll((tags) =>
        tags.map(({ children: [box, text] }) => box.getBBox().width - text.getBBox().width),
      );
    expect(spare.filter((room) => room < 4 || room > 30)).toEqual([]);
  }
});

test("each statement links to its judges", async ({ app, page }) => {
  await app.open();
  await page.getByText("The problem").click();
  await expect(page.getByRole("link", { name: "Luogu P4006" })).toHaveAttribute(
    "href",
    "https://www.luogu.com.cn/problem/P4006",
  );
  await app.press("Votes");
  await page.getByText("The problem").click();
  await expect(page.getByRole("link")).toHaveText(["Quera 6315"]);
});

test("shortcuts work on a Persian keyboard", async ({ app, page }) => {
  await app.show("vote", VOTE_SAMPLE);
  await page.locator("body").dispatchEvent("keydown", { key: "چ", code: "BracketRight" });
  await expect(app.why).toContainText("Joint winners");
});

test("the sheet's example is in the reader's language, with a slip that the proposal notices", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Votes");
  for (const [language, winner] of [
    ["zh-Hans", "灯塔"],
    ["ko", "등대"],
    ["fa", "فانوس"],
  ]) {
    await page.locator("header select").selectOption(language);
    await page.locator(".intro > [popovertarget]").first().click();
    await page.locator(".gallery button").nth(-2).click();
    await expect(page.locator("#input")).not.toHaveValue(/[a-z]/i);
    await expect(page.locator(".merge.is-suggested")).toHaveCount(1);
    await page.locator(".confirm button").click();
    await expect(app.answer).toContainText(winner);
  }
});

test("the Enter that ends a composition in Safari submits nothing", async ({ app, page }) => {
  await app.open();
  await expect(app.tree).toBeVisible();
  await page.keyboard.press("/");
  await page.getByRole("searchbox").fill("7");
  const session = await page.context().newCDPSession(page);
  const enter = { type: "keyDown", key: "Enter", text: "\r" };
  await session.send("Input.dispatchKeyEvent", { ...enter, windowsVirtualKeyCode: 229 });
  await expect(page.getByRole("searchbox")).toBeFocused();
  await session.send("Input.dispatchKeyEvent", { ...enter, windowsVirtualKeyCode: 13 });
  await expect(app.selection).toContainText("7");
});
