// What the user has said about a vote's spreadsheet.
import type { Question, Reading, Topic, Totals } from "../base/core";

export interface SheetState {
  /** Whether it is a sheet at all. Only a workbook, and a text that is also a judge's input, need this. */
  isSheet?: boolean;
  /** For the proposal. Undefined to let the core find it. */
  separator?: string;
  /** Undefined while the proposal stands as the core made it. */
  status?: "draft" | "confirmed";
  reading?: Reading;
  /** Set by the first edit of the text. The reading holds only while these are its headings. */
  headings?: string[];
  title?: string;
  /** An edit has undone what was said of single rows. */
  haveRowsMoved?: boolean;
  /** How many spoilt ballots the user agreed to set aside. A later merge may spoil more. */
  agreedSpoilt?: number;
  /** The readings of a form's other votes, by their place among them. */
  otherVotes?: Record<number, Reading>;
  /** The ballots that a link only counts, and does not hold. */
  uncounted?: Pick<Totals, "blank" | "setAside" | "repeats">;
}

/** As a last row, it says that no row is a total or a note, whatever is added. */
export const EVERY_ROW = 2 ** 32 - 1;

/** What tells one answer from another. */
const SIGNS: Record<Topic, (reading: Reading) => unknown> = {
  vote: ({ transposed, layout, columns, only }) => `${Boolean(transposed)} ${layout} ${columns} ${only}`,
  scale: ({ scale }) => scale,
  weight: ({ weight, unweighted }) => weight ?? Boolean(unweighted),
  footer: ({ lastRow }) => lastRow,
  repeats: ({ repeats }) => repeats,
};

/** Its index, or -1. */
export const chosenAnswer = ({ topic, answers }: Question, reading: Reading): number =>
  answers.findIndex((answer) => SIGNS[topic](answer.reading) === SIGNS[topic](reading));

export const namesRows = ({ setAside, lastRow = EVERY_ROW }: Reading = {}): boolean =>
  Boolean(setAside?.length) || lastRow !== EVERY_ROW;

const withoutRows = (reading: Reading): Reading => ({
  ...reading,
  setAside: [],
  setAsideSpoilt: false,
  lastRow: reading.lastRow === EVERY_ROW ? EVERY_ROW : undefined,
});

/** An edit may move the rows, so what was said of single rows is asked again. `headings` are those on show. */
export function afterEdit(
  state: SheetState | undefined,
  headings: string[] | undefined,
  before: string,
  after: string,
): SheetState | undefined {
  const firstLine = (text: string): string => text.split(/[\r\n]/, 1)[0];
  const { isSheet, separator } = (firstLine(before) === firstLine(after) && state) || {};
  if (!state?.reading) return isSheet === undefined && !separator ? undefined : { isSheet, separator };
  const others = Object.entries(state.otherVotes ?? {});
  const namedRows = [state.reading, ...others.map(([, other]) => other)].some(namesRows);
  return {
    isSheet,
    separator,
    status: namedRows ? "draft" : state.status,
    haveRowsMoved: namedRows || state.haveRowsMoved,
    reading: withoutRows(state.reading),
    headings: state.headings ?? headings ?? [],
    title: state.title,
    otherVotes: Object.fromEntries(others.map(([at, other]) => [at, withoutRows(other)])),
  };
}
