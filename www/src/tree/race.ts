// Reads the race of the roots off the core's record. Its decisions count from 1, and 0 is the choice of the start.
import type { PageRace } from "../base/core";
import type { Id, SolvedTree } from "../hanging/hanging";
import type { RaceMarks } from "../picture/figure";
import type { Words } from "../words/catalogue";
import type { Sentence } from "../words/sentence";
import type { Step } from "./story";

const decisionOf = ({ kind, climbIndex }: Step): number =>
  kind === "start" || kind === "firsts" ? 0 : climbIndex + 1;

/** How many roots the step knocks out, and how many it leaves. */
function countAt({ ranks, remaining }: PageRace, step: Step): { out: number; remaining: number } {
  const decision = decisionOf(step);
  const before = step.kind === "start" ? ranks.length : remaining[Math.max(0, decision - 1)];
  return { out: before - remaining[decision], remaining: remaining[decision] };
}

export function raceMarks(race: PageRace, step: Step): RaceMarks {
  return { beatenBy: race.beatenBy, decision: decisionOf(step), knocksOut: countAt(race, step).out > 0 };
}

export function raceSentence({ race: t }: Words, race: PageRace, step: Step): Sentence {
  const { out, remaining } = countAt(race, step);
  const total = race.ranks.length;
  if (out === 0) return t.remain({ remaining, total });
  return step.kind === "start"
    ? t.startIsOut({ node: step.node, remaining, total })
    : t.knocksOut({ out, remaining, total });
}

/** The best root for the choice that a step does not take. Undefined where it has no choice. */
export function rootNotTaken({ best }: SolvedTree, race: PageRace, step: Step): Id | undefined {
  if (step.kind === "tie") return step.node;
  if (step.kind !== "fork" && step.kind !== "climb" && step.kind !== "stop") return undefined;
  return best.inorder[race.ranks[race.remaining[decisionOf(step)]]];
}
