import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../src/base/numbers";
import { degree } from "../src/hanging/hanging";
import { EXAMPLES as TREES } from "../src/tree/examples";
import { stepSentences } from "../src/tree/sentences";
import { stepAt, stepCount } from "../src/tree/story";
import { EXAMPLES as VOTES } from "../src/vote/examples";
import { caseAt } from "../src/vote/replay";
import { LANGUAGES } from "../src/words/languages";
import { jobs } from "../src/worker/jobs";
import { anyInput, neighboursIn, solve, sourceOf } from "./support";

/** Every inorder of the branch from `from` through `node`. */
function inorders(neighbours, node, from) {
  if (!node) return [[]];
  const [one, other] = neighbours[node].filter((id) => id !== from);
  const [as, bs] = [one, other].map((child) => inorders(neighbours, child, node));
  return as.flatMap((a) =>
    bs
      .flatMap((b) => [
        [...a, node, ...b],
        [...b, node, ...a],
      ])
      .slice(0, one ? undefined : 1),
  );
}

const steps = (tree) => range(1, stepCount(tree) + 1).map((number) => stepAt(tree, number));

test.each(Object.keys(LANGUAGES))(
  "in %s, every step states the values that trying every flip gives",
  (language) => {
    fc.assert(
      fc.property(anyInput(12), (input) => {
        const [tree, neighbours] = [solve(input), neighboursIn(input)];
        for (const step of steps(tree)) {
          const stated = stepSentences(LANGUAGES[language].words, step)
            .flat()
            .flatMap((part) => part.value?.match(/\d+/g) ?? [])
            .map(Number);
          for (const { top, first, span } of step.branches ?? [step.hung, step.next].filter(Boolean)) {
            const all = inorders(neighbours, top, step.node);
            expect(first).toBe(Math.min(...all.map((order) => order[0])));
            expect([...tree.best.inorder.slice(span[0], span[1] + 1)].sort()).toEqual(all[0].sort());
            expect(stated).toEqual(expect.arrayContaining([top, first]));
          }
          if (step.kind === "fork") expect(step.hung.first).toBeLessThan(step.next.first);
          if (step.kind === "stop") expect(step.hung.first).toBeLessThan(step.hung.top);
          if (step.kind === "tie") expect(step.next.first).toBe(step.next.top);
          if (step.kind === "climb") expect(step.next.first).toBeGreaterThan(step.next.top);
        }
      }),
    );
  },
);

test("the other roots that the result names are the ties just before the end of the climb", () => {
  const tree = solve("4\n1 2\n2 1 4\n1 4\n2 2 3\n");
  expect(
    steps(tree)
      .map(({ kind, node }) => `${kind} ${node}`)
      .slice(2),
  ).toEqual(["tie 1", "stop 2", "result 2"]);
  expect(stepSentences(LANGUAGES.en.words, steps(tree).at(-1))[1]).toEqual([
    expect.stringContaining("Stopping earlier, on a tie"),
    { value: "1" },
    ".",
  ]);
});

test("each example teaches what its name says", () => {
  const tree = (name) => solve(TREES[name].value);
  const kinds = (name) => steps(tree(name)).map(({ kind }) => kind);
  expect(kinds("tour")).toEqual(expect.arrayContaining(["fork", "tie", "climb", "stop"]));
  for (const [name, kind] of Object.entries({ fork: "fork", tie: "tie", stop: "stop", sample: "end" })) {
    expect(kinds(name)).toContain(kind);
  }
  expect(tree("severalRoots").optimalRoots.length).toBeGreaterThan(2);
  expect(degree(tree("innerStart").best, 0)).toBe(2);
  for (const [name, rule] of Object.entries({
    score: "score",
    firsts: "firsts",
    seconds: "seconds",
    joint: "tie",
  })) {
    expect(caseAt(jobs.vote(sourceOf(VOTES[name].value)).votes, 1).decidedBy).toBe(rule);
  }
});
