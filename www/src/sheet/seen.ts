// What the ways of guessing a sheet's layout take and give.
import type { SheetReading } from "../session/sheet-choices";
import { type Mark, markOf } from "./marks";
import { keyOf } from "./names";
import type { Row } from "./table";

export interface Guess {
  reading: SheetReading;
  /** With one, the reading is only a start for the user. */
  question?: "scale" | "columns" | "turned";
}

/** Each cell is looked at once, however many rows are tried as the headings. */
export interface SeenRow extends Row {
  keys: string[];
  marks: (Mark | undefined)[];
}

export function seen(row: Row, width: number): SeenRow {
  const cells = row.cells.slice(0, width);
  return { ...row, cells, keys: cells.map(keyOf), marks: cells.map(markOf) };
}
