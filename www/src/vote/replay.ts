// The steps of one case: its ballots, the rules that were needed, the result. Links hold step
// numbers, so their order is permanent.
import type { PageTally, PageVotes, RuleKind } from "../base/core";
import { range } from "../base/numbers";

export type Column = Exclude<RuleKind, "tie">;

export const PLACES = 3;

export interface Case {
  /** Counted from 1. */
  number: number;
  /** Three logos a ballot, padded with zeros. */
  ballots: Uint32Array;
  ballotCount: number;
  winners: Uint32Array;
  topScore: number;
  decidedBy: RuleKind;
}

export type Step = {
  /** Counted from 1. */
  number: number;
  /** How many ballots are in. */
  counted: number;
} & ({ kind: "ballot"; logos: number[] } | { kind: Column | "result" });

export function caseAt(votes: PageVotes, number: number): Case {
  const { ballots, ballotBounds, winners, winnerBounds, topScores, decidedBy } = votes;
  const [start, end] = [ballotBounds[number - 1], ballotBounds[number]];
  return {
    number,
    ballots: ballots.subarray(PLACES * start, PLACES * end),
    ballotCount: end - start,
    winners: winners.subarray(winnerBounds[number - 1], winnerBounds[number]),
    topScore: topScores[number - 1],
    decidedBy: votes.ruleKinds[decidedBy[number - 1]],
  };
}

/** The logos on a ballot, which counts from 1. */
export const ballotAt = ({ ballots }: Case, number: number): number[] =>
  [...ballots.subarray(PLACES * (number - 1), PLACES * number)].filter((logo) => logo !== 0);

/** The case by itself, as a judge would send it. */
export function inputOf(voteCase: Case): string {
  const lines = range(1, voteCase.ballotCount + 1).map((number) => {
    const logos = ballotAt(voteCase, number);
    return `${logos.length} ${logos.join(" ")}\n`;
  });
  return `${voteCase.ballotCount}\n${lines.join("")}0\n`;
}

export const pointsFor = (place: number): number => PLACES - place;

const COLUMNS: Column[] = ["score", "firsts", "seconds"];

const rulesApplied = ({ decidedBy }: Case): Column[] =>
  decidedBy === "tie" ? COLUMNS : COLUMNS.slice(0, COLUMNS.indexOf(decidedBy) + 1);

export const stepCount = (voteCase: Case): number => voteCase.ballotCount + rulesApplied(voteCase).length + 1;

/** Steps count from 1. */
export function stepAt(voteCase: Case, number: number): Step {
  const { ballotCount } = voteCase;
  if (number <= ballotCount)
    return { kind: "ballot", number, counted: number, logos: ballotAt(voteCase, number) };
  return { kind: rulesApplied(voteCase)[number - ballotCount - 1] ?? "result", number, counted: ballotCount };
}

/** How many of the top rows were level before a rule, and how many still are after it. */
export function leadersAround({ leaders, logos }: PageTally, rule: Column): [before: number, after: number] {
  const index = COLUMNS.indexOf(rule);
  return [leaders[index - 1] ?? logos, leaders[index]];
}
