// The judge's output, or the winners of a sheet with a name to a line.
import { range } from "../base/numbers";
import type { Votes } from "../worker/jobs";
import { caseAt, nameOf, wholeNameOf } from "./replay";

const PREVIEW = { lines: 100, winners: 100 };

function winnersOf(votes: Votes, number: number, most: number, name: typeof nameOf): string {
  const { winners } = caseAt(votes, number);
  const shown = Array.from(winners.subarray(0, most), (logo) => name(votes, logo));
  return [...shown, ...(winners.length > most ? ["…"] : [])].join(votes.count ? "\n" : " ");
}

export const wholeAnswer = (votes: Votes): string =>
  range(1, votes.decidedBy.length + 1)
    .map((number) => `${winnersOf(votes, number, Number.POSITIVE_INFINITY, wholeNameOf)}\n`)
    .join("");

export function answerPreview(votes: Votes): string {
  const cases = votes.decidedBy.length;
  const lines = range(1, Math.min(cases, PREVIEW.lines) + 1).map((number) =>
    winnersOf(votes, number, PREVIEW.winners, nameOf),
  );
  return [...lines, ...(cases > PREVIEW.lines ? ["…"] : [])].join("\n");
}
