// A sheet's text as rows of cells, and back.
import Papa from "papaparse";

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  /** Where it starts in the table's text. */
  offset: number;
  /** The row above it is empty. */
  followsGap: boolean;
  /** So it is not known where its cells end. */
  hasBadQuote: boolean;
}

/** In the order that settles a draw: commas stand in names more often than the others. */
const DELIMITERS = ["\t", ";", ",", "，", "،"];
/** A cell in quotes, or else one that only starts with a quote. */
const QUOTED_BETWEEN_TABS = /(?<=^|\t)(?:("[^"\t]*(?:""[^"\t]*)*"(?=\t|$))|"[^\t\n]*)/gm;
const SAMPLE_ROWS = 1000;

export const isFilled = (cell: string | undefined): cell is string => /\S/.test(cell ?? "");

export class Table {
  /** The first rows that are not empty. */
  readonly sample: Row[];
  /** Up to the last cell that any of them fills. */
  readonly width: number;
  /** How many cells most of them have. */
  readonly usualWidth: number;
  private readonly text: string;
  private readonly delimiter: string;

  constructor(written: string) {
    // The library takes one kind of line end. A chat's Markdown fence is no row.
    const plain = written.replace(/\r\n?/g, "\n").replace(/^```\w*$/gm, "");
    // The library's own guess looks at ten rows, and a title or a short row upsets it.
    const readings = DELIMITERS.filter((delimiter) => delimiter === "," || plain.includes(delimiter)).map(
      (delimiter) => {
        const text = delimiter === "\t" ? withQuotesEscaped(plain) : withQuotesFlush(plain, delimiter);
        const sample: Row[] = [];
        eachRow(text, delimiter, (row) => sample.push(row) < SAMPLE_ROWS);
        return { text, delimiter, sample, ...commonestWidth(sample) };
      },
    );
    [{ text: this.text, delimiter: this.delimiter, sample: this.sample, usualWidth: this.usualWidth }] =
      readings.sort((a, b) => b.share - a.share);
    this.width = Math.max(0, ...this.sample.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  }

  /** Visits the rows that are not empty, until `visit` returns false. */
  each(visit: (row: Row) => boolean): void {
    eachRow(this.text, this.delimiter, visit);
  }

  /** None for row 0. */
  headings(row: number): string[] {
    return this.sample.find(({ number }) => number === row)?.cells ?? [];
  }

  lineOf({ offset }: Row): number {
    return 1 + lineEnds(this.text.slice(0, offset));
  }
}

/** Spreadsheets copy a cell such as `"Oak" is good` as it stands. */
const withQuotesEscaped = (text: string): string =>
  text.replace(QUOTED_BETWEEN_TABS, (cell, whole) => whole ?? `"${cell.replaceAll('"', '""')}"`);

/** People type `A, "Oak, green"`, and the library takes a quote only at the very start of a cell. */
const withQuotesFlush = (text: string, delimiter: string): string =>
  text.includes(' "')
    ? text.replace(new RegExp(`(?<=^|${delimiter}) *("[^"]*(?:""[^"]*)*") *(?=${delimiter}|$)`, "gm"), "$1")
    : text;

/** Of the widths above one, with the share of the rows that have it. The earlier wins a draw. */
function commonestWidth(rows: Row[]): { usualWidth: number; share: number } {
  const counts = new Map<number, number>();
  for (const { cells, hasBadQuote } of rows) {
    if (cells.length > 1 && !hasBadQuote) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  const [usualWidth, count] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [1, 0];
  return { usualWidth, share: count / (rows.length || 1) };
}

export function lineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function eachRow(text: string, delimiter: string, visit: (row: Row) => boolean): void {
  let [number, offset, followsGap] = [0, 0, false];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text at once, even for a few rows.
    fastMode: false,
    step({ data: cells, errors, meta }, parser): void {
      number++;
      const isEmpty = !cells.some(isFilled);
      if (!isEmpty && !visit({ number, cells, offset, followsGap, hasBadQuote: errors.length > 0 }))
        parser.abort();
      [offset, followsGap] = [meta.cursor, isEmpty];
    },
  });
}

export const toCsv = (rows: (string | number)[][], newline: string): string =>
  Papa.unparse(rows, { newline }) + newline;
