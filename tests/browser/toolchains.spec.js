// Real programs on the real toolchains. Each test is long, so that it loads them only once.
import { readdirSync, readFileSync } from "node:fs";
import { cases, inProject } from "../support.js";
import { expect } from "./app.js";
import { program, test } from "./site.js";

const solver = (mistake) => program("mistakes.cpp").replaceAll("MISTAKE", `"${mistake}"`);
const cpp = (body, above = "") =>
  `#include <bits/stdc++.h>\nusing namespace std;${above}\nint main() { long long n; cin >> n;\n${body}\n}`;

/** So that no earlier failure is tried first. */
const startOver = (app, problem) =>
  app.press(problem === "tree" ? "Tree" : "Votes", "Examples", "The statement's sample");

test("each known mistake is found, and shrunk to no more than its example", async ({ app, bug }) => {
  for (const { name, problem, path } of cases("mistakes")) {
    await startOver(app, problem);
    await bug.expect(solver(name.replace(".in", "")), "failed", "Wrong answer");
    const lines = (text) => text.split("\n").length;
    expect(lines(await app.input.inputValue()), name).toBeLessThanOrEqual(lines(readFileSync(path, "utf8")));
  }
});

test("a solver that stops short of any limit is found", async ({ app, bug }) => {
  const limits = {
    "tree-needs-three-nodes": "2 nodes",
    "tree-short-array": "31 nodes",
    "tree-array-one-short": "1,000,000 nodes",
    "vote-keeps-the-last-case": "2 ballots",
    "vote-packs-its-key": "Wrong",
    "vote-score-in-a-byte": "Wrong",
    "vote-never-clears-the-highest-id": "Wrong",
    "vote-never-clears-the-lowest-id": "Wrong",
    "vote-always-reads-three": "Wrong",
    "vote-needs-two-ballots": "1 ballot",
    "vote-room-for-99-ballots": "100 ballots",
    "vote-room-for-299-logos": "crashes",
    "vote-room-for-99-winners": "crashes",
    "vote-room-for-ids-below-a-million": "1 ballot",
    "vote-room-for-256-cases": "crashes",
  };
  for (const [mistake, words] of Object.entries(limits)) {
    await startOver(app, mistake.slice(0, 4));
    await bug.expect(solver(mistake), "failed", words);
  }
});

test("right programs pass in every style", async ({ app, bug }) => {
  await app.press("Votes");
  const styles = readdirSync(inProject("tests/programs/styles")).map((name) => `styles/${name}`);
  for (const path of [...styles, "vote.c", "vote.py"]) {
    await bug.expect(program(path), "passed", /^No mistake found in 132 inputs/);
  }
});

test("a fault in C++ is told, at its line where it has one", async ({ bug, page }) => {
  const faults = [
    [cpp("cin >> m;"), "error", "Line 4 use of undeclared identifier 'm'"],
    [
      cpp("vector<A> all(n); sort(all.begin(), all.end());", "struct A {};"),
      "error",
      "Line 4 invalid operands",
    ],
    ["#include <windows.h>\nint main() {}", "error", "reroot stress tree sol.c"],
    [cpp("try { throw n; } catch (long long) {}"), "error", "could not be judged"],
    [cpp('cout << "[1, 2]";'), "failed", "would reject how it prints"],
    [cpp("while (n > 0) n = n % 5 + 1;"), "failed", "endless loop"],
    [cpp('for (;;) puts("1 2 3 4 5 6 7 8 9");'), "failed", "too much output"],
    [cpp("for (vector<string> all;;) all.emplace_back(n << 26, 'a');"), "failed", /out of memory|endless/],
    [
      cpp("cout << deeper(n);", "int deeper(int n) { return n * deeper(n + 1) + deeper(n); }"),
      "failed",
      "Line 2 The recursion",
    ],
    [cpp("cout << 5 / (n - 2);"), "failed", "Line 4 divide by zero"],
    [cpp("cout << vector<int>(n)[n];"), "failed", "Line 4 An index is outside its container"],
    [cpp("cout << ids[-n];", "int ids[2];"), "failed", "Line 4 Index -2 is outside the array int[2]"],
  ];
  for (const fault of faults) await bug.expect(...fault);
  await expect(page.locator(".editor mark")).toHaveCount(1);
});

test("a number that outgrows the browser's 32 bits is not held against a program", async ({ bug }) => {
  const wide = [
    "(past - a) * (past - a)",
    "count(a, past, 0) * 100000",
    "(past - a) * 100000u",
    "ptrdiff_t(n * 50000) * 100000",
    "uint_fast32_t(100000) * uint_fast32_t(100000)",
    "(past - a) << 32",
  ];
  const using = (number) => cpp(`cout << (${number});`, "char a[100000], *const past = a + 100000;");
  for (const number of wide) await bug.expect(using(number), "error", "a difference of pointers outgrew");
  await bug.expect(using("int(past - a) * int(n * 100000)"), "failed", "Is it right on your computer?");
});

test("a fault in Python is told, at its line where it has one", async ({ bug }) => {
  const faults = [
    ["n = int(input())\nprint n", "error", "Line 2 SyntaxError"],
    ["print(input())\0", "error", "does not compile here SyntaxError"],
    ["counts = [0] * MAXN\nprint(input())", "failed", "Line 1 NameError"],
    ["n = int(open('/dev/stdin').readline())\nprint(n // 0)", "failed", "Line 2 ZeroDivisionError"],
    ["import sys\nimport js", "error", "Line 2 No module named 'js'"],
    ["n = int(input())\nprint(*range(1, n + 1))", "failed", "Wrong answer It fails on this tree of 4 nodes"],
    [
      "import threading\ninput()\nthreading.Thread(target=lambda: [][0]).start()",
      "failed",
      "Line 3 IndexError",
    ],
    ["input()\nwhile True: print('1 ' * 500)", "failed", "too much output"],
    ["input()\nprint(len([0] * 10**9))", "failed", "out of memory"],
  ];
  for (const fault of faults) await bug.expect(...fault);
  await bug.expect(
    "def main():\n  import numpy\nprint(main())",
    "error",
    "could not be judged",
    "Run on the input shown",
  );
});
