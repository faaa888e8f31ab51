// Finds the notes and tallies among the ballots by their shape, whatever their language. The user has the last word.
import type { Choices } from "./ballots";
import type { Candidate } from "./roster";
import { isFilled, type Row } from "./table";

const MOST_SUSPECTS = 5000;
/** With more, it is a vote in which many choose alone. */
const MOST_NOTES = 20;
/** A new name is a surprise once there are this many ballots for each name that is chosen only once. */
const BALLOTS_TO_A_STRANGER = 6;

interface Suspect {
  row: Row;
  choices: Choices;
  /** A name and then a number, under ballots that have no numbers. */
  isScore: boolean;
}

const isNumber = (choice: Candidate | undefined): boolean => /^\d+$/.test(choice?.key ?? "");
/** A colon counts as one. */
const wordsIn = ({ name }: Candidate): number => name.split(/ |([:：])/).filter(Boolean).length;

export class NoteFinder {
  private readonly suspects: Suspect[] = [];
  private readonly seen = { rows: 0, gaps: 0, firstBallot: 0, lastBallot: 0, hasNumbers: false };
  /** The other columns that every sure ballot fills, such as its time. */
  private alwaysFilled?: number[];

  constructor(private readonly columns: number[]) {}

  /** Takes each row that chooses someone, before its votes are added. */
  see(row: Row, choices: Choices): void {
    const { seen } = this;
    if (seen.rows++ === 0) seen.firstBallot = row.number;
    else if (row.followsGap) seen.gaps++;
    const [first, second] = choices;
    const isScore = seen.rows > 1 && !seen.hasNumbers && !!first && !isNumber(first) && isNumber(second);
    if (!isScore) seen.hasNumbers ||= choices.some(isNumber);
    if (isScore || choices.every((choice) => !choice?.votes)) {
      if (this.suspects.length < MOST_SUSPECTS) this.suspects.push({ row, choices, isScore });
    } else {
      seen.lastBallot = row.number;
      this.alwaysFilled ??= [...row.cells.keys()].filter((column) => !this.columns.includes(column));
      this.alwaysFilled = this.alwaysFilled.filter((column) => isFilled(row.cells[column]));
    }
  }

  /** The numbers of the rows that name no one whom others name, and stand apart from the ballots too. */
  notes(candidates: Candidate[], nearMatches: string[]): number[] {
    const { rows, gaps, firstBallot, lastBallot } = this.seen;
    const isStranger = (one?: Candidate): boolean =>
      !one || (one.votes === 1 && one.countedAs === one && !nearMatches.includes(one.name));
    const scores = this.suspects.filter(({ isScore, row }) => isScore && row.number > lastBallot);
    const odd = this.suspects.filter(({ isScore, choices }) => !isScore && choices.every(isStranger));
    const known = candidates.filter(({ votes }) => votes > 1);
    if (known.length === 0 || odd.length > MOST_NOTES) return [];

    const mostWords = known.reduce((most, one) => Math.max(most, wordsIn(one)), 0);
    const startsSentence = ([first]: Choices): boolean => !!first && wordsIn(first) > mostWords + 1;
    const isNewNameRare = rows >= BALLOTS_TO_A_STRANGER * (candidates.length - known.length);
    const isSetOff = ({ row }: Suspect): boolean =>
      row.followsGap && row.number > firstBallot && 2 * gaps < rows;
    const standsApart = (suspect: Suspect): boolean => {
      const { row, choices } = suspect;
      if (this.alwaysFilled?.some((column) => !isFilled(row.cells[column]))) return true;
      if (choices.every(Boolean)) return row.number > lastBallot && (isSetOff(suspect) || scores.length > 1);
      return isSetOff(suspect) || startsSentence(choices) || isNewNameRare;
    };
    const tally = scores.length > 1 ? scores : scores.filter(isSetOff);
    return [...odd.filter(standsApart), ...tally].map(({ row }) => row.number);
  }
}
