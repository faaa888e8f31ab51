// Tells the rows of ballots from what else people put in a sheet.
import type { SheetReading } from "../session/sheet-choices";
import { markIn } from "./marks";
import { isPrivate } from "./names";
import { isFilled, type Row, type Table } from "./table";

/** The last two are spoilt, so that the user sees them. */
export type RowKind = "ballot" | "headings" | "tooWide" | "noBallot";

const TALLY =
  /^(grand )?(totals?|sum|count|tally|rank(ing)?|position|average|results?|score|points|votes|winner|合计|总计|总分|합계|총점|جمع|مجموع)( (votes|points|score|کل))?\W*$/i;
const NOTE = /^(counted|checked|signed) by\b|^(signed|returning officer|scrutineer|(round|part) \d+)\W*$/i;

const says = (words: RegExp, cell: string): boolean => words.test(cell.trim());

/** Makes the sorter of the rows under the headings, which must be given them in order. `isBallot` overrules it. */
export function rowSorter(
  table: Table,
  { layout, header, columns }: SheetReading,
  isBallot: Map<number, boolean>,
): (row: Row) => RowKind {
  const headings = table.headings(header);
  const used = columns.filter((column) => column >= 0);
  const chosen = (cells: string[]): string[] => used.map((column) => cells[column] ?? "");
  // Two exports that were joined have their headings twice.
  const mayRepeat = header > 0 && (layout !== "choices" || chosen(headings).every(markIn));
  let [isFirst, isInTally] = [true, false];

  return ({ cells, number, followsGap }) => {
    const choices = layout === "choices" ? chosen(cells) : [];
    // A tally under the ballots runs to the end, or to the next empty row.
    if (followsGap && !isFirst) isInTally = [cells[0], ...choices].some((cell) => says(TALLY, cell));
    isFirst = false;
    if (mayRepeat && used.every((column) => cells[column] === headings[column])) return "headings";

    const isLabelled = says(NOTE, cells[0]) || (!used.includes(0) && says(TALLY, cells[0]));
    if (isBallot.get(number) === false) return "noBallot";
    if (!isBallot.has(number) && (isInTally || isLabelled || choices.some(isPrivate))) return "noBallot";

    // A comma in a name that has no quotes pushes the later cells along.
    const isWide =
      cells.findLastIndex(isFilled) >= headings.length ||
      cells.length > Math.max(headings.length, table.usualWidth);
    return header > 0 && isWide ? "tooWide" : "ballot";
  };
}
