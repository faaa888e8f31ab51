import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { inProject, pack, TREE_SAMPLE } from "../support.js";
import { expect, expectSound, fileOf, test } from "./app.js";

const sheet = (name) => readFileSync(inProject(`tests/cases/sheets/${name}.csv`), "utf8");
const FORM = sheet("form-choices");
const FORM_ROWS = ["1 Falcon 9 2 1 1", "2 Wave 6 1 1 1", "3 Oak, green 5 1 1 0"];
const CHOICES = "First choice,Second choice,Third choice";

/** All the text that an address or a saved page holds. */
const unpacked = (link) =>
  Array.from(link.matchAll(/[&;][atd]=(eJ[\w-]+)/g), ([, data]) =>
    inflateSync(Buffer.from(data, "base64url")),
  ).join("\n");

async function paste(app, text) {
  await app.open();
  await app.press("Votes");
  await app.paste(app.input, text);
}

test("a form's export, dropped on the opening page, is counted, and nothing that is shared names a voter", async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop(app.tree, { "Logo vote (Responses).csv": FORM });
  await expect.poll(app.rows).toEqual(FORM_ROWS);
  await expect(app.why).toContainText("Wave has a lower score than Falcon: 6 against 9.");
  await expect(app.why).toContainText("4 ballots counted.");
  await expect(page.getByTestId("sheet")).toContainText("+3 Column C First choice");
  await expectSound(page);

  const link = await app.copyLink();
  await app.press("Copy embed code");
  await app.shows("Copied");
  const embedded = await app.clipboard();
  await page.keyboard.press("Escape");
  const saved = await app.download("Save as page");
  const shared = [
    link,
    page.url(),
    embedded,
    saved.bytes.toString().match(/reroot-saved" content="[^"]*/)[0],
  ].map(unpacked);
  shared.push(
    await app.downloadText("Export", "Standings as CSV"),
    await app.downloadText("Export", "Picture as SVG"),
  );
  for (const text of shared) {
    expect(text).toContain("Oak, green");
    expect(text).not.toMatch(/voter\d|example\.org|2026\/|Timestamp/);
  }

  await page.reload();
  await expect(app.input).toHaveValue(FORM.replaceAll("\r", ""));
  for (const address of [link, `file://${saved.path}`]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect.poll(app.rows).toEqual(FORM_ROWS);
  }
});

test("a sheet with no result yet is in no address or link, even under the tree", async ({ app, page }) => {
  await app.open();
  await app.paste(app.input, sheet("ranks-or-points"));
  await expect(app.alert).toContainText("looks like a spreadsheet of ballots");
  await expect(page).toHaveURL(/p=tree&o=1$/);
  await app.press("Switch to the vote problem");
  await app.shows("Are these numbers ranks or points?");
  await expect(app.leaderboard).toBeHidden();
  await expectSound(page);
  await app.press("Copy link");
  await app.shows("Nothing is shared until");
  await expect(page).toHaveURL(/p=vote&o=1$/);
  await page.keyboard.press("Escape");

  await app.press("Count as points: 3 is best");
  await expect(app.answer).toHaveText("Falcon");
  await page.goBack();
  await app.press("Count as ranks: 1 is best");
  await page.reload();
  await expect(app.answer).toHaveText("Wave");
});

test("a sheet in the box for answers stays out of the link, and two sheets are not opened as one", async ({
  app,
}) => {
  await app.open();
  await app.paste(app.yourAnswer, FORM);
  expect(await app.copyLink()).not.toContain("&a=");
  await app.drop(app.tree, { "a.csv": FORM, "b.csv": sheet("form-grid") });
  await expect(app.alert).toContainText("Open one file");
  await app.openAnswer(fileOf(sheet("ranks-or-points"), "votes.csv"));
  await app.shows("Are these numbers ranks or points?");
});

test("a tree with headings stays a tree, and cells that look like code stay cells", async ({ app }) => {
  await app.open();
  await app.openFile(fileOf(`degree,a,b,c\n${TREE_SAMPLE.replaceAll(" ", ",")}`, "tree.csv"));
  await expect(app.answer).toHaveText("2 1 3 4");
  await app.press("Votes");
  await app.paste(app.input, "1st\t2nd\t3rd\tAny input(s)?\nOak\tElm\t\t");
  await expect(app.answer).toHaveText("Oak");
});

test("a text that is both a sheet and a judge's input is asked about, and a link keeps the answer", async ({
  app,
  page,
}) => {
  await app.open(`v=1&p=vote&d=${pack(sheet("numbers-like-judge-input"))}`);
  await app.press("A sheet of ballots");
  await expect(app.why).toContainText("Logo 2 wins on score.");
  await page.goBack();
  await app.press("A judge's input");
  await app.yourAnswer.fill("3");
  await expect(app.verdict).toContainText("correct");
  const link = await app.copyLink();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.answer).toHaveText("3");
  await app.press("Change");
  await app.shows("Is this a sheet, or a judge's input?");
});

test("a row that looks like a note waits for the user's word", async ({ app, page }) => {
  await paste(app, `${CHOICES}\nOak,Elm,\nElm,Oak,\nOak,,\n\nAsh,,\nGezählt von Jana,,`);
  await expect(app.alert).toContainText("2 spoilt ballots");
  await app.alert.getByRole("button", { name: "Count it anyway" }).first().click();
  await expect(app.alert).toContainText("1 spoilt ballot");
  await app.press("Set aside and count the rest");
  await page.reload();
  await expect.poll(app.rows).toEqual(["1 Oak 8 2 1 0", "2 Elm 5 1 1 0", "3 Ash 3 1 0 0"]);
  expect(unpacked(await app.copyLink())).not.toContain("Jana");
});

test("the columns can be changed, and a new sheet is read afresh", async ({ app, page }) => {
  await paste(app, sheet("form-grid").replaceAll(",", "\t"));
  await expect
    .poll(app.rows)
    .toEqual(["1 Falcon 6 1 1 1", "1 Wave 6 1 1 1", "3 Oak 5 1 1 0", "4 Star 0 0 0 0"]);
  await expect(app.why).toContainText("Falcon and Wave tie on every rule");
  await app.press("Change");
  await page.getByRole("combobox", { name: "Column B" }).selectOption("Not read");
  await app.press("Count as ranks: 1 is best");
  await expect.poll(app.rows).toEqual(["1 Wave 6 1 1 1", "2 Oak 5 1 1 0", "3 Star 0 0 0 0"]);
  await app.paste(app.input, FORM);
  await expect.poll(app.rows).toEqual(FORM_ROWS);

  await app.paste(app.input, "Ann,Oak,Elm\nBo,Elm,Oak\nCy,Elm,");
  await app.press("Count these columns");
  await expect.poll(app.rows).toEqual(["1 Elm 8 2 1 0", "2 Oak 5 1 1 0"]);
});

test("a spoilt ballot holds the winner back, a near match waits for a word, and a link keeps both", async ({
  app,
  page,
}) => {
  await paste(app, `${CHOICES}\nWave,Falcon,\nWave,Falcon,\nFalcn,,\nOak,oak,`);
  await expect(app.alert).toContainText("Row 5 names “Oak” twice.");
  await expect(app.answer).toBeHidden();
  await app.press("Row 5");
  expect(await app.input.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    "Oak,oak,",
  );
  await app.press("Set aside and count the rest");
  await expect(app.answer).toHaveText("Wave");
  await app.press("Merge");
  await expect(app.answer).toHaveText("Falcon");

  const link = await app.copyLink();
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(app.rows).toEqual(["1 Falcon 7 1 2 0", "2 Wave 6 2 0 0"]);
  await expect(app.why).toContainText("3 ballots counted. 1 spoilt ballot set aside.");
  await app.press("Undo");
  await expect(app.answer).toHaveText("Wave");
});

test("a file opens in UTF-16, and one that cannot be read says how to save it", async ({ app }) => {
  await app.open();
  await app.press("Votes");
  const unreadable = [
    fileOf("PK\u0003\u0004", "votes.xlsx"),
    fileOf("PK\u0003\u0004\u0014\0", "votes.csv"),
    fileOf(Buffer.from(FORM.replaceAll("Falcon", "Faucon doré"), "latin1"), "votes.csv"),
  ];
  for (const file of unreadable) {
    await app.openFile(fileOf(Buffer.from(`\uFEFF${FORM}`, "utf16le"), "votes.txt"));
    await expect.poll(app.rows).toEqual(FORM_ROWS);
    await expect(app.alert).toBeHidden();
    await app.openFile(file);
    await expect(app.alert).toContainText("“CSV UTF-8”");
  }
});

test("names stay text in the board, the sentences, Find, practice and the exports, on a phone too", async ({
  app,
  page,
}) => {
  const long = "A very long name ".repeat(12).trim();
  const names = ["=HYPERLINK(1)", "<img src=x onerror=alert(1)>", "ستاره", "徽标", long];
  await page.setViewportSize({ width: 360, height: 740 });
  await paste(app, `${CHOICES}\n${names.slice(0, 3)}\n${names[0]},,${names[3]}\n,,${long}`);
  await expect(app.why).toContainText(`${names[1]} has a lower score than ${names[0]}`);
  await expectSound(page);
  expect(await page.locator(".standings").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await app.find("VERY long");
  await expect(app.selection.getByRole("heading")).toHaveText(long);
  await app.goToStep(2);
  await expect(app.why).toContainText("徽标 gets 1 point.");
  await app.press("Last step");
  await expect(app.why).toContainText("The winner");

  const csv = await app.downloadText("Export", "Standings as CSV");
  expect(csv.split("\r\n", 3)).toEqual([
    "\uFEFFrank,name,score,firsts,seconds,thirds",
    "1,'=HYPERLINK(1),6,2,0,0",
    `2,${names[1]},2,0,1,0`,
  ]);
  const svg = await app.downloadText("Export", "Picture as SVG");
  const drawn = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent,
    svg,
  );
  for (const name of names) expect(drawn).toContain(name);

  await app.press("Practice", names[0], "The score");
  await expect(page.getByTestId("feedback")).toContainText(`${names[0]} wins on score.`);
});

test("an awards night starts before the first ballot, and shows nothing that is not counted yet", async ({
  app,
  page,
}) => {
  await paste(app, FORM);
  await app.goToStep(3);
  for (let rehearsal = 0; rehearsal < 2; rehearsal++) {
    await app.press("Present");
    await expect(app.why).toContainText("4 ballots for 3 candidates");
    expect(await app.rows()).toEqual(["1 Falcon 0 0 0 0", "1 Oak, green 0 0 0 0", "1 Wave 0 0 0 0"]);
    await expect(page.getByRole("list", { name: "Ballots" })).toHaveText("#1#2#3#4");
    await expect(app.answer).toHaveCount(0);
    await expectSound(page);
    await app.press("Next step");
    await expect(page.getByRole("list", { name: "Ballots" })).toHaveText(/Wave#2#3#4$/);
    await app.press("Last step");
    await expect(page).toHaveURL(/&s=6&/);
    await page.reload();
    await expect(app.why).toContainText("Falcon wins on score.");
    await page.keyboard.press("Escape");
  }
});

test("a sheet of 100,000 rows is counted, and a spoilt row deep inside can be mended", async ({
  app,
  page,
}) => {
  const rows = Array.from({ length: 100_000 }, (_, row) => `voter${row}@example.org,Team ${row % 7},Oak,`);
  rows[70_000] = "late@example.org,Oak,Oak,";
  await app.open();
  await app.press("Votes");
  await app.openFile(fileOf([`Email,${CHOICES}`, ...rows].join("\r\n"), "votes.csv"));
  await app.press("Row 70002");
  await page.keyboard.type("late@example.org,Oak,,");
  await app.press("Apply");
  await expect(app.why).toContainText("100,000 ballots counted.");
  await expect(app.answer).toHaveText("Oak");
  expect(unpacked(await app.copyLink())).not.toContain("@");
});
