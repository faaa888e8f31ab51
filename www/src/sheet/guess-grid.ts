// Recognises a sheet with a column for each candidate.
import { PLACES } from "../base/limits";
import { type Column, columnsUnder, holdsMarks, isAboutTheVoter, isWorded } from "./column";
import { likelyCandidates, strayAmong, withoutStrays, wouldFit } from "./guess-columns";
import type { Mark } from "./marks";
import { folded, keyOf } from "./names";
import type { Guess, SeenRow } from "./seen";

const ASKS_FOR_RANKS = /\brank|\border\b|排名|排序|순위|رتبه/;
const ASKS_FOR_POINTS = /\bpoints\b|积分|打分|점수|امتیاز/;
const AS_USUAL =
  /\d{4}|top \d+|best to worst|\b1(st)? ?(=|is|for|being) ?(the |your )?(best|favou?rite|first|top)/g;
/** As in "Rank them, with 3 for the best". */
const MAY_TURN_RANKS =
  /\d|high|bigg|larger|greater|worst|least|\blast\b|reverse|越|수록|\bmost\b|\bstars?\b|\brat(e|ing)\b|\bscore/;

export function byCandidates(
  header: SeenRow,
  below: SeenRow[],
  above: SeenRow | undefined,
  width: number,
): Guess | undefined {
  const all = columnsUnder(header, below, width);
  const grids = [...new Set(all.filter(holdsMarks).map(({ question }) => question))]
    .map((asked) => all.filter(({ question }) => question !== undefined && question === asked))
    .filter((columns) => columns.length > 1);
  const likely = grids[0] ?? likelyCandidates(all, width);
  const marked = likely.filter(holdsMarks);
  if (marked.length === 0 || likely.length < 2 || !canBeHeadings(header, below[0], marked)) return undefined;

  const isPlain = grids.length === 0;
  const areWorded = likely.some(isWorded);
  const isAlike = (other: Column): boolean => holdsMarks(other) && isWorded(other) === areWorded;
  const missed = all.filter(
    (other) => !likely.includes(other) && (isPlain || isAlike(other)) && wouldFit(other, likely, below),
  );
  const hasStray = isPlain && strayAmong(likely, below) !== undefined;
  const columns = [...(hasStray ? withoutStrays(likely, below) : likely), ...missed.filter(isAlike)];
  const scale = scaleOf(columns);
  const hasNameTwice = new Set(columns.map(({ name }) => keyOf(name))).size < columns.length;
  const hasHeadingsAbove = columns.every(({ index }) => above?.keys[index]);
  const hasRival =
    grids.length > 1 ||
    (!isPlain && all.filter((other) => !likely.includes(other) && isWorded(other)).length > 1);
  const isInDoubt =
    hasRival || missed.length > 0 || hasNameTwice || hasStray || (isPlain && hasHeadingsAbove);
  const offered = columns.map(({ index }) => index).sort((a, b) => a - b);
  const isTurned = isPlain && mayBeTurned(all, marked, below);
  return {
    reading: { layout: scale ?? "ranks", header: header.number, columns: offered },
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
  const namesVoters = labels.some(isAboutTheVoter);
  return (
    below.length > 1 && (labels.length > 0 || all[0].index > 0) && !namesVoters && marked.every(isBallot)
  );
}

/** Bare numbers never say it themselves: 4, 3, 2, 1 may be ranks or points. */
function scaleOf(columns: Column[]): Mark["scale"] {
  const said = new Set(columns.flatMap(({ marks }) => marks.flatMap(({ scale }) => scale ?? [])));
  if (said.size > 0) return said.size === 1 ? [...said][0] : undefined;
  const question = folded(columns[0].question ?? "");
  if (ASKS_FOR_POINTS.test(question)) return ASKS_FOR_RANKS.test(question) ? undefined : "points";
  if (MAY_TURN_RANKS.test(question.replace(AS_USUAL, ""))) return undefined;
  return ASKS_FOR_RANKS.test(question) ? "ranks" : undefined;
}
