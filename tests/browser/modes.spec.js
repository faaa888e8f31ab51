// What is on the screen stays there through Present, an embedded frame, a link and Back.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PAGE, pack, TREE_SAMPLE } from "../support.js";
import { expect, expectSound, test } from "./app.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PATH = "3\n1 2\n2 1 3\n1 2\n";
const cells = (scope) => scope.locator(".cell.is-filled");

async function embed(app, ...buttons) {
  await app.press(...buttons, "Copy embed code");
  await app.shows("Copied");
  const host = test.info().outputPath("host.html");
  writeFileSync(host, `<!doctype html>${await app.clipboard()}`);
  await app.page.goto(pathToFileURL(host).href);
  return app.page.frameLocator("iframe");
}

test("Present and an embed show the lesson's figure as it was touched, and a clicker turns its pages", async ({
  app,
  page,
}) => {
  await app.show("tree", PATH);
  await app.yourAnswer.fill("3 2 1");
  await app.press("Learn");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await app.press("Start at a leaf", "Present");
  await expect(cells(page)).toHaveText([..."34125"]);
  await expectSound(page);
  await page.reload();
  await expect(cells(page)).toHaveText([..."34125"]);
  await page.keyboard.press("PageDown");
  await app.shows("Page 4 of 10");
  await page.keyboard.press("PageUp");
  await app.press("Start at a leaf");
  await page.keyboard.press("Escape");
  await expect(app.button("Learn")).toHaveAttribute("aria-pressed", "true");

  const frame = await embed(app, "Export");
  await expect(cells(frame)).toHaveText([..."34125"]);
  expect(await page.locator("iframe").getAttribute("src")).not.toContain("&a=");
  await expect(frame.getByRole("link", { name: "Learn" })).toHaveAttribute("href", /m=lesson&k=3&u=1.0&/);
});

test("a lesson's figure is exported as it was touched, with nothing that needs the page", async ({ app }) => {
  await app.open();
  await app.press("Learn", "Three tempting ideas", "Start at a leaf");
  await expect(cells(app.page)).toHaveCount(5);
  const svg = await app.downloadText("Export", "Picture as SVG");
  expect(Array.from(svg.matchAll(/>(\d)<\/text>/g), ([, id]) => id).join("")).toBe("1234534125");
  expect(svg).not.toMatch(/style=|class=/);
  await app.press("Votes");
  expect(await app.downloadText("Export", "Picture as SVG")).toContain("Winner");
});

// People keep such links. Never change what their touches mean.
test("a frozen link to a touched figure opens", async ({ page }) => {
  const open = (fields) => page.goto(`${PAGE}#v=1&p=tree&${fields}&d=${pack(TREE_SAMPLE)}`);
  await open("m=lesson-figure&k=3&u=1.0");
  await expect(cells(page)).toHaveText([..."34125"]);
  await open("m=lesson&k=9&u=4");
  await expect(page.getByRole("slider")).toHaveValue("4");
  await open("m=lesson&k=5&u=5.3.5");
  await expect(page.locator("[data-first]")).toHaveText(["3", "5"]);
  await open("m=figure&s=3&x=1");
  await expect(page.getByTestId("tree")).toContainText("Not taken");
});

test("a lesson opens with any numbers for its touches", async ({ app, page }) => {
  await app.open();
  const [, input] = (await app.copyLink()).match(/&(d=.*)/);
  for (const [problem, pages] of [
    ["tree", 9],
    ["vote", 2],
  ])
    for (let number = 1; number <= pages; number++)
      for (const touches of ["99.99.99", "0.0.0", "1.1.1"]) {
        await page.goto(`${PAGE}#v=1&p=${problem}&m=lesson&k=${number}&u=${touches}&${input}`);
        await expect(page.locator("[data-node], tbody tr").first(), `${number} ${touches}`).toBeVisible();
      }
});

test("Present in Practice shows the question, and nothing of its answer", async ({ app, page }) => {
  await app.open();
  await app.press("Practice", "Small", "Present");
  await app.shows("Which node comes first");
  await expect(page.locator("[data-node]")).toHaveCount(9);
  await expectSound(page);
  const frame = await embed(app);
  await expect(frame.locator("[data-node]")).toHaveCount(9);
  await expect(cells(frame)).toHaveCount(0);
});

test("an exercise that comes late does not end Present", async ({ app, page }) => {
  await app.open();
  await app.press("Practice");
  await page.evaluate(() => {
    for (const name of ["Small", "Present"])
      [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
  });
  await expect(page.locator("[data-node]")).toHaveCount(9);
  await expect(app.button("Close")).toBeVisible();
});

test("after a reload, the opening example is still not the user's own work", async ({ app, page }) => {
  await app.open();
  await page.reload();
  await app.press("Learn");
  await app.copyLink();
  await expect(page.getByText("Your own work is left out")).toBeHidden();
});

test("the other choice is in Present and in a link, and a node's card is that of its own tree", async ({
  app,
  page,
}) => {
  await app.open();
  await app.goToStep(3);
  await app.press("Show the other choice");
  await expect(app.node(3)).toHaveCount(2);
  await app.node(3).first().click();
  await expect(app.selection).toContainText("rank 15");
  const link = await app.copyLink();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.selection).toContainText("rank 15");
  await app.node(3).last().click();
  await expect(app.selection).toContainText("rank 2");
  await app.press("Present");
  await expect(app.tree).toContainText("Not taken");
});

test("a click in Present leaves the verdict, and an embed's link is at its step", async ({ app }) => {
  await app.show("tree", TREE_SAMPLE);
  await app.yourAnswer.fill("3 1 2 4");
  await expect(app.verdict).toBeVisible();
  await app.press("Present");
  await app.node(1).first().click();
  await expect(app.tree.locator(".selected").first()).toBeVisible();
  await expect(app.verdict).toBeVisible();

  await app.press("First step");
  const frame = await embed(app);
  await frame.getByRole("button", { name: "Next step" }).click();
  await expect(frame.getByRole("link", { name: "Explore" })).toHaveAttribute("href", /^#v=1&p=tree&s=2&/);
});

test("in a narrow frame, the levels of a tree stay apart", async ({ app, page }) => {
  await app.open();
  await app.goToStep(3);
  await app.press("Present");
  await page.setViewportSize({ width: 390, height: 450 });
  const height = async () => {
    const levels = (await app.drawn()).map(({ y }) => y);
    return Math.max(...levels) - Math.min(...levels);
  };
  await expect.poll(async () => (await app.tree.boundingBox()).width).toBeLessThan(391);
  await expect.poll(height).toBeGreaterThan(120);
});

test("an exercise leaves the user's input, and saving it says what is left out", async ({ app, page }) => {
  await app.show("tree", PATH);
  await app.yourAnswer.fill("3 2 1");
  await app.press("Practice");
  await app.download("Export", "Save as page");
  await app.shows("Your own work is left out");
  await app.press("Medium");
  await expect(page.locator("[data-node]")).toHaveCount(13);
  await page.reload();
  await expect(page.locator("[data-node]")).toHaveCount(13);
  const link = await app.copyLink();
  await page.keyboard.press("Escape");
  await app.press("Explore");
  await expect(app.input).toHaveValue(PATH);
  await expect(app.yourAnswer).toHaveValue("3 2 1");
  await app.press("Practice", "Practise on my input");
  await expect(page.locator("[data-node]")).toHaveCount(3);
  await page.goBack();
  await page.goto(link);
  await expect(page.locator("[data-node]")).toHaveCount(13);
  await app.press("Large", "Replace my input with this");
  await expect(app.input).toHaveValue(/^18\n/);
});

test("an exercise and a lesson are shared whatever the user's input is, and show in no other mode", async ({
  app,
  page,
}) => {
  await app.open("v=1&p=tree&d=eJw1zMEN");
  await app.press("Practice", "Small");
  await expect(page.locator("[data-node]")).toHaveCount(9);
  expect(await app.copyLink()).toContain("m=practice&d=");
  await page.keyboard.press("Escape");
  await app.press("Explore");
  await app.input.fill("3\n1 2");
  await app.press("Practice", "Small");
  await expect(page.locator("[data-node]")).toHaveCount(9);
  await app.press("Explore");
  await expect(app.alert).toBeVisible();
  await expect(page.locator("[data-node]")).toHaveCount(0);

  await app.yourAnswer.fill("1 2");
  await app.press("Learn");
  expect(await app.copyLink()).not.toContain("&a=");
  await app.shows("Your own work is left out");
  await page.keyboard.press("Escape");
  await page.locator(".dots button").last().click();
  await app.press("Now try it");
  await app.shows("Question 1");
  await page.goBack();
  await page.goBack();
  await expect(app.yourAnswer).toHaveValue("1 2");
});

test("a dropped file opens in every mode, and Back returns through the modes", async ({ app, page }) => {
  await app.open();
  for (const [nodes, mode] of [
    [3, "Learn"],
    [4, "Practice"],
    [3, "Present"],
  ]) {
    await app.press(mode);
    const text = nodes === 3 ? PATH : TREE_SAMPLE;
    await app.drop(page.locator("main"), { "a.in": text });
    await expect(app.input).toHaveValue(text);
  }
  await page.goBack();
  await expect(app.button("Close")).toBeVisible();
  await page.goForward();
  await app.press("Learn", "Practice", "Practice");
  for (const mode of ["Learn", "Explore"]) {
    await page.goBack();
    await expect(app.button(mode)).toHaveAttribute("aria-pressed", "true");
  }
  await expect(app.input).toHaveValue(PATH);
});

test("by keyboard, the focus stays near a control that goes away", async ({ app, page }) => {
  const enter = async (control) => {
    await page.keyboard.press("Tab");
    await control.focus();
    await page.keyboard.press("Enter");
  };
  const isInMain = () =>
    expect.poll(() => page.evaluate(() => !!document.activeElement.closest("main"))).toBe(true);
  await app.open();
  await app.press("Practice");
  for (const name of ["Small", "Practise on my input"]) {
    await enter(app.button(name));
    await expect(page.locator("[data-node]")).toHaveCount(name === "Small" ? 9 : 15);
    await isInMain();
  }
  await app.press("Votes", "Explore", "Open", "A spreadsheet of names");
  const meaning = page.getByLabel(/Lighthose/);
  await meaning.focus();
  await meaning.selectOption("-1");
  await page.keyboard.type("Lighthouse\n");
  await expect(page.locator("select:focus")).toHaveAccessibleName(/Lighthose/);
  await enter(app.button("Count"));
  await expect(app.leaderboard).toBeVisible();
  await isInMain();
  await enter(app.button("Change"));
  await expect(app.button("Count")).toBeVisible();
  await isInMain();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on an answer only answers", async ({ app, page }) => {
    await app.show("tree", TREE_SAMPLE);
    await app.press("Practice");
    await app.node(2).tap();
    await app.press("Next question");
    // Whatever comes under the finger, the worst would be a new exercise.
    await page.evaluate(() => {
      const cover = () => {
        const { style } = document.querySelector(".new-exercise button");
        Object.assign(style, { position: "fixed", inset: 0, zIndex: 9 });
      };
      addEventListener("click", cover, { once: true });
    });
    const { x, y } = await page.locator("[data-node][role=button], .words button").first().boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 12, y + 12);
    await expect(page.getByTestId("feedback")).toBeVisible();
    await page.waitForTimeout(300);
    await expect(page.locator("[data-node]")).toHaveCount(4);
  });

  test("the other choice comes into view, and no badge of the lesson touches another node", async ({
    app,
    page,
  }) => {
    await app.open();
    await app.goToStep(3);
    await page.evaluate(() => scrollTo(0, 500));
    await app.press("Show the other choice");
    await expect(app.tree).toBeInViewport({ ratio: 1 });

    await app.press("Learn", "The whole rule", "Next step");
    await expect(page.locator("[data-first]")).toHaveCount(14);
    const overlaps = () =>
      page.locator("[data-first]").evaluateAll(
        (badges) =>
          badges.filter((badge) => {
            const { left, right, top, bottom } = badge.getBoundingClientRect();
            return [...document.querySelectorAll("[data-node]")].some((node) => {
              const { x, y, width } = node.getBoundingClientRect();
              const [cx, cy] = [x + width / 2, y + width / 2];
              const gap = Math.hypot(Math.max(left - cx, 0, cx - right), Math.max(top - cy, 0, cy - bottom));
              return node.dataset.node !== badge.dataset.first && gap < width / 2;
            });
          }).length,
      );
    await expect.poll(overlaps).toBe(0);
  });
});
