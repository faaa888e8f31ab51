// Recognises a sheet with a column for each candidate.
import { PLACES } from "../base/limits";
import { fits, type Mark, markIn } from "./marks";
import { folded, keyOf, splitHeading } from "./names";
import type { Guess, SeenRow } from "./seen";

const ABOUT_THE_VOTER =
  /^(#|no\.?|nr\.?|row|age|year|class|grade|time)$|\b(voter|ballot|member|respondent|judge|id|e-?mail|timestamp|date|phone|signature|address)\b|序号|时间|投票人|시간|투표자|타임스탬프|ردیف|زمان/;
const NO_CANDIDATE =
  /\b(number|name|comments?|notes?|remarks?|feedback|why|reason|suggestions?|paid|total|score|table|seat)\b|\?$|编号|姓名|备注|번호|이름|비고|شماره|نام|توضیح/;
const ASKS_FOR_RANKS = /\brank|\border\b|排名|排序|순위|رتبه/;
const ASKS_FOR_POINTS = /\bpoints\b|积分|打分|점수|امتیاز/;
const AS_USUAL = /\d{4}|top \d+|\b1(st)? ?(=|is|for|being) ?(the |your )?(best|favou?rite|first|top)/g;
/** As in "Rank them, with 3 for the best". */
const MAY_TURN_RANKS = /\d|high|worst|least|\bmost\b|\bstars?\b|\brat(e|ing)\b|\bscore/;

interface Column {
  index: number;
  /** What stands before the brackets in `Question [Name]`. */
  question?: string;
  name: string;
  /** Of its cells, those that could be ranks or points. */
  marks: Mark[];
  filled: number;
}

const holdsMarks = ({ marks, filled }: Column): boolean => filled > 0 && 2 * marks.length >= filled;
const isWorded = (column: Column): boolean => holdsMarks(column) && column.marks.some(({ scale }) => scale);

export function byCandidates(
  header: SeenRow,
  below: SeenRow[],
  above: SeenRow | undefined,
  width: number,
): Guess | undefined {
  const all = header.cells.flatMap((heading, index): Column[] => {
    const marks = below.flatMap((row) => row.marks[index] ?? []).filter((mark) => fits(mark, width));
    const filled = below.filter(({ keys }) => keys[index]).length;
    return header.keys[index] ? [{ index, name: heading, ...splitHeading(heading), marks, filled }] : [];
  });
  const grids = [...new Set(all.filter(holdsMarks).map(({ question }) => question))]
    .map((asked) => all.filter(({ question }) => question !== undefined && question === asked))
    .filter((columns) => columns.length > 1);
  const columns = grids[0] ?? underPlainHeadings(all, width);
  const marked = columns.filter(holdsMarks);
  if (marked.length === 0 || columns.length < 2 || !canBeHeadings(header, below[0], marked)) return undefined;

  const scale = scaleOf(columns, below);
  const isInDoubt =
    grids.length > 1 ||
    new Set(columns.map(({ name }) => keyOf(name))).size < columns.length ||
    (grids.length === 0 &&
      (columns.every(({ index }) => above?.keys[index]) ||
        all.some((column) => mayBeLeftOut(column, columns, below))));
  const isTurned = grids.length === 0 && mayBeTurned(all, marked, below);
  return {
    reading: { layout: scale ?? "ranks", header: header.number, columns: columns.map(({ index }) => index) },
    question: isTurned ? "turned" : isInDoubt ? "columns" : scale ? undefined : "scale",
  };
}

/** Under a title stand more headings, and a row of marks is a ballot itself. */
function canBeHeadings(row: SeenRow, next: SeenRow, marked: Column[]): boolean {
  const words = marked.filter(({ index }) => next.keys[index] && !next.marks[index]);
  const isTitle = 2 * words.length > marked.length || next.keys.findLastIndex(Boolean) >= row.cells.length;
  const isBallot = marked.every((column) => {
    const mark = column.question === undefined ? row.marks[column.index] : undefined;
    return mark && (mark.scale || !isWorded(column));
  });
  return !isTitle && !isBallot;
}

const isBeside = ({ name }: Column): boolean =>
  [ABOUT_THE_VOTER, NO_CANDIDATE].some((words) => words.test(folded(name)));

/** The columns with marks, those between them, and the empty ones. `1st` makes a candidate of almost any name. */
function underPlainHeadings(all: Column[], width: number): Column[] {
  const countsRows = ({ marks, filled }: Column): boolean =>
    filled > width && marks.every(({ value }, row) => value === row + 1);
  const worded = all.filter((column) => isWorded(column) && !ABOUT_THE_VOTER.test(folded(column.name)));
  const sure =
    worded.length > 0
      ? worded
      : all.filter((column) => holdsMarks(column) && !isBeside(column) && !countsRows(column));
  const isBetween = ({ index }: Column): boolean =>
    index >= sure[0]?.index && index <= sure[sure.length - 1]?.index;
  return all.filter((column) =>
    column.filled === 0 ? !isBeside(column) : isBetween(column) && column.marks.length > 0,
  );
}

/** Whether a column that was not chosen may be one more candidate, with its marks mistyped or in other words. */
function mayBeLeftOut(column: Column, chosen: Column[], ballots: SeenRow[]): boolean {
  if (chosen.includes(column) || column.filled === 0) return false;
  if (isWorded(column)) return column.marks.some(({ value }) => value <= PLACES);
  const rows = ballots.filter(({ keys }) => keys[column.index]);
  const looksLikeMark = ({ cells }: SeenRow): boolean =>
    cells[column.index].length <= 12 && markIn(cells[column.index]) !== undefined;
  return (
    !isBeside(column) &&
    chosen.some(isWorded) &&
    (rows.every(looksLikeMark) || rows.every((row) => hasGap(ranksIn(row, chosen))))
  );
}

const ranksIn = ({ marks }: SeenRow, columns: Column[]): number[] =>
  columns.flatMap(({ index }) => marks[index]?.value || []);
const hasGap = (ranks: number[]): boolean => Math.max(...ranks) > ranks.length;

/** Coaches write a row for each player and a column for each voter. Then each column is a sound ballot. */
function mayBeTurned(all: Column[], marked: Column[], below: SeenRow[]): boolean {
  const labels = all.filter(({ index, filled }) => index < marked[0].index && filled === below.length);
  const isBallot = ({ marks }: Column): boolean => {
    const scoring = marks.filter(({ value }) => value >= 1 && value <= PLACES);
    const hasFirst = scoring.some(
      ({ value, scale }) => value === 1 || (value === PLACES && scale !== "ranks"),
    );
    return hasFirst && new Set(scoring.map(({ value }) => value)).size === scoring.length;
  };
  const namesVoters = labels.some(({ name }) => ABOUT_THE_VOTER.test(folded(name)));
  return (
    below.length > 1 && (labels.length > 0 || all[0].index > 0) && !namesVoters && marked.every(isBallot)
  );
}

function scaleOf(columns: Column[], ballots: SeenRow[]): Mark["scale"] {
  const said = new Set(columns.flatMap(({ marks }) => marks.flatMap(({ scale }) => scale ?? [])));
  if (said.size > 0) return said.size === 1 ? [...said][0] : undefined;
  const question = folded(columns[0].question ?? "");
  if (ASKS_FOR_POINTS.test(question)) return ASKS_FOR_RANKS.test(question) ? undefined : "points";
  if (MAY_TURN_RANKS.test(question.replace(AS_USUAL, ""))) return undefined;
  if (ASKS_FOR_RANKS.test(question)) return "ranks";
  // No ballot gives 4 points. A gap would mean that a column was missed.
  const rankings = ballots.map((ballot) => ranksIn(ballot, columns));
  const long = rankings.filter((ranks) => ranks.includes(PLACES + 1));
  return !rankings.some(hasGap) && 2 * long.length > ballots.length ? "ranks" : undefined;
}
