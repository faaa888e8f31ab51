// Turns the rows of a sheet into ballots.
import type { SheetReading } from "../session/sheet-choices";
import { markOf, placeOf } from "./marks";
import { candidatesOver, folded, keyOf, tidy } from "./names";
import type { Candidate, Roster } from "./roster";
import { isFilled, type Row } from "./table";

/** Why a ballot is spoilt. A `place` counts from 1. */
export type Flaw =
  | { kind: "twice"; name: string }
  | { kind: "shared"; place: number }
  | { kind: "unreadable"; name: string; cell: string }
  | { kind: "tooWide" | "total" };

/** Its first, second and third choice. */
export type Choices = (Candidate | undefined)[];

const TOTAL = /^(totals?|sum|合计|总计|总分|합계|총점|جمع|مجموع)\W*$/;
const QUOTED_LENGTH = 40;

/** Makes the reader of the rows under `headings`. */
export function ballotReader(
  reading: SheetReading,
  headings: string[],
  width: number,
  roster: Roster,
): (row: Row) => Choices | Flaw {
  const { layout, columns } = reading;
  const choicesOf =
    layout === "choices"
      ? (cells: string[]): Choices => columns.map((column) => roster.named(cells[column] ?? ""))
      : gridReader(layout, columns, headings, width, roster);
  const startsWithOther = !columns.includes(0);
  return ({ cells }) => {
    // A comma in a name that has no quotes pushes the later cells along.
    if (headings.length > 0 && cells.findLastIndex(isFilled) >= headings.length) return { kind: "tooWide" };
    if (startsWithOther && cells[0].length < 10 && TOTAL.test(folded(cells[0]))) return { kind: "total" };
    const choices = choicesOf(cells);
    if (!Array.isArray(choices)) return choices;
    const counted = choices.map((choice) => choice?.countedAs);
    const twice = counted.find((candidate, place) => candidate && counted.indexOf(candidate) < place);
    return twice ? { kind: "twice", name: twice.name } : choices;
  };
}

function gridReader(
  scale: "ranks" | "points",
  columns: number[],
  headings: string[],
  width: number,
  roster: Roster,
): (cells: string[]) => Choices | Flaw {
  const candidates = candidatesOver(headings, columns).map((name) => roster.listed(name));
  // Folding a cell is slow, and a sheet has few different ones.
  const places = new Map<string, number>();
  const placeIn = (cell: string): number => {
    const mark = markOf(cell);
    if (!mark) return keyOf(cell) ? -1 : 3;
    return mark.value > Math.max(3, width) ? -1 : placeOf(mark, scale);
  };
  return (cells) => {
    const choices: Choices = [undefined, undefined, undefined];
    for (const [index, column] of columns.entries()) {
      const cell = cells[column] ?? "";
      const place = places.get(cell) ?? placeIn(cell);
      if (place < 0)
        return { kind: "unreadable", name: candidates[index].name, cell: tidy(cell).slice(0, QUOTED_LENGTH) };
      places.set(cell, place);
      if (choices[place]) return { kind: "shared", place: place + 1 };
      if (place < 3) choices[place] = candidates[index];
    }
    return choices;
  };
}
