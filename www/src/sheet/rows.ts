// Tells the rows of ballots from what else people put in a sheet.
import type { SheetReading } from "../session/sheet-choices";
import { markIn } from "./marks";
import { isPrivate } from "./names";
import { isFilled, type Row, type Table } from "./table";

/** The last three are spoilt, so that the user sees them. */
type RowKind = "ballot" | "headings" | "secondTable" | "tooWide" | "noBallot";

/** Takes the rows under the headings, in order. */
export type RowSorter = (row: Row) => RowKind;

const TALLY =
  /^(grand |final |most |最终|최종 ?)?(totals?|sum|count|tally|rank(ing)?|position|plac(e|ing)|example|e\.g|overall|average|results?|score|points|votes|winners?|合计|总计|总分|排名|名次|结果|합계|총점|순위|결과|جمع|مجموع|رتبه|نتیجه)( (votes|points|score|کل))?[\s\p{P}]*$/iu;
const SIGNATURE = /^(counted|checked|signed) by\b|^(signed|returning officer|scrutineer)\W*$/i;
const SECTION = /^(round|part) \d+\W*$/i;

const says = (words: RegExp, cell: string): boolean => words.test(cell.trim());
const isAlone = ({ cells }: Row): boolean => cells.filter(isFilled).length === 1;

/** `notes` are the rows that their shape gave away. The user's `ballotRows` overrule all signs. */
export function rowSorter(
  table: Table,
  { layout, header, columns }: SheetReading,
  notes: number[],
  ballotRows: number[],
): RowSorter {
  const headings = table.headings(header);
  const used = columns.filter((column) => column >= 0);
  const chosen = (cells: string[]): string[] => used.map((column) => cells[column] ?? "");
  // Two exports that were joined have their headings twice.
  const mayRepeat = header > 0 && (layout !== "choices" || chosen(headings).every(markIn));
  const noted = new Set(notes);
  let above: Row | undefined;
  let isInTally = false;

  return (row) => {
    const { cells, number, followsGap } = row;
    const choices = layout === "choices" ? chosen(cells) : [];
    // A tally under the ballots runs to the end, or to the next empty row.
    if (followsGap && above) isInTally = [cells[0], ...choices].some((cell) => says(TALLY, cell));
    const isUnderTitle = above?.followsGap && isAlone(above);
    above = row;
    if (mayRepeat && used.every((column) => cells[column] === headings[column]))
      return isUnderTitle ? "secondTable" : "headings";

    const isLabelled =
      says(SIGNATURE, cells[0]) ||
      (says(SECTION, cells[0]) && isAlone(row)) ||
      (!used.includes(0) && says(TALLY, cells[0]));
    const isNote = noted.has(number) || isInTally || isLabelled || choices.some(isPrivate);
    if (isNote && !ballotRows.includes(number)) return "noBallot";

    // A comma in a name that has no quotes pushes the later cells along.
    const isWide =
      cells.findLastIndex(isFilled) >= headings.length ||
      cells.length > Math.max(headings.length, table.usualWidth);
    return header > 0 && isWide ? "tooWide" : "ballot";
  };
}
