// Recognises a sheet with a column for each choice.

import { PLACES } from "../base/limits";
import { range } from "../base/numbers";
import type { SheetReading } from "../session/sheet-choices";
import { markIn, placeOf } from "./marks";
import { folded, isPrivate, splitHeading } from "./names";
import type { Guess, SeenRow } from "./seen";

/** Asides, and the little words and numbers by which headings of one kind differ. */
const VARYING = /\(.*?\)|\b(and|the|my|your|points?|pts?)\b|s\b|\P{L}/gu;
const OF_A_CHOICE = /^$|choice|pick|prefer|place|vote|favou?rite|best|选|志愿|순위|선택|انتخاب|اولویت/;
const OF_A_REMARK = /why|reason|comment|explain|feedback|^name$|理由|原因|이유|دلیل/;

/** It is sure only of headings that differ in their places alone, so `Preferred first name` is never a first choice. */
export function byHeadings({ cells: headings, keys, number }: SeenRow, below: SeenRow[]): Guess | undefined {
  const mentions = headings.flatMap((heading, column) => {
    const { question = "", name = "" } = splitHeading(heading) ?? {};
    const inBrackets = markIn(name);
    const found = inBrackets ?? markIn(heading);
    const place = found?.mark.scale && placeOf(found.mark);
    if (place === undefined) return [];
    const cells = below.filter((row) => row.keys[column]);
    // A row of ranks looks the same as headings, but has more ranks under it.
    const holdsRanks = 2 * cells.filter(({ marks }) => marks[column]?.scale).length > cells.length;
    // Names such as `1st Grade` look like headings too, but come again among other names.
    const isName = below.some((row) => row.keys.includes(keys[column]) && row.keys.join() !== keys.join());
    const wording = `${inBrackets ? folded(question) : ""} ${found?.rest}`.replace(VARYING, "");
    const isRemark = OF_A_REMARK.test(wording);
    return holdsRanks || isRemark || isName ? [] : { column, place, wording, isUsed: cells.length > 0 };
  });
  const sets = [...new Set(mentions.map(({ wording }) => wording))]
    .map((wording) => mentions.filter((mention) => mention.wording === wording && mention.place < PLACES))
    .filter((set) => [0, 1].every((place) => set.some((mention) => mention.place === place)));
  const used = sets.filter((set) => set.some(({ isUsed }) => isUsed));
  const set = used[0] ?? sets[0];
  if (!set) return undefined;

  const columns = range(0, PLACES).map(
    (place) => set.find((mention) => mention.place === place)?.column ?? -1,
  );
  const isRepeated = used.length > 1 || set.some(({ column }) => !columns.includes(column));
  const mayLackThird = columns[2] < 0 && keys.slice(columns[1] + 1).some(Boolean);
  if (mayLackThird) columns[2] = columns[1] + 1;
  // `First Light` and `Second Light` over numbers may be candidates.
  const mayBeGrid =
    !OF_A_CHOICE.test(set[0].wording) &&
    below.every(({ keys, marks }) => columns.every((at) => !keys[at] || marks[at]));
  return {
    reading: { layout: "choices", header: number, columns },
    question: isRepeated || mayLackThird || mayBeGrid ? "columns" : undefined,
  };
}

/** With no headings to go by, the choices are likely a list in one cell, or the columns that have names in common. */
export function bySharedNames(rows: SeenRow[], width: number): SheetReading {
  const startingAt = (isBallot: (row: SeenRow) => boolean, columns: number[]): SheetReading => {
    const first = rows.findIndex(isBallot);
    const header = (first < 0 ? rows[0] : rows[first - 1])?.number ?? 0;
    return { layout: "choices", header, columns: range(0, PLACES).map((place) => columns[place] ?? -1) };
  };
  const isList = (cell = ""): boolean => cell.trim().endsWith(";") && cell.split(";").length > 2;
  const list = range(0, width).find(
    (column) => 2 * rows.filter(({ cells }) => isList(cells[column])).length >= rows.length,
  );
  if (list !== undefined) return startingAt(({ cells }) => isList(cells[list]), [list, list, list]);

  const namesIn = (column: number): string[] => [
    ...new Set(
      rows.flatMap(({ cells, keys }) =>
        keys[column] && !/\d:\d\d/.test(cells[column]) && !isPrivate(cells[column]) ? keys[column] : [],
      ),
    ),
  ];
  const names = range(0, width).map(namesIn);
  const [met, shared] = [new Set<string>(), new Set<string>()];
  for (const key of names.flat()) (met.has(key) ? shared : met).add(key);
  const sharing = range(0, width).filter((column) => names[column].some((key) => shared.has(key)));
  return startingAt(({ keys }) => keys.some((key) => shared.has(key)), sharing.slice(-PLACES));
}
