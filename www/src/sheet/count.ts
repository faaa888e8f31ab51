// Goes through all the rows of a sheet, once it is settled how to read them.

import { PLACES } from "../base/limits";
import type { Merge, SheetChoices, SheetReading } from "../session/sheet-choices";
import { ballotReader, type Choices, type Flaw } from "./ballots";
import { SHEET_LIMITS } from "./limits";
import { isGarbled, keyOf } from "./names";
import { nearMatches } from "./near";
import { type Ballot, keepIfNearAnEnd, notesAmong } from "./notes";
import { type Candidate, Roster } from "./roster";
import { type RowSorter, rowSorter } from "./rows";
import type { Table } from "./table";

const MOST_LISTED = 20;

export interface Count {
  /** By id, from 1. */
  names: string[];
  counted: number;
  /** Rows that choose no one. */
  blank: number;
  spoiltCount: number;
  /** The first few. */
  spoilt: { row: number; line: number; flaw: Flaw }[];
  /** As the user named them. */
  ballotRows: number[];
  merged: Merge[];
  near: Merge[];
}

export type Hindrance =
  { kind: "spoilt" | "noBallots" | "notUtf8" | "tooLarge" } | { kind: "badQuote"; row: number; line: number };

export interface Counting {
  count?: Count;
  obstacle?: Hindrance;
  /** Three for each row that is not spoilt. */
  choices: Choices;
}

export function countBallots(table: Table, reading: SheetReading, said: SheetChoices): Counting {
  // The sheet of a link holds nothing but ballots.
  if (said.beside) return countRows(table, reading, said, () => "ballot");
  // Notes are sought without the merges, so that a merge never turns one into a ballot.
  const sorter = (notes: number[]): RowSorter => rowSorter(table, reading, notes, said.ballotRows ?? []);
  const ends: Ballot[] = [];
  const first = countRows(table, reading, { ...said, merges: [] }, sorter([]), (ballot) =>
    keepIfNearAnEnd(ends, ballot),
  );
  const { count, candidates } = first;
  const notes = count && candidates ? notesAmong(ends, reading.layout, candidates, count.near) : [];
  return notes.length > 0 || said.merges?.length ? countRows(table, reading, said, sorter(notes)) : first;
}

function countRows(
  table: Table,
  reading: SheetReading,
  said: SheetChoices,
  kindOf: RowSorter,
  onBallot?: (ballot: Ballot) => void,
): Counting & { candidates?: Candidate[] } {
  const isLinked = said.beside !== undefined;
  const roster = new Roster(said.merges ?? [], isLinked || isZeroAName(table, reading));
  for (const name of said.beside?.names.filter(keyOf) ?? []) roster.listed(name);
  const read = ballotReader(table, reading, roster);
  const choices: Choices = [];
  const rows = { counted: 0, blank: 0, spoiltCount: 0, spoilt: [] as Count["spoilt"] };
  let stopped: Hindrance | undefined;

  table.each((row) => {
    if (row.hasBadQuote) stopped = { kind: "badQuote", row: row.number, line: table.lineOf(row) };
    if (roster.size > SHEET_LIMITS.names) stopped = { kind: "tooLarge" };
    const kind = stopped || row.number <= reading.header ? "headings" : kindOf(row);
    if (kind === "headings") return !stopped;
    const ballot = kind === "ballot" ? read(row.cells) : { kind };
    if (Array.isArray(ballot)) {
      const isBlank = !ballot.some(Boolean);
      if (!isBlank) onBallot?.({ ...row, choices: ballot });
      choices.push(...ballot);
      for (const candidate of ballot) if (candidate) candidate.votes++;
      rows[isBlank ? "blank" : "counted"]++;
    } else if (rows.spoiltCount++ < MOST_LISTED) {
      rows.spoilt.push({ row: row.number, line: table.lineOf(row), flaw: ballot });
    }
    return true;
  });
  if (stopped) return { obstacle: stopped, choices: [] };

  const { candidates, merged } = roster.close();
  const names = candidates.map(({ name }) => name);
  // Two different names may have come out the same, and spoilt a ballot.
  if (isGarbled(JSON.stringify([names, rows.spoilt]))) return { obstacle: { kind: "notUtf8" }, choices: [] };
  // Headings are written once, and with care.
  const typed = candidates.filter(({ isListed }) => !isListed).sort((a, b) => b.votes - a.votes);
  const count = {
    ...rows,
    names,
    ballotRows: said.ballotRows ?? [],
    merged,
    near: nearMatches(typed.map(({ name }) => name)).slice(0, MOST_LISTED),
  };
  if (rows.spoiltCount > (said.setAside ?? 0))
    return { count, candidates, obstacle: { kind: "spoilt" }, choices: [] };
  if (rows.counted === 0) return { count, obstacle: { kind: "noBallots" }, choices: [] };
  return {
    count: { ...count, spoiltCount: rows.spoiltCount + (said.beside?.setAside ?? 0) },
    candidates,
    choices,
  };
}

/** People write 0 for no choice, but not as the first of several. */
const isZeroAName = ({ sample }: Table, { layout, columns }: SheetReading): boolean =>
  layout !== "choices" ||
  sample.some(({ cells }) => {
    const [first, second] = columns.map((column) => keyOf(cells[column] ?? ""));
    return first === "0" && second !== "0" && second !== "";
  });

function* ballotsIn(choices: Choices): Generator<Choices> {
  for (let at = 0; at < choices.length; at += PLACES) yield choices.slice(at, at + PLACES);
}

/** For the core: three ids for each counted ballot, with 0 for a skipped choice. */
export function idsOf(choices: Choices, { counted }: Count): Uint32Array {
  const ids = new Uint32Array(PLACES * counted);
  let at = 0;
  for (const ballot of ballotsIn(choices)) {
    if (ballot.some(Boolean)) for (const candidate of ballot) ids[at++] = candidate?.countedAs.id ?? 0;
  }
  return ids;
}

export const namesIn = (choices: Choices): string[][] =>
  Array.from(ballotsIn(choices), (ballot) => ballot.map((choice) => choice?.name ?? ""));
