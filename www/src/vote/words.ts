// Every sentence that explains a vote. They word the core's tally, and decide nothing.
import type { PageTally, Standing } from "../core";
import { plural, type Sentence, say } from "../sentence";
import { type Case, type Column, leadersAround, pointsFor, type RuleName, type Step } from "./replay";

export const STATEMENT = [
  "Each voter ranks up to three logos, which get 3, 2 and 1 points. The highest score wins. A tie goes to the most first votes, then to the most second votes; all who are still level win.",
  "The input holds several cases and ends with 0. A case is the number of ballots, then one line for each: how many logos it has, and their ids. The output is a line of winners for each case, by increasing id.",
];

/** The pseudocode, with the step at which each line is the current one. */
export const RULE: { text: string; at: Step["kind"] }[] = [
  { text: "each ballot gives 3, 2, 1 points", at: "ballot" },
  { text: "keep the highest score", at: "score" },
  { text: "if level: most first votes", at: "firsts" },
  { text: "if level: most second votes", at: "seconds" },
  { text: "all who are left win", at: "result" },
];

export const DECIDED: Record<RuleName, string> = {
  score: "on score",
  firsts: "on first votes",
  seconds: "on second votes",
  tie: "jointly",
};

const UNITS: Record<Column, string> = { score: "point", firsts: "first vote", seconds: "second vote" };

export function heading(step: Step, voteCase: Case): string {
  if (step.kind === "ballot") return `Ballot ${step.counted} of ${voteCase.ballotCount}`;
  if (step.kind === "result") return voteCase.winners.length > 1 ? "Joint winners" : "The winner";
  return { score: "Compare scores", firsts: "Tie-break: first votes", seconds: "Tie-break: second votes" }[
    step.kind
  ];
}

/** `2, 3 and 5`. Of many logos, only the first few are needed. */
export function listed(logos: ArrayLike<number>, count: number = logos.length): string {
  const first = (length: number): number[] => Array.from({ length }, (_, index) => logos[index]);
  const shown = count > 6 ? [...first(5), plural(count - 5, "other")] : first(count);
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : String(shown[0]);
}

const top = (tally: PageTally, count: number): string =>
  listed(
    tally.top.map(({ id }) => id),
    count,
  );
const best = (tally: PageTally, rule: Column): string => plural(tally.top[0][rule], UNITS[rule]);

export function stepWords(step: Step, voteCase: Case, tally: PageTally): Sentence[] {
  if (step.kind === "result") return resultWords(voteCase, tally);
  if (step.kind !== "ballot") return ruleWords(step.kind, tally);
  const gifts = step.logos.flatMap((logo, place) =>
    place === 0
      ? say`Logo ${logo} gets ${plural(pointsFor(place), "point")}`
      : say`, logo ${logo} gets ${pointsFor(place)}`,
  );
  const [, leaders] = leadersAround(tally, "score");
  return [
    [...gifts, "."],
    leaders === 1
      ? say`Logo ${top(tally, 1)} leads with ${best(tally, "score")}.`
      : say`Logos ${top(tally, leaders)} are level on ${best(tally, "score")}.`,
  ];
}

function ruleWords(rule: Column, tally: PageTally): Sentence[] {
  const [before, after] = leadersAround(tally, rule);
  const opening =
    rule === "score"
      ? say`All ballots are in.`
      : say`Among ${top(tally, before)}, ${`${UNITS[rule]}s`} count next.`;
  if (after === 1 && rule === "score")
    return [opening, say`Logo ${top(tally, 1)} alone has ${best(tally, rule)}, the most. That decides it.`];
  if (after === 1)
    return [
      opening,
      say`Of these, logo ${top(tally, 1)} has the most: ${best(tally, rule)}. That decides it.`,
    ];
  const next = rule === "seconds" ? "No rule is left to part them." : "They go on to the next rule.";
  return [opening, [...say`Logos ${top(tally, after)} tie, with ${best(tally, rule)} each. `, next]];
}

function resultWords({ winners, decidedBy }: Case, tally: PageTally): Sentence[] {
  if (decidedBy === "tie") {
    return [
      say`Logos ${listed(winners)} tie throughout: each has ${best(tally, "score")}, ${best(tally, "firsts")} and ${best(tally, "seconds")}.`,
      say`All who are still level win.`,
    ];
  }
  const wins = [...say`Logo ${winners[0]} wins `, `${DECIDED[decidedBy]}.`];
  const [winner, second] = tally.top;
  return [wins, second ? belowWords(second, winner, decidedBy) : say`No other logo has a vote.`];
}

/** Why a row ranks below the one above it. */
function belowWords(own: Standing, above: Standing, partedBy: RuleName): Sentence {
  switch (partedBy) {
    case "score":
      return say`Logo ${own.id} is below logo ${above.id} on score: ${own.score} against ${above.score}.`;
    case "firsts":
      return say`Logo ${own.id} has the same score as logo ${above.id}, but fewer first votes: ${own.firsts} against ${above.firsts}.`;
    case "seconds":
      return say`Logo ${own.id} has the same score and first votes as logo ${above.id}, but fewer second votes: ${own.seconds} against ${above.seconds}.`;
    case "tie":
      return say`Logo ${own.id} is level with logo ${above.id} on every rule, so they share a rank.`;
  }
}

export function logoWords({ selected }: PageTally, step: Step): Sentence[] {
  const isFinal = step.kind === "result";
  if (!selected) return [isFinal ? say`It has no votes in this case.` : say`It has no votes so far.`];
  const { own, above, partedBy } = selected;
  const sum = say`${own.firsts} × 3 + ${own.seconds} × 2 + ${own.thirds} × 1 = ${plural(own.score, "point")}.`;
  if (!above || !partedBy) return [sum, say`No logo ranks above it.`];
  if (partedBy === "tie" && !isFinal)
    return [sum, say`So far it is level with logo ${above.id}, and they share a rank.`];
  return [sum, belowWords(own, above, partedBy)];
}
