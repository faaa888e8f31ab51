import { generate_vote, vote_winners } from "reroot";
import { VOTE_SAMPLE } from "../support.js";
import { expect, expectSound, fileOf, test } from "./app.js";

test("the leaderboard shows each case's standings, winners and deciding column", async ({ app, page }) => {
  await app.show("vote", VOTE_SAMPLE);
  await expect(app.answer).toHaveText("2\n2 3");
  await expect.poll(app.rows).toEqual(["1 2 8 1 2 1", "2 1 6 1 1 1", "2 5 6 1 1 1", "4 12 3 1 0 0"]);
  await expect(app.leaderboard.locator("th.marked")).toHaveText("decides Score");
  const bars = await app.leaderboard
    .locator(".bar")
    .first()
    .locator("i")
    .evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  expect(bars.map((width) => Math.round(width / bars[2]))).toEqual([3, 4, 1]);

  await page.getByRole("combobox", { name: "Case" }).selectOption("2");
  await expect(app.leaderboard.getByText("Joint winner")).toHaveCount(2);
  expect((await app.download("Export", "Standings as CSV")).bytes.toString()).toBe(
    "rank,logo,score,firsts,seconds,thirds\r\n1,2,5,1,1,0\r\n1,3,5,1,1,0\r\n3,1,2,0,0,2\r\n",
  );
  expect((await app.download("Export", "Picture as SVG")).bytes.toString()).toContain("Joint winner");
});

test("a case replays ballot by ballot, then rule by rule", async ({ app }) => {
  await app.show("vote", "3\n3 2 3 1\n2 1 2\n3 4 5 1\n0\n");
  await app.press("First step");
  await expect.poll(app.rows).toEqual(["1 2 3 1 0 0", "2 3 2 0 1 0", "3 1 1 0 0 1"]);
  for (const words of [
    "Logo 1 gets 3 points, and logo 2 gets 2.",
    "Logos 2 and 1 lead together, with 5 points",
    "Logos 2 and 1 tie, with 5 points each",
    "tie, with 1 first vote each",
    "Of these, logo 2 has the most: 1 second vote",
    "Logo 2 wins on second votes",
  ]) {
    await app.press("Next step");
    await expect(app.why).toContainText(words);
  }
  await app.logo(1).click();
  await expect(app.selection).toContainText("fewer second votes: 0 against 1");
  await expect(app.selection.getByRole("button", { name: "Ballot" })).toHaveText([
    "Ballot 1 +1",
    "Ballot 2 +3",
    "Ballot 3 +1",
  ]);
});

test("a wrong answer opens its case", async ({ app }) => {
  await app.show("vote", VOTE_SAMPLE);
  await app.yourAnswer.fill("2\n2");
  await expect(app.verdict).toContainText("A joint winner is missing: logo 3");
  await expect(app.why).toContainText("Logos 2 and 3 tie on every rule");
  await expect(app.selection).toContainText("Logo 3");
});

test("any logo of any case can be reached among thousands", async ({ app, page }) => {
  const input = generate_vote("scattered", 400, 300, 1);
  await app.open("v=1&p=vote&d=eJwzAAAAMQAx");
  await expect(page.getByText("the answer is empty")).toBeVisible();
  await app.openFile(fileOf(input));
  await page.getByRole("combobox", { name: "Case" }).selectOption("299");
  await app.press("Next case");
  const { winners, standings } = vote_winners(input)[299];
  await expect(app.why).toContainText(String(winners[0]));
  await app.find(String(standings.at(-1).id));
  await expect(app.logo(standings.at(-1).id)).toBeInViewport();
});

test("logos share a rank until a rule that has been applied parts them, in the CSV too", async ({ app }) => {
  const ranks = async () => (await app.rows()).map((row) => Number(row.split(" ")[0]));
  await app.show("vote", "3\n3 2 3 1\n2 1 2\n3 4 5 1\n0\n");
  for (const step of [3, 4, 5]) {
    await app.goToStep(step);
    await expect(app.why).toContainText(["Ballot 3", "Compare scores", "Tie-break: first"][step - 3]);
    expect(await ranks()).toEqual([1, 1, 3, 4, 4]);
  }
  await app.goToStep(6);
  await expect.poll(ranks).toEqual([1, 2, 3, 4, 4]);

  await app.press("First step");
  await expect(app.why).toContainText("Ballot 1");
  const { path, bytes } = await app.download("Export", "Standings as CSV");
  expect(path).toContain("step-1-of-7");
  expect(bytes.toString()).toContain("thirds,provisional_at\r\n1,2,3,1,0,0,Ballot 1 of 3\r\n");
});

test("the leaders are in sight at every rule, at the result and in the next case", async ({ app, page }) => {
  const input = generate_vote("scattered", 200, 2, 1);
  const [one, two] = vote_winners(input);
  await page.setViewportSize({ width: 390, height: 664 });
  await app.show("vote", input);
  const last = app.logo(one.standings.at(-1).id);
  for (const [button, { winners }] of [
    ["Previous step", one],
    ["Last step", one],
    ["Next case", two],
  ]) {
    await app.find(String(one.standings.at(-1).id));
    await expect(last).toBeInViewport();
    await app.press(button);
    await expect(app.logo(winners[0])).toBeInViewport({ ratio: 1 });
  }
});

test("the result returns to the winners from a logo that is selected on a later page", async ({ app }) => {
  await app.show("vote", generate_vote("scattered", 400, 1, 1));
  await app.press("Next rows");
  await app.shows("Rows 301 to");
  await app.leaderboard.locator("[data-logo]").first().click();
  await app.goToStep(400);
  await expect(app.why).toContainText("Ballot 400");
  await app.press("Last step");
  await expect(app.leaderboard.getByText(/winner/i).first()).toBeInViewport();
});

test("keys select each logo in turn, and Tab reaches a list that scrolls", async ({ app, page }) => {
  await app.show("vote", VOTE_SAMPLE);
  for (const key of ["Down", "Up", "Down", "Down", "Down", "Down", "Up"]) {
    await page.keyboard.press(`Shift+Arrow${key}`);
    await expect(page.locator("tr[aria-current=true]")).toHaveCount(1);
  }
  await expect(app.selection).toContainText("Logo 5");
  await app.show("vote", generate_vote("scattered", 100, 2, 1));
  await expect(page.locator(".standings")).toHaveAttribute("tabindex", "0");
  await expectSound(page);
});

test("a search is made afresh, and reads digits as an input does", async ({ app, page }) => {
  const miss = () => page.getByRole("searchbox").evaluate((box) => box.validationMessage);
  await app.show("vote", VOTE_SAMPLE);
  await app.find("۳");
  await expect.poll(miss).toContain("No logo");
  await app.press("Next case");
  await expect.poll(miss).toBe("");
  await page.getByRole("searchbox").press("Enter");
  await expect(app.selection).toContainText("Logo 3");
  await app.find("0x2");
  await expect.poll(miss).toContain("in digits");
});

test("an answer that lacks a line opens its first wrong case", async ({ app, page }) => {
  await app.show("vote", "1\n1 5\n1\n1 6\n1\n1 7\n0\n");
  await app.yourAnswer.fill("5\n7");
  await expect(page.getByRole("combobox", { name: "Case" })).toHaveValue("2");
});
