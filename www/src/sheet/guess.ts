// Finds the headings, the layout and the columns of ballots. Where the sheet does not settle them, it asks.
import { byHeadings, bySharedNames } from "./guess-choices";
import { byCandidates } from "./guess-grid";
import { type Guess, type SeenRow, seen } from "./seen";
import type { Table } from "./table";

const MOST_TITLE_ROWS = 30;
const MOST_CELLS = 20_000;

export function guess({ sample, width }: Table): Guess {
  const rows = sample.slice(0, Math.max(MOST_TITLE_ROWS, MOST_CELLS / width)).map((row) => seen(row, width));
  for (const [index, header] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const below = rows.slice(index + 1);
    const found =
      byHeadings(header, below) ??
      (isTitle(header, below) ? undefined : byCandidates(header, below, rows[index - 1], width));
    if (found) return found;
  }
  return { reading: bySharedNames(rows, width), question: "columns" };
}

/** `First choice` under a shorter row is no rank, if names stand under it. */
function isTitle(row: SeenRow, [next, ...rest]: SeenRow[]): boolean {
  const filled = ({ keys }: SeenRow): number => keys.filter(Boolean).length;
  const columns = (next && filled(row) < filled(next) && byHeadings(next, rest)?.reading.columns) || [];
  return columns.some((column) => rest[0]?.keys[column]);
}
