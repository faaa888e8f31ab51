// Finds the headings, the layout and the columns of ballots. Where the sheet does not settle them, it asks.
import { range } from "../base/numbers";
import type { SheetReading } from "../session/sheet-choices";
import { type Mark, markOf, placeOf } from "./marks";
import { folded, keyOf, splitHeading } from "./names";
import { isFilled, type Row, type Table } from "./table";

export interface Guess {
  reading: SheetReading;
  /** With one, the reading is only a start for the user. */
  question?: "scale" | "columns";
}

const MOST_TITLE_ROWS = 30;
/** Headings of what a form collects beside the vote. */
const NO_CANDIDATE =
  /^(#|no\.?|nr\.?|row|age|year|class|grade|score)$|\b(voter|ballot|member|respondent|id|number|name|e-?mail|timestamp|date|comments?|notes?|remarks?|feedback|why|reason|total)\b|\?$|序号|编号|姓名|时间|备注|投票人|번호|이름|시간|비고|투표자|ردیف|شماره|زمان|توضیح/;
const COMMENT = /\b(why|reason|comment|explain)|理由|原因|이유|دلیل/;
const ASKS_FOR_RANKS = /rank|order|排名|排序|순위|رتبه/;
const ASKS_FOR_POINTS = /points|积分|打分|점수|امتیاز/;

export function guess({ sample, width }: Table): Guess {
  for (const [index, header] of sample.slice(0, MOST_TITLE_ROWS).entries()) {
    const below = sample.slice(index + 1);
    const found = byChoices(header, below) ?? byCandidates(header, below, width);
    if (found) return found;
  }
  return { reading: bySharedNames(sample, width), question: "columns" };
}

const cellsIn = (rows: Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column]).filter(isFilled);

function byChoices({ cells: headings, number }: Row, below: Row[]): Guess | undefined {
  const places = headings.map((heading) => {
    const mark = markOf(splitHeading(heading)?.name ?? "") ?? markOf(heading);
    return mark?.scale && !COMMENT.test(folded(heading)) ? placeOf(mark, undefined) : -1;
  });
  const columns = range(0, 3).map((place) => places.indexOf(place));
  // A row of ranks looks the same, but has more ranks under it.
  if (columns[0] < 0 || columns[1] < 0) return undefined;
  const firstChoices = cellsIn(below, columns[0]);
  if (firstChoices.length > 0 && firstChoices.every((cell) => markOf(cell)?.scale)) return undefined;
  const isRepeated = columns.some((column, place) => places.lastIndexOf(place) !== column);
  const mayLackThird = columns[2] < 0 && headings.slice(columns[1] + 1).some(isFilled);
  return {
    reading: { layout: "choices", header: number, columns },
    question: isRepeated || mayLackThird ? "columns" : undefined,
  };
}

interface Column {
  index: number;
  heading: string;
  /** Of its cells, those that could be ranks or points. */
  marks: Mark[];
  filled: number;
}

function byCandidates({ cells: headings, number }: Row, below: Row[], width: number): Guess | undefined {
  const all = headings.flatMap((heading, index): Column[] => {
    const cells = cellsIn(below, index).filter(keyOf);
    const marks = cells
      .flatMap((cell) => markOf(cell) ?? [])
      .filter(({ value }) => value <= Math.max(3, width));
    return isFilled(heading) ? [{ index, heading, marks, filled: cells.length }] : [];
  });
  const questionOf = ({ heading }: Column): string | undefined => splitHeading(heading)?.question;
  const asked = [...new Set(all.filter(holdsMarks).map(questionOf))]
    .map((question) => [question, all.filter((column) => questionOf(column) === question)] as const)
    .filter(([question, columns]) => question !== undefined && columns.length > 1);
  const [question = "", columns] = asked[0] ?? ["", unlabelled(all)];
  const marked = columns.filter(holdsMarks);
  if (marked.length === 0 || columns.length < 2) return undefined;
  // Under a title stand more headings, and a row of marks is a ballot itself.
  const nextCells = marked.map(({ index }) => below[0].cells[index] ?? "");
  const isTitle = 2 * nextCells.filter((cell) => keyOf(cell) && !markOf(cell)).length > marked.length;
  if (isTitle || marked.every(({ heading }) => markOf(heading))) return undefined;

  const indexes = columns.map(({ index }) => index);
  const scale = scaleOf(marked, folded(question), below, indexes);
  const worded = marked.filter(({ marks }) => marks.some((mark) => mark.scale));
  const mayHaveOthers =
    asked.length > 1 || (asked.length === 0 && worded.length > 0 && worded.length < marked.length);
  return {
    reading: { layout: scale ?? "ranks", header: number, columns: indexes },
    question: mayHaveOthers ? "columns" : scale ? undefined : "scale",
  };
}

const holdsMarks = ({ marks, filled }: Column): boolean => filled > 0 && 2 * marks.length >= filled;

/** The candidates among headings that share no question: those with marks, those between them, and the empty. */
function unlabelled(all: Column[]): Column[] {
  const countsRows = ({ marks, filled }: Column): boolean =>
    filled > 3 && marks.every(({ value }, row) => value === row + 1);
  const possible = all.filter((column) => !NO_CANDIDATE.test(folded(column.heading)) && !countsRows(column));
  const [first, last] = [possible.findIndex(holdsMarks), possible.findLastIndex(holdsMarks)];
  const [from, to] = [possible[first]?.index, possible[last]?.index];
  return all.filter(
    (column) =>
      (column.index >= from && column.index <= to) || (column.filled === 0 && possible.includes(column)),
  );
}

function scaleOf(marked: Column[], question: string, ballots: Row[], columns: number[]): Mark["scale"] {
  const said = new Set(marked.flatMap(({ marks }) => marks.flatMap(({ scale }) => scale ?? [])));
  if (said.size > 0) return said.size === 1 ? [...said][0] : undefined;
  if (ASKS_FOR_POINTS.test(question)) return ASKS_FOR_RANKS.test(question) ? undefined : "points";
  // A question such as "Rank them, with 3 for the best" may turn the numbers around.
  if (ASKS_FOR_RANKS.test(question) && !/\d/.test(question.replace(/top \d+/, ""))) return "ranks";
  // No ballot gives 4 points.
  const ranksAll = ({ cells }: Row): boolean => {
    const values = new Set(columns.map((column) => markOf(cells[column] ?? "")?.value));
    return [1, 2, 3, 4].every((rank) => values.has(rank));
  };
  return 2 * ballots.filter(ranksAll).length > ballots.length ? "ranks" : undefined;
}

/** With no headings to go by, the choices are likely the columns that have names in common. */
function bySharedNames(sample: Row[], width: number): SheetReading {
  const keys = range(0, width).map((column) => new Set(cellsIn(sample, column).map(keyOf)));
  const [seen, shared] = [new Set<string>(), new Set<string>()];
  for (const key of keys.flatMap((own) => [...own].filter(Boolean))) (seen.has(key) ? shared : seen).add(key);
  const isShared = (cell: string): boolean => shared.has(keyOf(cell));
  const sharing = range(0, width)
    .filter((column) => [...keys[column]].some(isShared))
    .slice(-3);
  const firstBallot = sample.findIndex(({ cells }) => cells.some(isShared));
  return {
    layout: "choices",
    header: firstBallot < 0 ? (sample[0]?.number ?? 0) : (sample[firstBallot - 1]?.number ?? 0),
    columns: range(0, 3).map((place) => sharing[place] ?? -1),
  };
}
