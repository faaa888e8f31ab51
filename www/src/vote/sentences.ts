// Chooses the sentences that explain a vote. They tell the core's tally, and decide nothing.
import type { PageTally, Standing } from "../base/core";
import type { Words } from "../words/catalogue";
import { type Sentence, type Some, some } from "../words/sentence";
import { type Case, type Column, leadersAround, type Step } from "./replay";

export function heading({ vote: { headings } }: Words, step: Step, { ballotCount, winners }: Case): string {
  if (step.kind === "ballot") return headings.ballot({ number: step.counted, count: ballotCount });
  if (step.kind === "result") return winners.length > 1 ? headings.jointWinners : headings.winner;
  return headings[step.kind];
}

const leading = ({ top }: PageTally, count: number): Some =>
  some(
    top.map(({ id }) => id),
    count,
  );

export function stepSentences(words: Words, step: Step, voteCase: Case, tally: PageTally): Sentence[] {
  if (step.kind === "result") return resultSentences(words, voteCase, tally);
  if (step.kind !== "ballot") return ruleSentences(words, step.kind, tally);
  const t = words.voteSteps;
  const [first, second, third] = step.logos;
  const [{ id: logo, score }] = tally.top;
  const [, leaders] = leadersAround(tally, "score");
  return [
    [t.oneChoice, t.twoChoices, t.threeChoices][step.logos.length - 1]({ first, second, third }),
    leaders === 1 ? t.leads({ logo, score }) : t.shareLead({ logos: leading(tally, leaders), score }),
  ];
}

function ruleSentences({ voteSteps: t }: Words, rule: Column, tally: PageTally): Sentence[] {
  const [before, after] = leadersAround(tally, rule);
  const [{ id: logo, [rule]: count }] = tally.top;
  return [
    rule === "score" ? t.allCounted : t.compare[rule]({ logos: leading(tally, before) }),
    after === 1 ? t.decides[rule]({ logo, count }) : t.tied[rule]({ logos: leading(tally, after), count }),
  ];
}

function resultSentences(words: Words, { winners, decidedBy }: Case, tally: PageTally): Sentence[] {
  const t = words.voteSteps;
  const [winner, second] = tally.top;
  if (decidedBy === "tie") return [t.allWin({ ...winner, logos: some(winners) })];
  return [
    t.wins[decidedBy]({ logo: winner.id }),
    second ? below(words, second, winner, decidedBy) : t.noRival,
  ];
}

const below = (words: Words, own: Standing, above: Standing, rule: Column): Sentence =>
  words.logo.below[rule]({ logo: own.id, above: above.id, own: own[rule], theirs: above[rule] });

export function logoSentences(words: Words, { selected }: PageTally, step: Step): Sentence[] {
  const t = words.logo;
  const isFinal = step.kind === "result";
  if (!selected) return [isFinal ? t.noVotes : t.noVotesYet];
  const { own, above, partedBy } = selected;
  const score = t.score({ sum: `${own.firsts} × 3 + ${own.seconds} × 2 + ${own.thirds} × 1 = ${own.score}` });
  if (!above || !partedBy) return [score, t.top];
  if (partedBy !== "tie") return [score, below(words, own, above, partedBy)];
  return [score, (isFinal ? t.tied : t.tiedForNow)({ logo: own.id, above: above.id })];
}
