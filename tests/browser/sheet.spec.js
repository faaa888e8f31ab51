import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { inProject, pack, startSite, TREE_SAMPLE } from "../support.js";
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

const scores = async (app) =>
  (await app.rows()).map((row) => row.split(" ").slice(1, -3).join(" ")).join(", ");
const choose = (page, name) => page.getByRole("radio", { name }).check();
async function select(page, name, label) {
  const menu = page.getByRole("combobox", { name, exact: true });
  await menu.focus();
  await menu.selectOption({ label });
}

async function reopen(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

test("a form's export, dropped on the opening page, is counted, and nothing that is shared names a voter", async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop(app.tree, { "Logo vote (Responses).csv": FORM });
  await expect(app.sheet).toContainText("Row 2 gives Falcon 3 points, Oak, green 2 and Wave 1.");
  await expect(app.leaderboard).toBeHidden();
  await expect(page).toHaveURL(/o=1$/);
  await expectSound(page);
  await app.press("Count");
  await expect.poll(app.rows).toEqual(FORM_ROWS);
  await expect(app.why).toContainText("Wave has a lower score than Falcon: 6 against 9.");
  await expect(app.why).toContainText("4 ballots counted.");
  await expectSound(page);

  const link = await app.copyLink();
  await app.shows("Other columns, and rows that are not counted, are left out.");
  await app.press("Export", "Copy embed code");
  await app.shows("Copied");
  const embedded = await app.clipboard();
  await page.keyboard.press("Escape");
  const saved = await app.download("Export", "Save as page");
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

for (const [name, answer, board] of [
  ["three-is-best", "Points: 3 is best Row 2 gives Falcon 3 points", "Falcon 15, Wave 9, Star 7, Oak 5"],
  ["points-in-the-question", "Ranks: 1 is best", "Price 11, Speed 8, Looks 5"],
  ["film-called-nobody", undefined, "Nobody 16, Arrival 9, Coco 7"],
  ["count-column", "Row 2 gives Oak 27 points", "Oak 31, Elm 27, Ash 14"],
  ["spaces-matter", undefined, "Heron 10, No Table 5, Notable 5, Swift 4"],
  ["voted-twice", "The last of each voter", "Oak 7, Elm 6, Ash 5"],
  ["undervote", undefined, "Elm 12, Oak 10, Ash 3"],
  ["written-by-r", undefined, "Oak 9, Elm 5, Ash 3"],
  ["two-questions", "Logo", "Falcon 8, Wave 6, Oak 4"],
  ["three-heading-rows", undefined, "Falcon 8, Wave 6, Oak 3, Star 1"],
  ["ranking-with-arrows", undefined, "Oak 14, Elm 11, Ash 9"],
  ["voters-in-columns", undefined, "Oak 11, Elm 8, Ash 4"],
  ["row-per-choice", undefined, "Oak 8, Elm 5, Ash 3"],
]) {
  test(`${name} is proposed in view on a phone, and gives its board there and in a link`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 740 });
    await paste(app, sheet(name));
    for (const part of [
      app.button("Count"),
      page.getByRole("table"),
      page.getByText(/ gives .* points/).first(),
    ])
      await expect(part).toBeInViewport({ ratio: 0.2 });
    if (answer) {
      await expect(app.button("Count")).toBeDisabled();
      await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
      await choose(page, answer);
    }
    await app.press("Count");
    await expect.poll(() => scores(app)).toBe(board);
    const why = await app.why.textContent();
    await reopen(page, await app.copyLink());
    await expect.poll(() => scores(app)).toBe(board);
    // A link has a row for each ballot.
    await expect(app.why).toContainText(name === "row-per-choice" ? "3 ballots counted." : why);
  });
}

test("a sheet that is not counted is in no address or link, even under the tree", async ({ app, page }) => {
  await app.open();
  await app.paste(app.input, sheet("ranks-or-points"));
  await expect(app.alert).toContainText("looks like a spreadsheet of ballots");
  await expect(page).toHaveURL(/p=tree&o=1$/);
  await app.press("Switch to the vote problem");
  await app.shows("Are these numbers ranks or points?");
  await expectSound(page);
  await choose(page, "Points:");
  await app.press("Copy link");
  await app.shows("Nothing is shared until");
  await expect(page).toHaveURL(/p=vote&o=1$/);
  await page.keyboard.press("Escape");

  await app.press("Count");
  await expect(app.answer).toHaveText("Falcon");
  await page.goBack();
  await choose(page, "Ranks");
  await app.press("Count");
  await expect(app.answer).toHaveText("Wave");
  await page.reload();
  await expect(app.answer).toHaveText("Wave");
});

test("a link holds what the core could read, or bare numbers, and says what it leaves out", async ({
  app,
  page,
}) => {
  const debugged = "logo 1: score=5, first=1, second=0\nlogo 2: score=10, first=2, second=2\n2";
  await app.show("vote", "4\n3 3 2 1\n3 2 3 1\n3 1 2 3\n1 2\n0\n");
  await app.paste(app.yourAnswer, debugged);
  expect(unpacked(await app.copyLink())).toContain(debugged);
  await expect(page.getByText("left out")).toBeHidden();
  await page.keyboard.press("Escape");
  expect(unpacked(await app.downloadText("Export", "Save as page"))).toContain(debugged);

  await app.paste(app.yourAnswer, FORM);
  expect(await app.copyLink()).not.toContain("&a=");
  await app.shows("Your answer is left out");
  await page.keyboard.press("Escape");
  await app.download("Export", "Save as page");
  await expect(page.locator(".left-out")).toContainText("Your answer is left out");

  for (const names of ["Ann\nBo\nCy", `${"1\n".repeat(40_000)}Ann`, "0412345678,7,12,3\n0498765432,12,7,4"]) {
    await app.paste(app.input, names);
    await app.press("Copy link");
    await app.shows("Nothing is shared until");
    await expect(page).toHaveURL(/o=1$/);
    await page.keyboard.press("Escape");
  }
  await app.paste(app.input, "2\n3,1,2\n1,2");
  expect(unpacked(await app.copyLink())).toContain("3,1,2");
  await page.keyboard.press("Escape");

  await app.press("Find my bug");
  await app.program.fill("print(1)");
  await app.copyLink();
  await app.shows("Your program is left out.");
});

test("two sheets are not opened as one, and one that is opened as an answer is a vote", async ({ app }) => {
  await app.open();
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
  await app.press("Count");
  await expect(app.answer).toHaveText("Oak");
});

test("a text that is both a sheet and a judge's input is asked about, and a link keeps the answer", async ({
  app,
  page,
}) => {
  await app.open(`v=1&p=vote&d=${pack(sheet("numbers-like-judge-input"))}`);
  await app.press("A sheet of ballots", "Count");
  await expect(app.why).toContainText("Logo 2 wins on score.");
  await page.goBack();
  await expect(app.button("Count")).toBeEnabled();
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

test("any value can be merged, renamed or made no vote, and a link keeps the merges and the title", async ({
  app,
  page,
}) => {
  await paste(app, sheet("one-name-three-ways"));
  await expect(page.getByRole("listitem").filter({ hasText: /^Red Kite 2/ })).toBeVisible();
  await select(page, "What “Kite” counts as", "Same as Red Kite");
  await select(page, "What “The kite” counts as", "Same as Red Kite");
  await page.getByRole("textbox", { name: "Title" }).fill("Bird & <year>");
  await app.press("Count");
  await expect.poll(() => scores(app)).toBe("Red Kite 11, Heron 8, Swift 5");

  await app.press("Change");
  await select(page, "What “Swift” counts as", "No vote");
  await select(page, "What “Heron” counts as", "Another name…");
  await page.keyboard.type("Grey Heron\n");
  await app.shows("“Heron” is counted as “Grey Heron”.");
  await app.press("Count");
  await expect.poll(() => scores(app)).toBe("Red Kite 11, Grey Heron 8");

  await reopen(page, await app.copyLink());
  await expect.poll(() => scores(app)).toBe("Red Kite 11, Grey Heron 8");
  expect(await app.downloadText("Export", "Picture as SVG")).toContain("Bird &amp; &lt;year&gt;");
  expect(await app.downloadText("Export", "Standings as CSV")).toContain("1,Red Kite,11,3,1,0,Bird & <year>");
  await page.locator(".merge", { hasText: "“The kite”" }).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => scores(app)).toBe("Red Kite 9, Grey Heron 8, The kite 2");
  await app.press("Present");
  await expect(page.getByRole("heading", { name: "Bird & <year>" })).toBeVisible();
});

test("each vote of a form keeps its own reading", async ({ app, page }) => {
  await paste(app, sheet("two-questions"));
  await choose(page, "Mascot");
  await select(page, "What “Yak” counts as", "No vote");
  await app.press("Count");
  await expect.poll(() => scores(app)).toBe("Otter 8, Crane 6");
  await app.press("Logo");
  await expect.poll(() => scores(app)).toBe("Falcon 8, Wave 6, Oak 4");
  await app.press("Mascot");
  await expect.poll(() => scores(app)).toBe("Otter 8, Crane 6");
  expect(unpacked(await app.copyLink())).toMatch(/^sheet=2&title=Mascot\n(?!.*Falcon)/s);
});

test("a weighted ballot is one step, which gives its points so many times", async ({ app, page }) => {
  await paste(app, sheet("count-column"));
  await choose(page, "Yes");
  await app.press("Count");
  await expect(app.why).toContainText("4 ballots counted. Their weights add up to 12.");
  await app.press("First step");
  await expect(app.why).toContainText("This ballot counts 9 times.Oak gets 27 points.");
  expect(await scores(app)).toBe("Oak 27, Elm 18, Ash 9");
});

test("the roles can be changed, and last through edits while the headings stand", async ({ app, page }) => {
  const grid = sheet("form-grid").replaceAll(",", "\t");
  await paste(app, grid);
  await select(page, "Column B", "Not read");
  await app.press("Count");
  await expect.poll(() => scores(app)).toBe("Wave 6, Oak 5, Star 0");
  await app.paste(app.input, `${grid}now\t\t\t\t1st`);
  await expect.poll(() => scores(app)).toBe("Wave 6, Oak 5, Star 3");
  await app.paste(app.input, FORM);
  await expect(app.button("Count")).toBeEnabled();
  await expect(page).toHaveURL(/o=1$/);
  await app.press("Count");
  await expect.poll(app.rows).toEqual(FORM_ROWS);

  await app.paste(app.input, "Who,Red,Blue\nAnn,Oak,Elm\nBo,Ash,Yew");
  await expect(app.alert).toContainText("Choose the columns");
  await select(page, "Column C", "1st choice");
  await select(page, "Column B", "3rd choice");
  await page.getByText("Rows and separators").click();
  await page.getByLabel("Rows to set aside").fill("3");
  await page.keyboard.press("Tab");
  await app.shows("1 ballot to count. 1 set aside. 2 rows in all.");
  await app.press("Count");
  await expect.poll(() => scores(app)).toBe("Elm 3, Oak 1");
  // Row 3 is now another ballot.
  await app.paste(app.input, "Who,Red,Blue\nCy,Oak,Yew\nAnn,Oak,Elm\nBo,Ash,Yew");
  await app.shows("3 ballots to count.");
  await expect(app.leaderboard).toBeHidden();
});

test("spoilt ballots and a tally hold the winner back, and a near match waits for a word", async ({
  app,
  page,
}) => {
  await paste(app, `${CHOICES}\nWave,Falcon,\nWave,Falcon,\nOak,oak,\nFalcn,,\n\nGezählt von Jana,,`);
  await expect(app.alert).toContainText("Row 4 names “Oak” twice.");
  await app.press("Row 4");
  expect(await app.input.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    "Oak,oak,",
  );
  await choose(page, "No: set them aside");
  await expect(app.button("Count")).toBeDisabled();
  await page.getByLabel("Set aside and count the rest").check();
  await expectSound(page);
  await app.press("Count");
  await expect(app.answer).toHaveText("Wave");
  await app.press("Merge");
  await expect(app.answer).toHaveText("Falcon");

  const link = await app.copyLink();
  expect(unpacked(link)).not.toContain("Jana");
  await reopen(page, link);
  await expect.poll(app.rows).toEqual(["1 Falcon 7 1 2 0", "2 Wave 6 2 0 0"]);
  await expect(app.why).toContainText("3 ballots counted. 2 set aside. 5 rows in all.");
});

test("a file opens in UTF-16, and one that cannot be read says why", async ({ app }) => {
  await app.open();
  await app.press("Votes");
  for (const [file, cause] of [
    [inProject("tests/cases/sheets/two-sheets.xlsx"), "“CSV UTF-8”"],
    [fileOf(Buffer.from(FORM.replaceAll("Falcon", "Faucon doré"), "latin1"), "votes.csv"), "not in UTF-8"],
    [fileOf(`<html>\n${FORM}`, "votes.csv"), "This is HTML"],
    [fileOf(`${FORM}"Oak,Elm\n`, "votes.csv"), "Line 6 has a quotation mark"],
  ]) {
    await app.openFile(fileOf(Buffer.from(`\uFEFF${FORM}`, "utf16le"), "votes.txt"));
    await app.press("Count");
    await expect.poll(app.rows).toEqual(FORM_ROWS);
    await expect(app.alert).toBeHidden();
    await app.openFile(file);
    await expect(app.alert).toContainText(cause);
    await expect(app.input).toHaveValue(/voter1/);
  }
});

test("a workbook's reader is loaded only for one, and each of its sheets can be counted", async ({
  app,
  page,
}) => {
  const site = await startSite();
  await page.goto(site.url);
  await expect(app.answer).toBeVisible();
  expect(site.requests.join()).not.toContain("workbook");
  for (const ending of ["xlsx", "ods"]) {
    await app.openFile(inProject(`tests/cases/sheets/two-sheets.${ending}`));
    await app.press("Count");
    await expect.poll(() => scores(app)).toBe("Falcon 8, Oak, green 5, 1917 3");
    await app.press("Change", "Mascot");
    await app.shows("Row 4 gives Otter");
    await app.press("Count");
    await expect.poll(() => scores(app)).toBe("Otter 6, Yak 4");
  }
  await app.press("Change");
  await page.getByRole("textbox", { name: "Title" }).fill("Mascots");
  await app.input.press("Control+End");
  await app.input.pressSequentially(" ");
  await app.press("Mascot", "Logo");
  await app.shows("Row 2 gives Falcon");
  await app.press("Mascot");
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Mascots");
  await app.openFile(fileOf("PK\u0003\u0004", "votes.xlsx"));
  await expect(app.alert).toContainText("damaged");
  site.close();
});

test("printing gives every row, the ties and the totals, and no voter", async ({ app, page }) => {
  const rows = Array.from(
    { length: 12 },
    (_, row) => `voter${row}@example.org,Team ${row},${row < 3 ? "Oak" : ""},`,
  );
  await paste(
    app,
    [`Email,${CHOICES}`, ...rows, "blank@example.org,,,", "late@example.org,Team 0,,"].join("\n"),
  );
  await page.getByRole("textbox", { name: "Title" }).fill("Best team");
  await app.press("Count");
  await expect(app.answer).toHaveText("Team 0");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row")).toHaveCount(14);
  const paper = await page.locator("body").innerText();
  expect(paper).toMatch(
    /^Best team\s+Team 0 wins on first votes.\s+13 ballots counted. 1 blank. 14 rows in all./,
  );
  expect(paper).toMatch(/How ties fell\s+Oak .*Team 0.*\s+Team 10 is tied with Team 1 on every rule/);
  expect(paper).not.toContain("@");
});

test("a Persian board is exported right to left", async ({ app, page }) => {
  await paste(app, FORM);
  await app.press("Count");
  await page.getByRole("combobox", { name: "Language" }).selectOption("fa");
  await page.locator(".opens-exports").click();
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name: /SVG/ }).click();
  const svg = readFileSync(await (await started).path(), "utf8");
  const xOf = (text) => Number(svg.match(`x="([\\d.]+)"[^>]*>${text}<`)[1]);
  expect(xOf("Falcon")).toBeGreaterThan(xOf("9"));
});

test("names stay text in the board, the sentences, Find, practice and the exports, on a phone too", async ({
  app,
  page,
}) => {
  const long = "A very long name ".repeat(12).trim();
  const names = ["=HYPERLINK(1)", "<img src=x onerror=alert(1)>", "ستاره", "徽标", long];
  await page.setViewportSize({ width: 360, height: 740 });
  await paste(app, `${CHOICES}\n${names.slice(0, 3)}\n${names[0]},,${names[3]}\n,,${long}`);
  await expectSound(page);
  await app.press("Count");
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
  await app.press("Count");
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
    await app.press("Copy embed code");
    await app.shows("Copied");
    expect(await app.clipboard()).not.toContain("s=6");
    await page.keyboard.press("Escape");
    await app.press("Learn", "Explore");
  }
});

test("Back does not come to the end of an awards night", async ({ app, page }) => {
  await paste(app, sheet("two-questions"));
  await choose(page, /Logo/);
  await app.press("Count", "Present", "Last step", "Mascot");
  await page.goBack();
  await expect(page.getByRole("button", { name: "Logo" })).toHaveAttribute("aria-pressed", "true");
  await expect(app.why).toContainText("Ready to count");
});

test("rankings with no other cell open as a sheet, and awards in a column are counted apart", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(app.input, "Oak > Elm\nElm > Oak\nOak > Ash");
  await app.alert.getByRole("button").click();
  await app.press("Count");
  await expect.poll(() => scores(app)).toBe("Oak 8, Elm 5, Ash 2");
  for (const text of ["Ann: Oak, Elm\nBo: Elm, Oak, Ash", "1. Oak 2. Elm\n1. Elm 2. Oak 3. Ash"]) {
    await paste(app, text);
    await app.press("Count");
    await expect.poll(() => scores(app)).toBe("Elm 5, Oak 5, Ash 1");
  }

  await paste(
    app,
    "voter,award,name,rank\nZ,Film,A,1st\nZ,Film,B,2nd\nZ,Song,B,1st\nZ,Song,X,2nd\nY,Film,A,1st\nY,Song,B,1st",
  );
  await choose(page, /Film/);
  await app.press("Count");
  await expect.poll(() => scores(app)).toBe("A 6, B 2");
  await app.press("Song");
  await expect.poll(() => scores(app)).toBe("B 6, X 2");
  await reopen(page, await app.copyLink());
  await expect.poll(() => scores(app)).toBe("B 6, X 2");
});

test("keys pass over roles without harm, far menus fill, and an edit says which rows are back", async ({
  app,
  page,
}) => {
  await paste(app, `a,b,c,d,e,${CHOICES}\n,,,,,Oak,Elm,Ash\n,,,,,Elm,Oak,Ash\n,,,,,Oka,Ash,Elm`);
  const menu = page.getByRole("combobox", { name: "Column H" });
  for (const [key, role] of [
    ["ArrowUp", "second"],
    ["ArrowUp", "first"],
    ["ArrowDown", "second"],
    ["ArrowDown", "third"],
  ]) {
    await menu.press(key);
    await expect(menu).toHaveValue(role);
  }
  await app.shows("Row 2 gives Oak 3 points, Elm 2 and Ash 1.");

  await select(page, "What “Oak” counts as", "Another name…");
  await page.keyboard.type("Oak tree\n");
  await select(page, "What “Oka” counts as", "Same as Oak tree");
  await page.getByText("Rows and separators").click();
  const aside = page.getByRole("textbox", { name: "Rows to set aside" });
  await aside.fill("3");
  await aside.press("Enter");
  await app.shows("1 set aside");
  await expect(aside).toBeFocused();
  await app.press("Count");
  await expect.poll(() => scores(app)).toBe("Oak tree 6, Ash 3, Elm 3");
  await app.input.press("Control+End");
  await app.input.press("Enter");
  await app.shows("those that you set aside are back");
  await expect(aside).toBeVisible();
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
  await app.press("Apply", "Count");
  await expect(app.why).toContainText("100,000 ballots counted.");
  await expect(app.answer).toHaveText("Oak");
  expect(unpacked(await app.copyLink())).not.toContain("@");
});
