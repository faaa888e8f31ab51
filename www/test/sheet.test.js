import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toCsv } from "../src/export/csv";
import { readSheetField, writeSheetField } from "../src/link/sheet-field";
import { afterEdit } from "../src/session/sheet";
import { jobs } from "../src/worker/jobs";
import { sourceOf } from "./support";

const CHOICES = "First choice,Second choice,Third choice";
const source = (text) => sourceOf(text.replaceAll(" / ", "\n"));
const confirmed = (text, change) => ({
  status: "confirmed",
  reading: { ...jobs.vote(source(text)).form.reading, ...change },
});

/** Each row as its rank, id, name and score. Undefined while there is no result. */
function boardOf(text, said) {
  const input = source(text);
  const { votes } = jobs.vote(input, said);
  const question = { said, case: 0, counted: votes?.count.totals.counted, rules: 3, rows: [0, 99] };
  return (
    votes &&
    jobs
      .tally(input, question)
      .rows.map(({ rank, id, score }) => [rank, id, votes.count.names[id - 1], score])
  );
}

test("links of the first release open with no question, on the board and the numbers that they had", () => {
  const links = JSON.parse(readFileSync(new URL("../../tests/cases/released-sheets.json", import.meta.url)));
  for (const { t, d, board, blank, setAside } of links) {
    expect(boardOf(d, readSheetField(t)), d).toEqual(board);
    expect(jobs.vote(source(d), readSheetField(t)).votes.count.totals).toMatchObject({ blank, setAside });
  }
});

test("a link keeps the board, the merges, the title and the totals, and nothing else", () => {
  const text = `Voter,${CHOICES},n / secret 1,Falcn,-,,2 / secret 2,Falcon,,,1 / secret 3,Oak,Oak,,1 / secret 4,,,,1 / secret 2,secret,,,1`;
  const values = [
    ["Falcn", "Falcon"],
    ["secret 5", "secret 6"],
  ];
  const change = { values, weight: "E", repeats: "first", setAsideSpoilt: true, candidates: ["Star"] };
  const said = { ...confirmed(text, change), title: "A & B", agreedSpoilt: 1 };
  const linked = jobs.readInput(source(text), "vote", said);
  const field = writeSheetField({ ...linked, uncounted: linked.totals });
  expect(field).toBe(
    "sheet=2&aside=1&title=A+%26+B&weighted=1&blank=1&repeats=1&merge=Falcn&into=Falcon&also=Star",
  );
  expect(linked.text).toBe(`${CHOICES},Weight\nFalcn,-,,2\nFalcon,,,1\n`);
  expect(boardOf(linked.text, readSheetField(field))).toEqual(boardOf(text, said));
  expect(jobs.readInput(source(linked.text), "vote", readSheetField(field)).totals).toMatchObject({
    rows: 5,
    weight: 3,
  });
  for (const altered of [
    "",
    "sheet=3",
    "sheet=1&merge=a",
    "sheet=1&aside=x",
    "sheet=1&title=a",
    "sheet=2&weighted=2",
  ])
    expect(readSheetField(altered), altered).toBeUndefined();
});

test("a merge that spoils more ballots than were agreed to is asked about again", () => {
  const text = `${CHOICES} / A,A, / B,C, / B,,`;
  const said = (values) => ({ ...confirmed(text, { values, setAsideSpoilt: true }), agreedSpoilt: 1 });
  expect(boardOf(text, said([]))).toHaveLength(2);
  expect(boardOf(text, said([["C", "B"]]))).toBeUndefined();
});

test("a reading lasts through an edit, but not into a sheet with other headings", () => {
  for (const [before, same, other] of [
    ["Title / 1st,2nd / A,B", "Other / 1st,2nd / B,A / C,A", "Title / Email,2nd / A,B"],
    [",Z,Y / 1st,A,B / 2nd,B,A", ",Z,Y,X / 1st,A,B,A / 2nd,B,A,", ",Z,Y / Phone,A,B / 2nd,B,A"],
    ["1st,2nd / A,B", "1st,2nd / A,B / B,A", " / 1st,2nd / A,B"],
    ["A,B / B,A", "A,B / B,A / A,", "Ann,Bo / Cy,Di"],
  ]) {
    const { headings } = jobs.vote(source(before)).form;
    const edited = (after) => boardOf(after, afterEdit(confirmed(before), headings, before, after));
    expect([edited(same)?.length > 0, edited(other)], before).toEqual([true, undefined]);
  }
});

test("a reading that skips a row does not skip the one that takes its place", () => {
  const [before, after] = ["1st,2nd / Test,Row / A,B / B,A", "1st,2nd / A,B / B,A"];
  const said = confirmed(before, { firstRow: 3 });
  const { headings } = jobs.vote(source(before), said).form;
  expect(boardOf(after, afterEdit(said, headings, before, after))).toBeUndefined();
});

test("no name in a CSV becomes a formula, a date or another number", () => {
  const names = ["=1+1", "@x", "-a", "a;=b", "1-2", "007", "March 5", "12", 'Oak, "green"', "C++", "May"];
  expect(toCsv([names])).toBe(`'=1+1,'@x,'-a,a;'=b,'1-2,'007,'March 5,12,"Oak, ""green""",C++,May\r\n`);
});
