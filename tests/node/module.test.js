import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as reroot from "reroot";
import { cases, inProject, PAGE, REROOT, succeed, TREE_SAMPLE, VOTE_SAMPLE } from "../support.js";

const SOLVE = {
  tree: (input) => reroot.min_inorder_with_root(input).inorder.join(" "),
  vote: (input) =>
    reroot
      .vote_winners(input)
      .map(({ winners }) => winners.join(" "))
      .join("\n"),
};
const CHECK = { tree: reroot.check_tree, vote: reroot.check_vote };
const GENERATE = { tree: reroot.generate_tree, vote: reroot.generate_vote };

function read(path) {
  const bytes = readFileSync(path);
  return bytes.toString(path.includes("utf16") ? "utf16le" : "utf8");
}

test("the tree sample comes back as typed arrays", () => {
  const { root, optimalRoots, inorder, left, right, climb } = reroot.min_inorder_with_root(TREE_SAMPLE);
  assert.equal(root, 4);
  assert.deepEqual(
    [optimalRoots, inorder, left, right, climb],
    [[4], [2, 1, 3, 4], [0, 2, 0, 0, 1], [0, 3, 0, 0, 0], [2, 1, 4]].map((ids) => Uint32Array.from(ids)),
  );
});

test("decisions keep their numbers, and have names", () => {
  const { Decision, min_inorder_with_root } = reroot;
  assert.deepEqual(
    ["Fork", "Climb", "Tie", "Stop", "End"].map((name) => Decision[name]),
    [0, 1, 2, 3, 4],
  );
  const { decisions } = min_inorder_with_root(TREE_SAMPLE);
  assert.deepEqual(
    Array.from(decisions, (number) => Decision[number]),
    ["Climb", "Fork", "End"],
  );
});

test("draw_tree hangs the tree from each node of the climb, with no browser", () => {
  for (const nodes of [1, 2, 9, 60]) {
    const input = nodes > 1 ? reroot.generate_tree("long-climb", nodes, 1) : "1\n0\n";
    const { inorder, climb, root } = reroot.min_inorder_with_root(input);
    for (const [index, top] of [climb[0], climb[0], ...climb, root].entries()) {
      const svg = reroot.draw_tree(input, index + 1);
      const drawn = Array.from(svg.matchAll(/data-node="(\d+)" transform="translate\((\S+) (\S+)\)/g));
      const idsBy = (axis) => drawn.toSorted((a, b) => a[axis] - b[axis]).map(([, id]) => Number(id));
      assert.deepEqual(idsBy(2), [...inorder]);
      assert.equal(idsBy(3)[0], top);
      assert.doesNotMatch(svg, /var\(|class=|style|undefined|NaN/);
    }
    assert.equal(reroot.draw_tree(input), reroot.draw_tree(input, climb.length + 3));
  }
});

test("draw_tree sums up a large tree, and refuses a bad input or step", () => {
  assert.ok(reroot.draw_tree(reroot.generate_tree("path", 100_000, 1)).length < 100_000);
  assert.throws(() => reroot.draw_tree("2\n1 2\n1 9\n"), { name: "Error", line: 3, column: 3 });
  assert.throws(() => reroot.draw_tree(5), TypeError);
  for (const step of [0, 7, 1.5, "2"])
    assert.throws(() => reroot.draw_tree(TREE_SAMPLE, step), /from 1 to 6/);
});

test("the vote sample comes back as plain records", () => {
  assert.deepEqual(reroot.vote_winners(VOTE_SAMPLE)[1], {
    winners: [2, 3],
    decidedBy: "tie",
    standings: [
      { id: 2, score: 5, firsts: 1, seconds: 1, thirds: 0, rank: 1 },
      { id: 3, score: 5, firsts: 1, seconds: 1, thirds: 0, rank: 1 },
      { id: 1, score: 2, firsts: 0, seconds: 0, thirds: 2, rank: 3 },
    ],
  });
});

test("a vote's notes come with its outcomes, and do not count as a case", () => {
  const outcomes = reroot.vote_winners(`Finals\n${VOTE_SAMPLE}`);
  assert.deepEqual(outcomes.notes, ["The text above the numbers was skipped as a title."]);
  assert.deepEqual(outcomes, reroot.vote_winners(VOTE_SAMPLE));
});

test("more cases than the heap should hold are refused, and a million take little of the module's memory", () => {
  const input = (count) => `${"1\n1 7\n".repeat(count)}0\n`;
  const before = process.memoryUsage().external;
  assert.equal(reroot.vote_winners(input(1e6)).length, 1e6);
  assert.ok(process.memoryUsage().external - before < 64e6);
  assert.throws(() => reroot.vote_winners(input(1e6 + 1)), /at most 1000000 cases/);
  assert.equal(reroot.check_vote(input(1e6 + 1), "7\n".repeat(1e6 + 1)).verdict, "correct");
});

test("the samples as people save them give the same answers", () => {
  for (const { problem, path } of cases("as-saved")) {
    assert.equal(SOLVE[problem](read(path)), problem === "tree" ? "2 1 3 4" : "2\n2 3", path);
  }
});

test("bad input throws an Error with a place, and the module stays usable", () => {
  for (const { problem, path } of cases("refused")) {
    assert.throws(
      () => SOLVE[problem](read(path)),
      (error) => error instanceof Error && error.line >= 1 && error.column >= 1,
    );
  }
  assert.throws(() => SOLVE.tree(VOTE_SAMPLE), { message: /^Line \d/, fitsOtherProblem: true });
  assert.throws(() => SOLVE.tree(Buffer.from(TREE_SAMPLE)), TypeError);
  assert.throws(() => SOLVE.vote(" ".repeat((256 << 20) + 1)), /256 MiB/);
  assert.throws(() => reroot.generate_tree("path", 2 ** 32 + 5, 1), /whole number/);
  assert.equal(SOLVE.tree(TREE_SAMPLE), "2 1 3 4");
});

test("checks tell right answers from the known mistakes", () => {
  for (const { problem, path } of cases("mistakes")) {
    const verdict = (ending) => CHECK[problem](read(path), read(path.replace(/in$/, ending))).verdict;
    assert.deepEqual(
      [verdict("ans"), verdict("wrong")],
      ["correct", problem === "tree" ? "not minimal" : "wrong"],
    );
  }
});

test("right numbers that a judge would reject are told apart from wrong ones", () => {
  const comma = "Line 1, column 2: a judge expects only numbers and spaces, not “,”.";
  const right = reroot.check_tree(TREE_SAMPLE, "2,1,3,4");
  assert.deepEqual([right.verdict, right.explanation[1], right.notes], ["presentation", comma, []]);
  const wrong = reroot.check_tree(TREE_SAMPLE, "2,3,1,4");
  assert.deepEqual([wrong.verdict, wrong.notes[0]], ["not minimal", comma]);
  assert.equal(reroot.check_vote(VOTE_SAMPLE, "Case 1: 2\nCase 2: 2 3").verdict, "presentation");
  assert.equal(reroot.check_vote(VOTE_SAMPLE, "Case 1: 2\nCase 2: 3").case, 1);
});

test("generators give the same pinned bytes as natively", () => {
  for (const line of read(inProject("tests/cases/generated.txt")).trim().split("\n")) {
    const [hash, problem, shape, ...numbers] = line.split(" ");
    const text = GENERATE[problem](shape, ...numbers.map(Number));
    assert.equal(createHash("sha256").update(text).digest("hex"), hash, line);
  }
});

test("a million nodes give the answer of an independent solver, and leave earlier results whole", () => {
  const earlier = reroot.min_inorder_with_root(TREE_SAMPLE);
  for (const shape of ["path", "leaf-split", "long-climb"]) {
    const input = reroot.generate_tree(shape, 1_000_000, 1);
    const expected = succeed(inProject("target/debug/examples/contestant"), ["tree"], { input });
    assert.ok(
      `${SOLVE.tree(input)}\n` === expected && succeed(REROOT, ["solve", "tree"], { input }) === expected,
      shape,
    );
  }
  assert.equal(earlier.inorder.join(" "), "2 1 3 4");
});

test("every shape that the types name can be generated", () => {
  const types = read(inProject("pkg/reroot.d.ts"));
  const shapes = (type) => types.match(`type ${type} = "(.*)";`)[1].split('" | "');
  for (const shape of shapes("TreeShape")) assert.ok(reroot.generate_tree(shape, 5, 1));
  for (const shape of shapes("VoteShape")) assert.ok(reroot.generate_vote(shape, 5, 1, 1));
});

test("the page is refused with plain objects that hold findings", () => {
  const refuses = (work, expected) =>
    assert.throws(work, (thrown) => {
      assert.deepEqual(thrown, { fitsOtherProblem: false, ...expected });
      return true;
    });
  const because = (finding, english) => ({ reasons: [{ finding, english }] });
  refuses(() => new reroot.PageTreeInput(Buffer.from("2\n1 2\n1 9\n")), {
    place: { line: 3, column: 3, before: "1 ", after: "9" },
    ...because({ kind: "noSuchNode", id: 9, nodes: 2 }, "there is no node 9: ids run from 1 to 2."),
  });
  refuses(
    () => reroot.page_check_tree_recipe("path", 1.5, 1),
    because(
      { kind: "nodesOutOfRange", least: 1, most: 10_000_000 },
      "The number of nodes must be between 1 and 10000000.",
    ),
  );
  refuses(
    () => new reroot.PageTreeInput(Buffer.from(TREE_SAMPLE)).what_if(9, false, []),
    because({ kind: "unknownNode", node: 9 }, "This tree has no node 9."),
  );
  assert.equal(reroot.page_limits().inputBytes, 256 << 20);
});

test("the page gets a check's findings, and the names of the numbers in a result", () => {
  const tree = new reroot.PageTreeInput(Buffer.from(TREE_SAMPLE));
  const { decisions, decisionKinds } = tree.solve();
  assert.deepEqual(
    Array.from(decisions, (number) => decisionKinds[number]),
    ["climb", "fork", "end"],
  );
  const { verdict, explanation, mistake } = tree.check(Buffer.from("2 3 1 4"));
  assert.deepEqual(
    [verdict, explanation[0].finding, mistake.losesAt],
    ["notMinimal", { kind: "losesAtRank", rank: 2, yours: 3, best: 1 }, 1],
  );

  const votes = new reroot.PageSheet(Buffer.from(VOTE_SAMPLE)).as_input(false);
  const { decidedBy, ruleKinds } = votes.solve();
  assert.deepEqual(
    Array.from(decidedBy, (number) => ruleKinds[number]),
    ["score", "tie"],
  );
  const list = (...ids) => ({ ids, hasMoreBefore: false, hasMoreAfter: false });
  assert.deepEqual(votes.check(Buffer.from("2\n3")).explanation[0], {
    finding: { kind: "wrongLine", case: 2, winners: list(2, 3), yours: list(3) },
    english: "Case 2 should be 2 3, but your answer has 3.",
  });
  const garbled = votes.check(Buffer.from("2\nx"));
  assert.deepEqual(
    [garbled.verdict, garbled.explanation, garbled.unreadable.reasons[0].finding],
    ["malformed", [], { kind: "notANumber", word: "x" }],
  );
});

test("a sheet is counted as its reading says, from text, UTF-16 or a workbook", () => {
  const sheet = (name) => readFileSync(inProject(`tests/cases/sheets/${name}`));
  const scores = (...args) =>
    reroot
      .count_sheet(...args)
      .standings.map(({ name, score }) => `${name} ${score}`)
      .join(" | ");
  const choices = (columns, more) => ({ layout: "choices", columns: [...columns], ...more });
  assert.deepEqual(reroot.count_sheet(sheet("count-column.csv"), choices("ABC", { weight: "D" })), {
    winners: ["Oak"],
    standings: [
      { name: "Oak", score: 31, firsts: 9, seconds: 1, thirds: 2, rank: 1 },
      { name: "Elm", score: 27, firsts: 3, seconds: 9, thirds: 0, rank: 2 },
      { name: "Ash", score: 14, firsts: 0, seconds: 2, thirds: 10, rank: 3 },
    ],
    decidedBy: "score",
    totals: {
      rows: 4,
      counted: 4,
      blank: 0,
      setAside: 0,
      spoilt: 0,
      repeats: 0,
      repeatVoters: 0,
      weight: 12,
    },
  });
  assert.equal(
    scores(sheet("written-by-r.csv"), choices("BCD", { values: [["na", null]] })),
    "Oak 9 | Elm 5 | Ash 3",
  );
  assert.equal(
    scores(sheet("two-sheets.ods"), choices("BCD", { worksheet: "Logo" })),
    "Falcon 8 | Oak, green 5 | 1917 3",
  );

  // Here the engine folds the names, and in the command a crate does.
  const text = "x,y\nStraße,ΟΔΟΣ\nSTRASSE,οδος\nｃａｆé,İz\nCafe\u0301,i\u0307z\n한,\u1112\u1161";
  const printed = succeed(REROOT, ["count", "--choices", "A,B"], { input: text });
  const expected = printed.trim().replaceAll("\t", " ").replaceAll("\n", " | ");
  assert.equal(expected, "ｃａｆé 6 | Straße 6 | İz 4 | ΟΔΟΣ 4 | 한 3 | \u1112\u1161 2");
  for (const bytes of [text, Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, "utf16le").swap16()])
    assert.equal(scores(bytes, choices("AB")), expected);

  for (const [reading, message] of [
    [choices("BCD"), /4 ballots cannot be counted.\n {2}Row 2 names “NA” twice/],
    [choices("BCD", { wieght: "A" }), /“wieght” is unknown/],
    [choices("BCD", { headingRow: -1 }), /“headingRow”/],
    [undefined, /expected a reading/],
  ])
    assert.throws(() => reroot.count_sheet(sheet("written-by-r.csv"), reading), message);
});

test("the page is at most 290 kB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL(PAGE))).length <= 290_000);
});
