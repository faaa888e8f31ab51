// Finds the headings, the layout and the columns of ballots. Where the sheet does not settle them, it asks.
import { byHeadings, bySharedNames } from "./guess-choices";
import { byCandidates } from "./guess-grid";
import { type Guess, type SeenRow, seen } from "./seen";
import type { Table } from "./table";

const MOST_TITLE_ROWS = 30;
const MOST_CELLS = 5000;

export function guess({ sample, width }: Table): Guess {
  const rows = sample.slice(0, Math.max(MOST_TITLE_ROWS, MOST_CELLS / width)).map((row) => seen(row, width));
  for (const [index, header] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const below = rows.slice(index + 1);
    const found = below.length > 0 || index === 0 ? under(header, below, rows[index - 1], width) : undefined;
    if (found) return found;
  }
  return { reading: bySharedNames(rows, width), question: "columns" };
}

/** What the sheet is, if this row is its headings. */
function under(
  header: SeenRow,
  below: SeenRow[],
  above: SeenRow | undefined,
  width: number,
): Guess | undefined {
  const [next, ...rest] = below;
  const choices = byHeadings(header, below);
  // `First choice` under a title or a key to the points is no rank and no name, if names stand under it.
  const filled = ({ keys }: SeenRow): number => keys.filter(Boolean).length;
  const mayBeTitle = next && (choices || filled(header) < filled(next));
  const lower = mayBeTitle ? byHeadings(next, rest)?.reading.columns : undefined;
  if (lower?.some((column) => rest[0]?.keys[column])) {
    // `1st Grade` under `First choice` may be either.
    const isPlain = lower.every((column) => column < 0 || next.marks[column]);
    return choices && !isPlain ? { ...choices, question: "columns" } : undefined;
  }

  const grid = byCandidates(header, below, above, width);
  const isRival =
    choices &&
    grid &&
    !grid.question &&
    !grid.reading.columns.some((column) => choices.reading.columns.includes(column));
  return isRival ? { ...choices, question: "columns" } : (choices ?? grid);
}
