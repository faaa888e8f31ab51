// What the user has said about a vote's spreadsheet.

/** A column for each choice, or one for each candidate that holds ranks or points. */
export type Layout = "choices" | "ranks" | "points";

export interface SheetReading {
  layout: Layout;
  /** The row of headings, from 1. It is 0 when the ballots start at once. */
  header: number;
  /** From 0. For `choices`, that of each of the three, or -1; three times the same holds a list. */
  columns: number[];
}

/** All three choices are in one cell, as `Falcon;Wave;Oak;`. */
export const isList = ({ layout, columns }: SheetReading): boolean =>
  layout === "choices" && columns[0] >= 0 && columns[0] === columns[1];

export type Merge = [name: string, into: string];

export interface SheetChoices {
  /** Whether it is a sheet at all. Only a text that is also a judge's input needs this. */
  isSheet?: boolean;
  /** Undefined while the headings say it. */
  reading?: SheetReading;
  merges?: Merge[];
  /** How many spoilt ballots the user agreed to set aside. A merge may spoil more, and what may spoil fewer clears it. */
  setAside?: number;
  /** The rows that look like notes, and that the user says are ballots. */
  ballotRows?: number[];
  /** What the ballots of a link do not show: the candidates that none names, and how many were set aside. */
  beside?: { names: string[]; setAside: number };
}

/** How the sheet in a link is laid out. */
export const LINKED_READING: SheetReading = { layout: "choices", header: 1, columns: [0, 1, 2] };

/** `sheet=1&aside=2&merge=Falcn&into=Falcon&also=Star`, for a sheet in that layout; or `sheet=0`. */
export function writeSheetChoices({ isSheet, merges = [], beside }: SheetChoices): string {
  return new URLSearchParams([
    ["sheet", isSheet ? "1" : "0"],
    ...(beside?.setAside ? [["aside", String(beside.setAside)]] : []),
    ...merges.flatMap(([name, into]) => [
      ["merge", name],
      ["into", into],
    ]),
    ...(beside?.names ?? []).map((name) => ["also", name]),
  ]).toString();
}

/** Undefined unless `writeSheetChoices` could have written the text. */
export function readSheetChoices(text: string): SheetChoices | undefined {
  const fields = new URLSearchParams(text);
  if (text === "sheet=0") return { isSheet: false };
  const targets = fields.getAll("into");
  const choices: SheetChoices = {
    isSheet: true,
    reading: LINKED_READING,
    merges: fields.getAll("merge").map((name, index) => [name, targets[index]]),
    beside: { names: fields.getAll("also"), setAside: Number(fields.get("aside")) >>> 0 },
  };
  return writeSheetChoices(choices) === fields.toString() ? choices : undefined;
}

/** They hold while the headings stay, since other columns may be private. Spoilt ballots are asked about again. */
export function afterEdit(
  choices: SheetChoices | undefined,
  before: string,
  after: string,
): SheetChoices | undefined {
  const top = (text: string): string => text.split(/\r\n?|\n/, choices?.reading?.header || 1).join("\n");
  return choices && top(before) === top(after)
    ? { ...choices, setAside: undefined, ballotRows: undefined, beside: undefined }
    : undefined;
}
