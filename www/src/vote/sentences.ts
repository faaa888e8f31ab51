// Chooses the sentences that explain a vote. They tell the core's tally, and decide nothing.
import type { PageTally, RuleKind, Standing } from "../base/core";
import type { Words } from "../words/catalogue";
import { type Logo, type Sentence, type Some, some } from "../words/sentence";
import type { SheetResult } from "../worker/sheet-result";
import { type Case, type Column, leadersAround, logoOf, pointsFor, type Step } from "./replay";

export function heading(
  { vote: { headings }, named }: Words,
  step: Step,
  { ballotCount, winners }: Case,
): string {
  if (step.kind === "opening") return named.opening;
  if (step.kind === "ballot") return headings.ballot({ number: step.counted, count: ballotCount });
  if (step.kind === "result") return winners.length > 1 ? headings.jointWinners : headings.winner;
  return headings[step.kind];
}

function someOf(voteCase: Case, all: ArrayLike<number>, count?: number): Some<Logo> {
  const { ids, more } = some(all, count);
  const logos = ids.map((id) => logoOf(voteCase, id));
  return { ids: logos.every((logo) => typeof logo === "number") ? logos : logos.map(String), more };
}

const leading = (voteCase: Case, { top }: PageTally, count: number): Some<Logo> =>
  someOf(
    voteCase,
    top.map(({ id }) => id),
    count,
  );

export function stepSentences(words: Words, step: Step, voteCase: Case, tally: PageTally): Sentence[] {
  if (step.kind === "opening")
    return [words.named.ready({ ballots: voteCase.ballotCount, candidates: tally.logos })];
  if (step.kind === "result")
    return [
      ...resultSentences(words, voteCase, tally),
      ...(voteCase.count ? [[totalsInWords(words, voteCase.count.totals)]] : []),
    ];
  if (step.kind !== "ballot") return ruleSentences(words, step.kind, voteCase, tally);
  const t = words.voteSteps;
  const [{ id, score }] = tally.top;
  const [, leaders] = leadersAround(tally, "score");
  return [
    ...choiceSentences(words, voteCase, step.logos, step.weight),
    leaders === 1
      ? t.leads({ logo: logoOf(voteCase, id), score })
      : t.shareLead({ logos: leading(voteCase, tally, leaders), score }),
  ];
}

function choiceSentences(
  { voteSteps: t, named }: Words,
  voteCase: Case,
  ids: number[],
  weight: number,
): Sentence[] {
  const logos = ids.map((id) => logoOf(voteCase, id));
  const [first, second, third] = logos;
  if (ids[0] && ids[1] && weight === 1)
    return [ids[2] ? t.threeChoices({ first, second, third }) : t.twoChoices({ first, second })];
  return [
    ...(weight === 1 ? [] : [named.countsTimes({ count: weight })]),
    ...logos.flatMap((logo, place) =>
      ids[place] ? [t.gets({ logo, points: pointsFor(place) * weight })] : [],
    ),
  ];
}

function ruleSentences({ voteSteps: t }: Words, rule: Column, voteCase: Case, tally: PageTally): Sentence[] {
  const [before, after] = leadersAround(tally, rule);
  const [{ id, [rule]: count }] = tally.top;
  return [
    rule === "score" ? t.allCounted : t.compare[rule]({ logos: leading(voteCase, tally, before) }),
    after === 1
      ? t.decides[rule]({ logo: logoOf(voteCase, id), count })
      : t.tied[rule]({ logos: leading(voteCase, tally, after), count }),
  ];
}

export function winnerSentence({ voteSteps: t }: Words, voteCase: Case, winner: Standing): Sentence {
  const { winners, decidedBy } = voteCase;
  return decidedBy === "tie"
    ? t.allWin({ ...winner, logos: someOf(voteCase, winners) })
    : t.wins[decidedBy]({ logo: logoOf(voteCase, winner.id) });
}

function resultSentences(words: Words, voteCase: Case, tally: PageTally): Sentence[] {
  const { decidedBy, count } = voteCase;
  const [winner, second] = tally.top;
  const won = winnerSentence(words, voteCase, winner);
  if (decidedBy === "tie") return [won];
  return [
    won,
    second
      ? below(words, voteCase, second, winner, decidedBy)
      : (count ? words.named : words.voteSteps).noRival,
  ];
}

/** Why a row of the result is below the one above it, or level with it. */
export const tieSentence = (
  words: Words,
  voteCase: Case,
  own: Standing,
  above: Standing,
  rule: RuleKind,
): Sentence =>
  rule === "tie"
    ? words.logo.tied({ logo: logoOf(voteCase, own.id), above: logoOf(voteCase, above.id) })
    : below(words, voteCase, own, above, rule);

const below = (words: Words, voteCase: Case, own: Standing, above: Standing, rule: Column): Sentence =>
  words.logo.below[rule]({
    logo: logoOf(voteCase, own.id),
    above: logoOf(voteCase, above.id),
    own: own[rule],
    theirs: above[rule],
  });

export function logoTitle(words: Words, voteCase: Case, id: number): string {
  const logo = logoOf(voteCase, id);
  return typeof logo === "string" ? logo : words.logo.title({ id: logo });
}

export function logoSentences(words: Words, step: Step, voteCase: Case, { selected }: PageTally): Sentence[] {
  const t = words.logo;
  const isFinal = step.kind === "result";
  if (!selected) return [isFinal ? t.noVotes : t.noVotesYet];
  const { own, above, partedBy } = selected;
  const score = t.score({ sum: `${own.firsts} × 3 + ${own.seconds} × 2 + ${own.thirds} × 1 = ${own.score}` });
  if (!above || !partedBy) return [score, (voteCase.count ? words.named : t).top];
  if (partedBy === "tie" && !isFinal) return [score, t.tiedForNow({ above: logoOf(voteCase, above.id) })];
  return [score, tieSentence(words, voteCase, own, above, partedBy)];
}

/** A sheet's ballots, which add up to its rows. */
export function totalsInWords(
  { sheet: t, gap }: Words,
  totals: SheetResult["totals"],
  lead = t.counted,
): string {
  const { rows, counted, setAside, blank, repeats, weight } = totals;
  const sentences = [
    lead({ count: counted }),
    weight !== counted && t.weighInAll({ count: weight }),
    setAside > 0 && t.wereSetAside({ count: setAside }),
    blank > 0 && t.wereBlank({ count: blank }),
    repeats > 0 && t.wereRepeats({ count: repeats }),
    rows !== counted && t.rowsInAll({ count: rows }),
  ];
  return sentences.filter(Boolean).join(gap);
}
