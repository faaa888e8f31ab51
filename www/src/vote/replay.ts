// The steps of one case: its ballots, the rules that were needed, the result. Links hold step
// numbers, so their order is permanent.
import type { PageTally, PageVotes, Standing } from "../core";

/** Numbered as in the core. */
export const RULES = ["score", "firsts", "seconds", "tie"] as const;
export type RuleName = (typeof RULES)[number];
export type Column = Exclude<RuleName, "tie">;

export const PLACES = 3;

export interface Case {
  /** Counted from 1. */
  number: number;
  /** Three logos a ballot, padded with zeros. */
  ballots: Uint32Array;
  ballotCount: number;
  winners: Uint32Array;
  decidedBy: RuleName;
}

export type Step = { /** How many ballots are in. */ counted: number } & (
  | { kind: "ballot"; logos: number[] }
  | { kind: Column | "result" }
);

export function caseAt(votes: PageVotes, number: number): Case {
  const { ballots, ballotBounds, winners, winnerBounds, decidedBy } = votes;
  const [start, end] = [ballotBounds[number - 1], ballotBounds[number]];
  return {
    number,
    ballots: ballots.subarray(PLACES * start, PLACES * end),
    ballotCount: end - start,
    winners: winners.subarray(winnerBounds[number - 1], winnerBounds[number]),
    decidedBy: RULES[decidedBy[number - 1]],
  };
}

/** The logos on a ballot, which counts from 1. */
export const ballotAt = ({ ballots }: Case, number: number): number[] =>
  [...ballots.subarray(PLACES * (number - 1), PLACES * number)].filter((logo) => logo !== 0);

export const pointsFor = (place: number): number => PLACES - place;

const COLUMNS: Column[] = ["score", "firsts", "seconds"];

const rulesApplied = ({ decidedBy }: Case): Column[] => COLUMNS.slice(0, RULES.indexOf(decidedBy) + 1);

export const stepCount = (voteCase: Case): number => voteCase.ballotCount + rulesApplied(voteCase).length + 1;

/** Steps count from 1. */
export function stepAt(voteCase: Case, number: number): Step {
  const { ballotCount } = voteCase;
  if (number <= ballotCount) return { kind: "ballot", counted: number, logos: ballotAt(voteCase, number) };
  return { kind: rulesApplied(voteCase)[number - ballotCount - 1] ?? "result", counted: ballotCount };
}

export function standingAt({ id, score, firsts, seconds, thirds, rank }: PageTally, row: number): Standing {
  return {
    id: id[row],
    score: score[row],
    firsts: firsts[row],
    seconds: seconds[row],
    thirds: thirds[row],
    rank: rank[row],
  };
}

/** How many of the top rows were level before a rule, and how many still are after it. */
export function leadersAround({ leaders, id }: PageTally, rule: Column): [before: number, after: number] {
  const index = RULES.indexOf(rule);
  return [leaders[index - 1] ?? id.length, leaders[index]];
}
