import fc from "fast-check";
import { expect, test } from "vitest";
import { caseAt, stepAt } from "../src/vote/replay";
import { stepSentences } from "../src/vote/sentences";
import { page } from "../src/words/en/page";
import { jobs } from "../src/worker/jobs";
import { sourceOf } from "./support";

const anyCase = fc.array(fc.uniqueArray(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 3 }), {
  minLength: 1,
  maxLength: 12,
});

const inputOf = (cases) =>
  sourceOf(
    `${cases.map((ballots) => [ballots.length, ...ballots.map((logos) => [logos.length, ...logos].join(" "))].join("\n")).join("\n")}\n0`,
  );

/** Counts and ranks by the definitions alone. */
function standingsOf(ballots, rules) {
  const rows = [...new Set(ballots.flat())].map((id) => {
    const [firsts, seconds, thirds] = [0, 1, 2].map(
      (place) => ballots.filter((logos) => logos[place] === id).length,
    );
    return { id, score: 3 * firsts + 2 * seconds + thirds, firsts, seconds, thirds };
  });
  const lead = (a, b, rules) =>
    ["score", "firsts", "seconds"]
      .slice(0, rules)
      .map((rule) => a[rule] - b[rule])
      .find(Boolean) ?? 0;
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => lead(other, row, rules) > 0).length }))
    .sort((a, b) => lead(b, a, 3) || a.id - b.id);
}

test("any rows of any moment, asked for in any order, are those of a fresh count", () => {
  const small = fc.nat(9);
  const question = fc.tuple(fc.nat(1), fc.nat(), fc.integer({ min: 1, max: 3 }), small, small, small);
  fc.assert(
    fc.property(fc.tuple(anyCase, anyCase), fc.array(question, { minLength: 1 }), (cases, questions) => {
      const input = inputOf(cases);
      for (const [index, pick, rules, start, length, selected] of questions) {
        const counted = 1 + (pick % cases[index].length);
        const ballots = cases[index].slice(0, counted);
        const all = standingsOf(ballots, rules);
        const row = all.findIndex(({ id }) => id === selected);
        expect(
          jobs.tally(input, { case: index, counted, rules, rows: [start, start + length], selected }),
        ).toEqual({
          logos: all.length,
          leaders: [1, 2, 3].map(
            (rules) => standingsOf(ballots, rules).filter(({ rank }) => rank === 1).length,
          ),
          top: all.slice(0, 6),
          rows: all.slice(start, start + length),
          selected:
            row < 0
              ? undefined
              : {
                  row,
                  own: { ...all[row], rank: 0 },
                  above: all[row - 1] && { ...all[row - 1], rank: 0 },
                  partedBy:
                    row === 0
                      ? undefined
                      : (["score", "firsts", "seconds"]
                          .slice(0, rules)
                          .find((rule) => all[row][rule] !== all[row - 1][rule]) ?? "tie"),
                },
        });
      }
    }),
  );
});

test("a tie-break's claim is limited to the logos that are still level", () => {
  const input = inputOf([
    [
      [3, 1],
      [3, 2],
      [1, 2],
      [4, 2],
      [5, 1, 2],
    ],
  ]);
  const voteCase = caseAt(jobs.vote(input).votes, 1);
  const tally = jobs.tally(input, { case: 0, counted: 5, rules: 2, rows: [0, 9] });
  const words = stepSentences(page, stepAt(voteCase, 7), voteCase, tally)
    .flat()
    .map((part) => part.value ?? part);
  expect(words.join("")).toContain("Of these, logo 1 has the most: 1 first vote.");
});
