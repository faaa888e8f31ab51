// Chooses the words for a sheet's rows and ballots.
import type { Example, Reading } from "../../base/core";
import type { Words } from "../../words/catalogue";
import { letterOf } from "./roles";

/** As the owner knows it: a transposed sheet's rows are its columns. */
export const rowName = ({ sheet: t }: Words, { transposed }: Reading, row: number): string =>
  transposed ? t.column({ letter: letterOf(row - 1) }) : t.row({ row });

export function ballotInWords(words: Words, reading: Reading, { row, gives }: Example): string {
  const t = words.sheet;
  const [a, b, c] = gives.map(([name, points], at) =>
    (at === 0 ? t.firstGift : t.laterGift)({ name, points }),
  );
  return t.gives[c ? "three" : b ? "two" : "one"]({ row: rowName(words, reading, row), a, b, c });
}
