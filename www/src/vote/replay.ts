// The steps of one case: its ballots, the rules that were needed, the result. Links hold step
// numbers, so their order is permanent.
import type { PageTally, RuleKind } from "../base/core";
import { PLACES } from "../base/limits";
import { range } from "../base/numbers";
import type { Logo } from "../words/sentence";
import type { Votes } from "../worker/jobs";

export type Column = Exclude<RuleKind, "tie">;

/** Laying out a longer name would freeze the page. */
const LONGEST_SHOWN = 500;

export interface Case extends Pick<Votes, "said" | "count"> {
  /** Counted from 1. */
  number: number;
  /** Three logos a ballot, with 0 for a choice that was not made. */
  ballots: Uint32Array;
  ballotCount: number;
  winners: Uint32Array;
  topScore: number;
  decidedBy: RuleKind;
}

export type Step = {
  /** Counted from 1. The opening of an awards night is 0. */
  number: number;
  /** How many ballots are in. */
  counted: number;
} & (
  | { kind: "ballot"; logos: number[]; weight: number }
  | { kind: Column }
  | { kind: "opening" }
  | { kind: "result" }
);

export function caseAt(votes: Votes, number: number): Case {
  const { ballots, ballotBounds, winners, winnerBounds, topScores, decidedBy, said, count } = votes;
  const [start, end] = [ballotBounds[number - 1], ballotBounds[number]];
  return {
    number,
    said,
    count,
    ballots: ballots.subarray(PLACES * start, PLACES * end),
    ballotCount: end - start,
    winners: winners.subarray(winnerBounds[number - 1], winnerBounds[number]),
    topScore: topScores[number - 1],
    decidedBy: votes.ruleKinds[decidedBy[number - 1]],
  };
}

export const wholeNameOf = ({ count }: Pick<Votes, "count">, id: number): string =>
  count?.names[id - 1] ?? String(id);

export const shortened = (name: string): string =>
  name.length > LONGEST_SHOWN ? `${name.slice(0, LONGEST_SHOWN).toWellFormed()}…` : name;

export const nameOf = (votes: Pick<Votes, "count">, id: number): string => shortened(wholeNameOf(votes, id));

/** For a sentence, in which a number is a logo's even when a sheet gave it. */
export function logoOf(voteCase: Case, id: number): Logo {
  const name = nameOf(voteCase, id);
  return /^[1-9]\d{0,9}$/.test(name) ? Number(name) : name;
}

/** The three places of a ballot, which counts from 1. */
export const ballotAt = ({ ballots }: Case, number: number): number[] => [
  ...ballots.subarray(PLACES * (number - 1), PLACES * number),
];

/** How many times a ballot counts. */
export const weightAt = ({ count }: Case, number: number): number => count?.weights[number - 1] ?? 1;

/** The case by itself, as a judge would send it. */
export function inputOf(voteCase: Case): string {
  const lines = range(1, voteCase.ballotCount + 1).map((number) => {
    const logos = ballotAt(voteCase, number).filter(Boolean);
    return `${logos.length} ${logos.join(" ")}\n`;
  });
  return `${voteCase.ballotCount}\n${lines.join("")}0\n`;
}

/** Every logo of a judge's case fits on one page. A huge case has short pages, which keep its steps quick. */
export const pageRows = ({ ballotCount }: Case): number => (ballotCount > 10_000 ? 50 : 300);

export const pointsFor = (place: number): number => PLACES - place;

const COLUMNS: Column[] = ["score", "firsts", "seconds"];

const rulesApplied = ({ decidedBy }: Case): Column[] =>
  decidedBy === "tie" ? COLUMNS : COLUMNS.slice(0, COLUMNS.indexOf(decidedBy) + 1);

export const stepCount = (voteCase: Case): number => voteCase.ballotCount + rulesApplied(voteCase).length + 1;

export function stepAt(voteCase: Case, number: number): Step {
  const { ballotCount } = voteCase;
  if (number === 0) return { kind: "opening", number, counted: 0 };
  if (number <= ballotCount)
    return {
      kind: "ballot",
      number,
      counted: number,
      logos: ballotAt(voteCase, number),
      weight: weightAt(voteCase, number),
    };
  return { kind: rulesApplied(voteCase)[number - ballotCount - 1] ?? "result", number, counted: ballotCount };
}

/** How many of the top rows were level before a rule, and how many still are after it. */
export function leadersAround({ leaders, logos }: PageTally, rule: Column): [before: number, after: number] {
  const index = COLUMNS.indexOf(rule);
  return [leaders[index - 1] ?? logos, leaders[index]];
}
