// A sheet's text as rows of cells, and back.
import Papa from "papaparse";

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  /** Where it starts in the table's text. */
  offset: number;
  /** So it is not known where its cells end. */
  hasBadQuote: boolean;
}

/** In the order that settles a draw: commas stand in names more often than the others. */
const DELIMITERS = ["\t", ";", ","];
const SAMPLE_ROWS = 1000;

export const isFilled = (cell: string | undefined): cell is string => /\S/.test(cell ?? "");

export class Table {
  /** The first rows that are not empty. */
  readonly sample: Row[];
  readonly width: number;
  private readonly text: string;
  private readonly delimiter: string;

  constructor(written: string) {
    // The library takes one kind of line end. A chat's Markdown fence is no row.
    this.text = written.replace(/\r\n?/g, "\n").replace(/^```\w*$/gm, "");
    // The library's own guess looks at ten rows, and a title or a short row upsets it.
    const readings = DELIMITERS.map((delimiter) => {
      const sample: Row[] = [];
      eachRow(this.text, delimiter, (row) => sample.push(row) < SAMPLE_ROWS);
      return { delimiter, sample, fit: evenness(sample) };
    });
    [{ delimiter: this.delimiter, sample: this.sample }] = readings.sort((a, b) => b.fit - a.fit);
    this.width = Math.max(0, ...this.sample.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  }

  /** Visits the rows that are not empty, until `visit` returns false. */
  each(visit: (row: Row) => boolean): void {
    eachRow(this.text, this.delimiter, visit);
  }

  lineOf({ offset }: Row): number {
    return 1 + lineEnds(this.text.slice(0, offset));
  }
}

/** The share of the rows that have the commonest width above one. */
function evenness(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells, hasBadQuote } of rows) {
    if (cells.length > 1 && !hasBadQuote) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  return Math.max(0, ...counts.values()) / (rows.length || 1);
}

export function lineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function eachRow(text: string, delimiter: string, visit: (row: Row) => boolean): void {
  let [number, offset] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text at once, even for a few rows.
    fastMode: false,
    step({ data: cells, errors, meta }, parser): void {
      number++;
      if (cells.some(isFilled) && !visit({ number, cells, offset, hasBadQuote: errors.length > 0 }))
        parser.abort();
      offset = meta.cursor;
    },
  });
}

export const toCsv = (rows: (string | number)[][], newline: string): string =>
  Papa.unparse(rows, { newline }) + newline;
