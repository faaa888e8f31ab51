import { generate_vote, vote_winners } from "reroot";
import { VOTE_SAMPLE } from "../support.js";
import { expect, test } from "./app.js";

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
    "Logo 1 gets 3 points, logo 2 gets 2.",
    "Logos 2 and 1 are level on 5 points",
    "Logos 2 and 1 tie, with 5 points each",
    "tie, with 1 first vote each",
    "Logo 2 alone has 1 second vote",
    "Logo 2 wins on second votes",
  ]) {
    await app.press("Next step");
    await expect(app.why).toContainText(words);
  }
  await app.press("1");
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
  await expect(app.why).toContainText("Logos 2 and 3 tie throughout");
  await expect(app.selection).toContainText("Logo 3");
});

test("any logo of any case can be reached among thousands", async ({ app, page }) => {
  const input = generate_vote("scattered", 400, 300, 1);
  await app.open("v=1&p=vote&d=eJwzAAAAMQAx");
  await expect(page.getByText("the answer is empty")).toBeVisible();
  await app.openFile({ name: "votes.txt", mimeType: "text/plain", buffer: Buffer.from(input) });
  await page.getByRole("combobox", { name: "Case" }).selectOption("299");
  await app.press("Next case");
  const { winners, standings } = vote_winners(input)[299];
  await expect(app.why).toContainText(String(winners[0]));
  await app.find(String(standings.at(-1).id));
  await expect(app.button(String(standings.at(-1).id))).toBeInViewport();
});
