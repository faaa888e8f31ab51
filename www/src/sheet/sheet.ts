// Reads a spreadsheet of ballots as far as it can without a guess. The core tallies them.

import { PLACES } from "../base/limits";
import { range } from "../base/numbers";
import { LINKED_READING, type SheetChoices, type SheetReading } from "../session/sheet-choices";
import type { Choices } from "./ballots";
import { type Count, countBallots, type Hindrance, namesIn } from "./count";
import { guess } from "./guess";
import { SHEET_LIMITS } from "./limits";
import { isGarbled, isPrivate, tidy } from "./names";
import type { Guess } from "./seen";
import { lineEnds, Table, toCsv } from "./table";

const PREVIEW = { rows: 40, letters: 200 };

/** What the page shows of a sheet. */
export interface SheetReport {
  /** The first rows that are not empty, with every column. No link or export may take them. */
  preview: { number: number; cells: string[] }[];
  reading: SheetReading;
  count?: Count;
  /** At most one of these two says why there is no result yet. */
  question?: Guess["question"] | "isSheet";
  obstacle?: Hindrance;
}

export interface Sheet {
  report: SheetReport;
  /** Empty while there is no result. */
  choices: Choices;
}

const unread = (kind: "notUtf8" | "tooLarge"): Sheet => ({
  report: { preview: [], reading: LINKED_READING, obstacle: { kind } },
  choices: [],
});

/** `mayBeInput` when the text is also a valid input of a judge. */
export function readSheet(text: string, said: SheetChoices, mayBeInput: boolean): Sheet {
  if (text.includes("\0")) return unread("notUtf8");
  if (lineEnds(text) > SHEET_LIMITS.rows + 1) return unread("tooLarge");
  const table = new Table(text);
  if (table.width > SHEET_LIMITS.columns) return unread("tooLarge");

  const { reading, question }: Guess = said.reading ? { reading: said.reading } : guess(table);
  const preview = table.sample.slice(0, PREVIEW.rows).map(({ number, cells }) => ({
    number,
    cells: range(0, table.width).map((column) => tidy((cells[column] ?? "").slice(0, PREVIEW.letters))),
  }));
  if (mayBeInput && !said.isSheet) return { report: { preview, reading, question: "isSheet" }, choices: [] };
  if (question) {
    const read = preview.flatMap(({ cells }) => reading.columns.map((column) => cells[column]));
    return isGarbled(read.join())
      ? unread("notUtf8")
      : { report: { preview, reading, question }, choices: [] };
  }
  const { choices, count, obstacle } = countBallots(table, reading, said);
  return { report: { preview, reading, count, obstacle }, choices };
}

/** Whether the top of some other text, such as an answer, is a sheet that was put in the wrong place. */
export function holdsBallots(top: string): boolean {
  const table = new Table(top);
  if (table.width < PLACES || table.width > SHEET_LIMITS.columns) return false;
  return guess(table).question !== "columns" || table.sample.some(({ cells }) => cells.some(isPrivate));
}

/** The same count, from a sheet that holds the choices and nothing else. Undefined while there is no result. */
export function choicesAlone({
  report: { count },
  choices,
}: Sheet): { text: string; said: SheetChoices } | undefined {
  if (!count || choices.length === 0) return undefined;
  const rows = namesIn(choices).map((names) => (names.some(Boolean) ? names : ["-", "", ""]));
  const [written, chosen] = [new Set(rows.flat()), new Set(choices.map((choice) => choice?.countedAs.id))];
  return {
    text: toCsv([["First choice", "Second choice", "Third choice"], ...rows], "\n"),
    said: {
      isSheet: true,
      reading: LINKED_READING,
      merges: count.merged.filter(([name]) => written.has(name)),
      beside: {
        names: count.names.filter((_, index) => !chosen.has(index + 1)),
        setAside: count.spoiltCount,
      },
    },
  };
}
