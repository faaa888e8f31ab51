// Finds the notes and tallies among the ballots by their shape, whatever their language. The user has the last word.
import type { Layout, Merge } from "../session/sheet-choices";
import type { Choices } from "./ballots";
import type { Candidate } from "./roster";
import type { Row } from "./table";

/** A row that chooses someone. */
export interface Ballot extends Row {
  choices: Choices;
}

/** Of a long sheet, this many rows at each end are looked at. */
const END_ROWS = 1000;
/** With more, it is a vote in which many choose alone. */
const MOST_NOTES = 20;
/** A new name is a surprise once there are this many ballots for each name that is chosen only once. */
const BALLOTS_TO_A_STRANGER = 6;

export function keepIfNearAnEnd(ballots: Ballot[], ballot: Ballot): void {
  if (ballots.push(ballot) > 3 * END_ROWS) ballots.splice(END_ROWS, END_ROWS);
}

/** The numbers of the rows that look like no ballots. */
export const notesAmong = (
  ballots: Ballot[],
  layout: Layout,
  candidates: Candidate[],
  near: Merge[],
): number[] => [
  ...unstampedEnd(ballots),
  ...(layout === "choices" ? oddRowsOfNames(ballots, candidates, near) : []),
];

const hasTime = ({ cells }: Ballot): boolean => cells.some((cell) => /\d:\d\d/.test(cell));

/** A form stamps each ballot with its time, so a last row without one was added by hand. */
function unstampedEnd(ballots: Ballot[]): number[] {
  const unstamped = ballots.findIndex((ballot) => !hasTime(ballot));
  return unstamped > 1 && unstamped === ballots.length - 1 ? [ballots[unstamped].number] : [];
}

/** A near match of a common name is more likely a slip. */
function oddRowsOfNames(ballots: Ballot[], candidates: Candidate[], near: Merge[]): number[] {
  const common = new Set(candidates.filter(({ votes }) => votes > 1).map(({ name }) => name));
  const slips = near.filter(([, into]) => common.has(into)).map(([name]) => name);
  const isStranger = (one: Candidate): boolean => one.votes === 1 && !slips.includes(one.name);
  const odd = new Set(ballots.filter(({ choices }) => choices.every((one) => !one || isStranger(one))));
  // Where empty rows are common, one sets nothing off.
  const gaps = ballots.slice(1).filter(({ followsGap }) => followsGap);
  const setOff = new Set(2 * gaps.length < ballots.length ? gaps : []);
  const tally = tallyUnder(ballots, odd, setOff);
  const usual = ballots.filter((ballot) => !odd.has(ballot) && !tally.includes(ballot));
  if (usual.length < 2) return [];

  const isUnlike = unlike(usual, candidates);
  const headsTally = ({ number }: Ballot): boolean =>
    tally.length > 0 && number > usual[usual.length - 1].number;
  const isNote = (ballot: Ballot): boolean => headsTally(ballot) || isUnlike(ballot, setOff.has(ballot));
  return [...tally, ...(odd.size > MOST_NOTES ? [] : [...odd].filter(isNote))].map(({ number }) => number);
}

/** Such as `8`, `8 pts` or `8점`. */
const isAmount = (one: Candidate | undefined): boolean =>
  /^\d[\d.,]*(\D{2,6}|[^\da-z])?$/.test(one?.key ?? "");

const isScore = ({ choices }: Ballot): boolean =>
  choices.some(isAmount) && choices.filter((one) => one && !isAmount(one)).length <= 1;

/** The last rows, if they hold amounts and the ballots above hold none. One alone must be set off. */
function tallyUnder(ballots: Ballot[], odd: Set<Ballot>, setOff: Set<Ballot>): Ballot[] {
  const start = ballots.findLastIndex((ballot) => !isScore(ballot) && !odd.has(ballot)) + 1;
  if (ballots.slice(0, start).some(({ choices }) => choices.some(isAmount))) return [];
  const scores = ballots.slice(start).filter(isScore);
  return scores.length > 1 ? scores : scores.filter((score) => setOff.has(score));
}

/** A colon counts as one. */
const wordsIn = (one: Candidate | undefined): number =>
  one?.name.split(/ |([:：])/).filter(Boolean).length ?? 0;

/** Makes the test of a row that names only what no other row names. */
function unlike(usual: Ballot[], candidates: Candidate[]): (odd: Ballot, isSetOff: boolean) => boolean {
  const mostWords = Math.max(...usual.flatMap(({ choices }) => choices.map(wordsIn)));
  const strangers = candidates.filter(({ votes }) => votes === 1).length;
  const isNewNameRare = usual.length + 1 >= BALLOTS_TO_A_STRANGER * strangers;
  const areStamped = usual.every(hasTime);
  const haveAmounts = usual.some(({ choices }) => choices.some(isAmount));

  return (odd, isSetOff) => {
    if (areStamped) return !hasTime(odd);
    // `3, 2, 1` among names is a key to the columns.
    if (odd.choices.every(Boolean))
      return (!haveAmounts && odd.choices.every(isAmount)) || (isSetOff && isNewNameRare);
    return isSetOff || isNewNameRare || wordsIn(odd.choices[0]) > mostWords + 1;
  };
}
