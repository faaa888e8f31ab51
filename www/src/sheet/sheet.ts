// Reads a spreadsheet of ballots as far as it can without a guess. The core tallies them.

import { LINKED_READING, type Merge, type SheetChoices, type SheetReading } from "../session/sheet-choices";
import { ballotReader, type Choices, type Flaw } from "./ballots";
import { type Guess, guess } from "./guess";
import { SHEET_LIMITS } from "./limits";
import { tidy } from "./names";
import { nearMatches } from "./near";
import { type Candidate, Roster } from "./roster";
import { lineEnds, Table, toCsv } from "./table";

const SHOWN = { rows: 40, letters: 200, spoilt: 20, near: 20 };
const NOT_TEXT = "\uFFFD";

export type Obstacle =
  | { kind: "isSheet" | NonNullable<Guess["question"]> | "spoilt" | "noBallots" | "notUtf8" | "tooLarge" }
  | { kind: "badQuote"; row: number; line: number };

export interface Count {
  /** By id, from 1. */
  names: string[];
  counted: number;
  /** Rows that choose no one. */
  blank: number;
  spoiltCount: number;
  /** The first few. */
  spoilt: { row: number; line: number; flaw: Flaw }[];
  merged: Merge[];
  near: Merge[];
}

/** What the page shows of a sheet. */
export interface SheetReport {
  /** The first rows that are not empty, with every column. No link or export may take them. */
  preview: { number: number; cells: string[] }[];
  reading: SheetReading;
  count?: Count;
  /** Why there is no result yet. */
  obstacle?: Obstacle;
}

export interface Sheet {
  report: SheetReport;
  /** Three for each row that is not spoilt. */
  choices: Choices;
}

/** `mayBeInput` when the text is also a valid input of a judge. */
export function readSheet(text: string, said: SheetChoices, mayBeInput: boolean): Sheet {
  const unread = (kind: "notUtf8" | "tooLarge"): Sheet => ({
    report: { preview: [], reading: LINKED_READING, obstacle: { kind } },
    choices: [],
  });
  if (text.includes("\0")) return unread("notUtf8");
  if (lineEnds(text) > SHEET_LIMITS.rows + 1) return unread("tooLarge");
  const table = new Table(text);
  if (table.width > SHEET_LIMITS.columns) return unread("tooLarge");

  const { reading, question }: Guess = said.reading ? { reading: said.reading } : guess(table);
  const preview = table.sample.slice(0, SHOWN.rows).map(({ number, cells }) => ({
    number,
    cells: Array.from({ length: table.width }, (_, column) =>
      tidy(cells[column] ?? "").slice(0, SHOWN.letters),
    ),
  }));
  const asked = mayBeInput && !said.isSheet ? "isSheet" : question;
  if (
    asked === "columns" &&
    preview.some(({ cells }) => reading.columns.some((column) => cells[column]?.includes(NOT_TEXT)))
  )
    return unread("notUtf8");
  if (asked) return { report: { preview, reading, obstacle: { kind: asked } }, choices: [] };
  const { choices, ...counted } = count(table, reading, said);
  return { report: { preview, reading, ...counted }, choices };
}

function count(
  table: Table,
  reading: SheetReading,
  said: SheetChoices,
): Pick<SheetReport, "count" | "obstacle"> & Pick<Sheet, "choices"> {
  const roster = new Roster(said.merges ?? []);
  for (const name of said.beside?.names ?? []) roster.listed(name);
  const headings = table.sample.find(({ number }) => number === reading.header)?.cells ?? [];
  const read = ballotReader(reading, headings, table.width, roster);
  const choices: Choices = [];
  const tally = { counted: 0, blank: 0, spoiltCount: 0, spoilt: [] as Count["spoilt"] };
  let obstacle: Obstacle | undefined;

  table.each((row) => {
    if (row.hasBadQuote) obstacle = { kind: "badQuote", row: row.number, line: table.lineOf(row) };
    if (roster.size > SHEET_LIMITS.names) obstacle = { kind: "tooLarge" };
    // Two exports that were joined have their headings twice.
    const isHeader =
      headings.length > 0 && headings.every((heading, column) => heading === row.cells[column]);
    if (obstacle || row.number <= reading.header || isHeader) return !obstacle;
    const ballot = read(row);
    if (Array.isArray(ballot)) {
      choices.push(...ballot);
      for (const candidate of ballot) if (candidate) candidate.votes++;
      tally[ballot.some(Boolean) ? "counted" : "blank"]++;
    } else if (tally.spoiltCount++ < SHOWN.spoilt) {
      tally.spoilt.push({ row: row.number, line: table.lineOf(row), flaw: ballot });
    }
    return true;
  });
  if (obstacle) return { obstacle, choices: [] };

  const { candidates, merged } = roster.close();
  const names = candidates.map(({ name }) => name);
  // Two different names may have come out the same, and spoilt a ballot.
  if (JSON.stringify([names, tally.spoilt]).includes(NOT_TEXT))
    return { obstacle: { kind: "notUtf8" }, choices: [] };
  if (tally.counted === 0) obstacle = { kind: "noBallots" };
  if (tally.spoiltCount > (said.setAside ?? 0)) obstacle = { kind: "spoilt" };
  else tally.spoiltCount += said.beside?.setAside ?? 0;
  // Headings are written once, and with care.
  const typed = candidates.filter(({ isListed }) => !isListed).sort((a, b) => b.votes - a.votes);
  const near = nearMatches(typed.map(({ name }) => name)).slice(0, SHOWN.near);
  const merges = merged.map(({ name, countedAs }): Merge => [name, countedAs.name]);
  return { obstacle, choices, count: { ...tally, names, merged: merges, near } };
}

function* ballotsOf({ choices }: Sheet): Generator<(Candidate | undefined)[]> {
  for (let at = 0; at < choices.length; at += 3) yield choices.slice(at, at + 3);
}

/** For the core: three ids for each counted ballot, with 0 for a skipped choice. */
export function idsOf(sheet: Sheet): Uint32Array {
  const ids = new Uint32Array(3 * (sheet.report.count?.counted ?? 0));
  let at = 0;
  for (const ballot of ballotsOf(sheet)) {
    if (ballot.some(Boolean)) for (const candidate of ballot) ids[at++] = candidate?.countedAs.id ?? 0;
  }
  return ids;
}

/** The same count, from a sheet that holds the choices and nothing else. Undefined while there is no result. */
export function choicesAlone(sheet: Sheet): { text: string; said: SheetChoices } | undefined {
  const { count, obstacle } = sheet.report;
  if (!count || obstacle) return undefined;
  const rows = Array.from(ballotsOf(sheet), (ballot) =>
    ballot.some(Boolean) ? ballot.map((choice) => choice?.name ?? "") : ["-", "", ""],
  );
  const chosen = new Set(idsOf(sheet));
  const beside = {
    names: count.names.filter((_, index) => !chosen.has(index + 1)),
    setAside: count.spoiltCount,
  };
  return {
    text: toCsv([["First choice", "Second choice", "Third choice"], ...rows], "\n"),
    said: { isSheet: true, reading: LINKED_READING, merges: count.merged, beside },
  };
}
