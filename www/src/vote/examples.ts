import { textOfLines as lines, type Text } from "../session/text";
import type { Session } from "../session/workspace";
import type { Words } from "../words/catalogue";

/** The gallery. The page opens on the first. */
export const EXAMPLES: Record<Exclude<keyof Words["vote"]["examples"], "sheet">, Session["input"]> = {
  close: lines(
    "9 / 3 4 7 12 / 3 7 4 9 / 2 12 7 / 3 4 9 2 / 3 7 12 4 / 3 9 2 4 / 2 12 9 / 3 2 12 4 / 3 5 2 9 / 0",
  ),
  sample: lines("4 / 3 5 2 1 / 3 12 5 2 / 2 1 2 / 3 2 1 5 / 2 / 3 3 2 1 / 3 2 3 1 / 0"),
  score: lines("3 / 2 1 2 / 2 3 2 / 3 4 2 1 / 0"),
  firsts: lines("2 / 2 1 2 / 3 3 2 1 / 0"),
  seconds: lines("3 / 3 2 3 1 / 2 1 2 / 3 4 5 1 / 0"),
  joint: lines("3 / 3 2 10 7 / 3 10 7 2 / 3 7 2 10 / 0"),
  many: { problem: "vote", shape: "random", ballots: 100, cases: 300, seed: 1 },
};

/** By the indices of the names. Name 4 is name 1 misspelt, which the proposal notices. */
const SHEET_BALLOTS = [
  [0, 1, 2],
  [1, 3, 0],
  [2, 0, 3],
  [1, 5, 2],
  [3, 4, 0],
  [0, 2, 1],
  [1, 0, 5],
];

/** In the reader's language. */
export function sheetExample({ vote: { sheetExample } }: Words): Text {
  const names = [...sheetExample.names.split(","), ""];
  const rows = SHEET_BALLOTS.map((ballot, row) => [
    `18:${10 + 7 * row}`,
    `#${row + 1}`,
    ...ballot.map((choice) => names[choice]),
  ]);
  return lines([sheetExample.headings, ...rows].join(" / "));
}
