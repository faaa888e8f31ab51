// Under plain headings, only the cells tell a candidate's column from another one.
import { PLACES } from "../base/limits";
import { type Column, holdsMarks, isAboutTheVoter, isWorded, seemsNoCandidate } from "./column";
import { markIn } from "./marks";
import type { SeenRow } from "./seen";

const MOST_STRAYS = 3;
const LONGEST_MARK = 12;

/** The columns with marks, and the empty ones. `1st` makes a candidate of almost any name. */
export function likelyCandidates(all: Column[], width: number): Column[] {
  const countsRows = ({ marks, filled }: Column): boolean =>
    filled > width && marks.every(({ value }, row) => value === row + 1);
  const worded = all.filter((column) => isWorded(column) && !isAboutTheVoter(column));
  const isMarked = (column: Column): boolean =>
    worded.length > 0
      ? worded.includes(column)
      : holdsMarks(column) && !seemsNoCandidate(column) && !countsRows(column);
  return all.filter((column) => (column.filled === 0 ? !seemsNoCandidate(column) : isMarked(column)));
}

/** It is sure only if the ballots are sound with just these columns, and no other column would fit in. */
export function checked(
  likely: Column[],
  all: Column[],
  ballots: SeenRow[],
): { columns: Column[]; isSure: boolean } {
  for (let columns = likely; likely.length - columns.length <= MOST_STRAYS && columns.length > 1; ) {
    const stray = strayAmong(columns, ballots);
    if (!stray) {
      const more = all.filter((other) => !likely.includes(other) && wouldFit(other, likely, ballots));
      const isAlike = (other: Column): boolean =>
        holdsMarks(other) && isWorded(other) === likely.some(isWorded);
      const offered = all.filter((one) => columns.includes(one) || (more.includes(one) && isAlike(one)));
      return { columns: offered, isSure: columns === likely && more.length === 0 };
    }
    columns = columns.filter((column) => column !== stray);
  }
  return { columns: likely, isSure: false };
}

const valuesIn = ({ marks }: SeenRow, columns: Column[]): number[] =>
  columns.flatMap(({ index }) => marks[index]?.value || []);

/** The column, such as `Team`, that most often has a rank that is taken, or beyond the last candidate. */
function strayAmong(columns: Column[], ballots: SeenRow[]): Column | undefined {
  const given = ballots.map((ballot) => valuesIn(ballot, columns));
  const misfits = columns.map((column) => {
    const fits = ballots.flatMap(({ marks }, row) => {
      const { value, scale } = marks[column.index] ?? {};
      if (!value) return [];
      // A bare number may be so many points.
      if (value > PLACES) return scale === undefined || value <= columns.length;
      return given[row].indexOf(value) === given[row].lastIndexOf(value);
    });
    const count = fits.filter((fit) => !fit).length;
    // One clash is a spoilt ballot.
    return count > 1 && 2 * count > fits.length ? count : 0;
  });
  const most = Math.max(...misfits);
  return most > 0 ? columns[misfits.lastIndexOf(most)] : undefined;
}

/** Whether a column may be one more candidate, with its marks mistyped or in other words. */
function wouldFit(column: Column, chosen: Column[], ballots: SeenRow[]): boolean {
  if (isAboutTheVoter(column) && !isWorded(column)) return false;
  const fits = ballots.flatMap((row) => {
    if (!row.keys[column.index]) return [];
    const [cell, taken] = [row.cells[column.index], valuesIn(row, chosen)];
    const value = (row.marks[column.index] ?? (cell.length <= LONGEST_MARK ? markIn(cell)?.mark : undefined))
      ?.value;
    const hasGap = Math.max(...taken) > taken.length;
    if (value === undefined) return hasGap && !seemsNoCandidate(column);
    return value >= 1 && value <= PLACES ? !taken.includes(value) : [];
  });
  return 2 * fits.filter(Boolean).length > fits.length;
}
