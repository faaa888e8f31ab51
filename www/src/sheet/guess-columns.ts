// Under plain headings, only the cells tell a candidate's column from another one.
import { PLACES } from "../base/limits";
import { type Column, holdsMarks, isAboutTheVoter, isWorded, seemsNoCandidate } from "./column";
import { type Mark, markIn } from "./marks";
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

/** Leaves out the few columns that keep the ballots from being sound. If that does not help, it leaves out none. */
export function withoutStrays(likely: Column[], ballots: SeenRow[]): Column[] {
  let columns = likely;
  for (let dropped = 0; dropped <= MOST_STRAYS && columns.length > 1; dropped++) {
    const stray = strayAmong(columns, ballots);
    if (!stray) return columns;
    columns = columns.filter((column) => column !== stray);
  }
  return likely;
}

const valuesIn = ({ marks }: SeenRow, columns: Column[]): number[] =>
  columns.flatMap(({ index }) => marks[index]?.value || []);

/** The column, such as `Division`, that most often has a rank that is taken, or beyond the last candidate. */
export function strayAmong(columns: Column[], ballots: SeenRow[]): Column | undefined {
  const given = ballots.map((ballot) => valuesIn(ballot, columns));
  const isMisfit = (mark: Mark | undefined, row: number): boolean => {
    if (!mark?.value) return false;
    // A bare number may be so many points.
    if (mark.value > PLACES) return mark.scale !== undefined && mark.value > columns.length;
    return given[row].indexOf(mark.value) !== given[row].lastIndexOf(mark.value);
  };
  const misfits = columns.map(({ index, marks }) => {
    const count = ballots.filter((ballot, row) => isMisfit(ballot.marks[index], row)).length;
    // One clash is a spoilt ballot.
    return count > 1 && 2 * count > marks.filter(({ value }) => value > 0).length ? count : 0;
  });
  const most = Math.max(...misfits);
  return most > 0 ? columns[misfits.lastIndexOf(most)] : undefined;
}

/** Whether a column may be one more candidate, with its marks mistyped or in other words: most must find a free place. */
export function wouldFit(column: Column, chosen: Column[], ballots: SeenRow[]): boolean {
  if (isAboutTheVoter(column) && isWorded(column) !== chosen.some(isWorded)) return false;
  const mayBeInWords = !seemsNoCandidate(column);
  let balance = 0;
  for (const row of ballots.filter(({ keys }) => keys[column.index])) {
    const [cell, taken] = [row.cells[column.index], valuesIn(row, chosen)];
    const mark = row.marks[column.index] ?? (cell.length <= LONGEST_MARK ? markIn(cell)?.mark : undefined);
    if (!mark) balance += mayBeInWords && Math.max(...taken) > taken.length ? 1 : -1;
    else if (mark.value >= 1 && mark.value <= PLACES) balance += taken.includes(mark.value) ? -1 : 1;
  }
  return balance > 0;
}
