// Turns the rows of a sheet into ballots.

import { PLACES } from "../base/limits";
import { range } from "../base/numbers";
import type { SheetReading } from "../session/sheet-choices";
import { fits, markIn, markOf, placeOf } from "./marks";
import { candidatesOver, folded, isPrivate, keyOf, tidy } from "./names";
import type { Candidate, Roster } from "./roster";
import { isFilled, type Row, type Table } from "./table";

/** Why a ballot is spoilt. */
export type Flaw =
  | { kind: "twice"; name: string }
  | { kind: "shared"; name: string; other: string }
  | { kind: "unreadable"; name: string; cell: string }
  | { kind: "tooWide" }
  | { kind: "noBallot" };

/** Its first, second and third choice. */
export type Choices = (Candidate | undefined)[];

type CellReader = (cells: string[]) => Choices | Flaw;

const FOOTER =
  /^(grand )?(totals?|sum|count(ed)?|tally|rank(ing)?|average|results?|score|points|winner|合计|总计|总分|합계|총점|جمع|مجموع)( (votes|points|score|by|کل))?\W*$/;
const QUOTED_LENGTH = 40;

/** Makes the reader of a table's rows, in order. It gives nothing for a title or for headings. */
export function ballotReader(
  table: Table,
  reading: SheetReading,
  roster: Roster,
): (row: Row) => Choices | Flaw | undefined {
  const { layout, header, columns } = reading;
  const headings = table.sample.find(({ number }) => number === header)?.cells ?? [];
  const choicesOf =
    layout === "choices"
      ? choiceReader(columns, roster)
      : gridReader(layout, columns, headings, table.width, roster);
  const used = columns.filter((column) => column >= 0);
  // Two exports that were joined have their headings twice.
  const mayRepeat = layout !== "choices" || used.every((column) => markIn(headings[column] ?? ""));
  const hasLabels =
    !columns.includes(0) && isFilled(table.sample.find(({ number }) => number > header)?.cells[0]);
  let [previous, isBelowGap] = [header, false];

  return ({ cells, number }) => {
    if (
      number <= header ||
      (mayRepeat && header > 0 && used.every((column) => cells[column] === headings[column]))
    )
      return undefined;
    // A tally stands apart from the ballots, and has no voter or time.
    isBelowGap = !isFilled(cells[0]) && (isBelowGap || number > previous + 1);
    previous = number;
    if (hasLabels && (isBelowGap || (cells[0].length < 20 && FOOTER.test(folded(cells[0])))))
      return { kind: "noBallot" };
    // A comma in a name that has no quotes pushes the later cells along.
    const isWide =
      cells.findLastIndex(isFilled) >= headings.length ||
      cells.length > Math.max(headings.length, table.usualWidth);
    if (header > 0 && isWide) return { kind: "tooWide" };

    const choices = choicesOf(cells);
    if (!Array.isArray(choices)) return choices;
    const counted = choices.map((choice) => choice?.countedAs);
    const twice = counted.find((candidate, place) => candidate && counted.indexOf(candidate) < place);
    return twice ? { kind: "twice", name: twice.name } : choices;
  };
}

function choiceReader(columns: number[], roster: Roster): CellReader {
  const isList = columns[0] >= 0 && columns[0] === columns[1];
  return (cells) => {
    const names = isList
      ? (cells[columns[0]] ?? "").split(";", PLACES)
      : columns.map((column) => cells[column]);
    if (names.some((name) => name && isPrivate(name))) return { kind: "noBallot" };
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
