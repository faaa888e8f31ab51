// Turns the rows of a sheet into ballots.

import { PLACES } from "../base/limits";
import { range } from "../base/numbers";
import { isList, type SheetReading } from "../session/sheet-choices";
import { fits, markOf, placeOf } from "./marks";
import { candidatesOver, keyOf, tidy } from "./names";
import type { Candidate, Roster } from "./roster";
import type { Table } from "./table";

/** Why a ballot is spoilt. */
export type Flaw =
  | { kind: "twice"; name: string }
  | { kind: "shared"; name: string; other: string }
  | { kind: "unreadable"; name: string; cell: string }
  | { kind: "tooWide" }
  | { kind: "secondTable" }
  | { kind: "noBallot" };

/** Its first, second and third choice. */
export type Choices = (Candidate | undefined)[];

type CellReader = (cells: string[]) => Choices | Flaw;

const QUOTED_LENGTH = 40;

/** Makes the reader of a ballot's cells. */
export function ballotReader(table: Table, reading: SheetReading, roster: Roster): CellReader {
  const { layout, header, columns } = reading;
  const choicesOf =
    layout === "choices"
      ? choiceReader(reading, roster)
      : gridReader(layout, columns, table.headings(header), table.width, roster);
  return (cells) => {
    const choices = choicesOf(cells);
    if (!Array.isArray(choices)) return choices;
    const counted = choices.map((choice) => choice?.countedAs);
    const twice = counted.find((candidate, place) => candidate && counted.indexOf(candidate) < place);
    return twice ? { kind: "twice", name: twice.name } : choices;
  };
}

function choiceReader(reading: SheetReading, roster: Roster): CellReader {
  const { columns } = reading;
  return (cells) => {
    const names = isList(reading)
      ? (cells[columns[0]] ?? "").split(";", PLACES)
      : columns.map((column) => cells[column]);
    return range(0, PLACES).map((place) => roster.named(names[place] ?? ""));
  };
}

function gridReader(
  scale: "ranks" | "points",
  columns: number[],
  headings: string[],
  width: number,
  roster: Roster,
): CellReader {
  const candidates = candidatesOver(headings, columns).map((name) => roster.listed(name));
  // Folding a cell is slow, and a sheet has few different ones.
  const places = new Map<string, number>();
  const placeIn = (cell: string): number | undefined => {
    const mark = keyOf(cell) ? markOf(cell) : { value: 0 };
    return mark && fits(mark, width) ? placeOf(mark, scale) : undefined;
  };
  return (cells) => {
    const choices: Choices = [undefined, undefined, undefined];
    for (const [index, column] of columns.entries()) {
      const [cell, { name }] = [cells[column] ?? "", candidates[index]];
      const place = places.get(cell) ?? placeIn(cell);
      if (place === undefined) return { kind: "unreadable", name, cell: tidy(cell).slice(0, QUOTED_LENGTH) };
      places.set(cell, place);
      const rival = choices[place];
      if (rival) return { kind: "shared", name: rival.name, other: name };
      if (place < PLACES) choices[place] = candidates[index];
    }
    return choices;
  };
}
