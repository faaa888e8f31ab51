// Real programs on the real toolchains. Each test is long, so that it loads them only once.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cases, inProject } from "../support.js";
import { expect } from "./app.js";
import { EXAMPLE, program, test } from "./site.js";

const solver = (mistake) => program("mistakes.cpp").replaceAll("MISTAKE", `"${mistake}"`);
const cpp = (body, above = "") =>
  `#include <bits/stdc++.h>\nusing namespace std;${above}\nint main() { long long n; cin >> n;\n${body}\n}`;

/** So that no earlier failure is tried first. */
async function startOver(app, problem) {
  await app.showProblem(problem === "tree" ? "Tree" : "Votes");
  await app.press("Open", "The statement's sample");
}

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
    "vote-room-for-299-logos": "Crash",
    "vote-room-for-99-winners": "Crash",
    "vote-room-for-ids-below-a-million": "1 ballot",
    "vote-room-for-256-cases": "Crash",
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
    [cpp("try { throw n; } catch (long long) {}"), "unsure", "throw an exception were not judged"],
    [cpp('cout << "[1, 2]";'), "failed", "would reject how it prints"],
    [cpp("while (n > 0) n = n % 5 + 1;"), "failed", /endless loop.*Line 4 Most of its time/],
    [cpp('for (;;) puts("1 2 3 4 5 6 7 8 9");'), "failed", "Too much output"],
    [cpp("for (vector<string> all;;) all.emplace_back(n << 26, 'a');"), "failed", "Too much memory"],
    [cpp("*(int *)n = 1;"), "failed", "Line 4 A pointer is null or wild"],
    [cpp("return;"), "error", "Line 4 non-void function"],
    [cpp("throw n;"), "failed", "Line 4 Nothing catches"],
    [cpp("cout << bitset<9>(n)._Find_first();"), "unsure", "Line 4 It needs _Find_first"],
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
  await expect(page.locator(".editor .is-marked")).toHaveCount(1);
});

/** Right on the statement's sample, if the condition holds. */
const rightIf = (condition, above) => cpp(`if (${condition}) puts("2 1 3 4");`, above);
const ON_SAMPLE = "Run on the input shown";

test("sizes have 64 bits, and text is left as it is", async ({ app, bug }) => {
  await startOver(app, "tree");
  const above =
    "char a[100000], *const past = a + 100000; template <size_t N> int lengthOf(array<int, N>) { return N; }";
  const conditions = [
    "(past - a) * (past - a) == 1e10",
    "count(a, past, 0) * 100000 == 1e10",
    "(past - a) * 100000u == 1e10",
    "ptrdiff_t(n * 25000) * 100000 == 1e10",
    "uint_fast32_t(100000) * uint_fast32_t(100000) == 1e10",
    "lengthOf(array<int, 7>()) == 7",
    "(past - a) << 32 >> 32 == 100000",
    `strlen("100%lucky long 1L __gcd") == 23 && sprintf(a, "%%ld") == 3`,
  ];
  await bug.expect(rightIf(conditions.join(" && "), above), "passed", "", ON_SAMPLE);
});

test("what may go either way on a judge is neither green nor red", async ({ app, bug }) => {
  await startOver(app, "tree");
  const doubts = [
    [rightIf("ids[n] = 1", "int ids[4], spare[9];"), "Line 4 Index 4 is outside the array"],
    [rightIf("(new volatile int[n + 2])[n + 2] = 1"), "Line 4 It writes past the end of a block"],
    [rightIf("[] { int unset; return unset | 1; }()"), "Line 4 variable 'unset' is uninitialized"],
    [rightIf("printf(n ? format : format, n) < 0", 'const char *format = "%ld";'), "could not give it all"],
    [rightIf("++vector<int>(9)[n * 1000]"), "Line 4 An index is outside its container"],
    [rightIf("far[0]", "int far[] = {1e9};"), "Line 2 type 'double' cannot be narrowed"],
    [
      rightIf(
        "sort(ids, ids + 17, less_equal<>()), n",
        "int ids[17] = {1, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17};",
      ),
      "Line 4 The comparison of a sort",
    ],
    ["type Id = int\ninput()\nprint(2, 1, 3, 4)", "Line 1 This needs Python 3.12"],
  ];
  for (const [source, words] of doubts) {
    await startOver(app, "tree");
    await bug.expect(source, "unsure", words, ON_SAMPLE);
  }
});

test("what g++ would not compile is not green", async ({ app, bug }) => {
  const main = 'signed main() { getchar(), puts("2 1 3 4"); }';
  const sources = [
    [`#define int long long\n#include <bits/stdc++.h>\n${main}`, "unsure", "Line 2 A #define breaks"],
    [`#define int long long\n#include <stdio.h>\n${main}`, "unsure", "Line 2 A #define breaks"],
    [`#include <cstdio>\n#define endl '\\n'\n#include <iostream>\n${main}`, "unsure", "Line 3 A #define"],
    [`#define T 5\n#define A 6\n#include <algorithm>\n#include <cstdio>\n${main}`, "passed", ""],
    [`#include <bits/stdc++.h>\n#define int long long\n#include <map>\n${main}`, "passed", ""],
    [rightIf("max(n, 0L)"), "unsure", "Line 4 With g++ on Linux, these types"],
    [rightIf("max(n, int64_t(1))"), "unsure", "Line 4 With g++"],
    [rightIf("min(n, 1000000000000)"), "unsure", "Line 4 With g++"],
    [rightIf("max(string().size(), 1ULL)"), "unsure", "Line 4 With g++"],
    [
      rightIf("min({int64_t(n), 1L << 40, 1000000000000, INT64_MAX}) + max(sizeof n, uint64_t(1))"),
      "passed",
      "",
    ],
    [`#include <cstdio>\nstd::vector<int> ids;\n${main}`, "unsure", "Line 2 It may lack an #include"],
  ];
  await startOver(app, "tree");
  for (const [source, state, words] of sources) {
    const { status } = spawnSync("g++", ["-fsyntax-only", "-xc++", "-"], { input: source });
    if (process.platform === "linux" && status !== null)
      expect(status === 0, source).toBe(state === "passed");
    await bug.expect(source, state, words, ON_SAMPLE);
  }
});

test("a program that only looks right gets the verdict of a judge", async ({ app, bug }) => {
  const verdicts = {
    "tree-empty-vector.cpp": ["failed", /Crash.*Line 9/],
    "tree-start-among-first-100.cpp": ["failed", "Wrong answer"],
    "vote-null-pointer.c": ["failed", /Crash.*Line 13 A pointer is null/],
    "vote-missing-return.cpp": ["failed", "Line 4 This function ends with no return"],
    "vote-short-malloc.c": ["unsure", "Line 13 It writes past the end"],
    "vote-unsynced-streams.cpp": ["failed", "Line 1 is blank"],
    "vote-endless-on-ties.c": ["failed", /endless loop.*Line 18/],
    "vote-missing-import.py": ["failed", "Line 3 NameError"],
    "right-vote-appends.py": ["passed", "through its files"],
    "right-vote-gbk.c": ["passed", "132 inputs"],
    "right-vote-gnu-library.cpp": ["unsure", "It needs __gnu_pbds::tree"],
  };
  for (const [name, verdict] of Object.entries(verdicts)) {
    await startOver(app, name.startsWith("tree") ? "tree" : "vote");
    await bug.expect(program(`verdicts/${name}`), ...verdict);
  }
});

test("a quadratic program is too slow, and is told how its work grows, and where", async ({ bug }) => {
  await bug.expect(
    program("verdicts/tree-quadratic-on-one-path.cpp"),
    "failed",
    /too slow.*hard order, twice the nodes take [45](\.\d)? times the work.*Line 24 Most of its time/,
  );
});

/** Stands in for another browser. */
const runInEachSandbox = (page, script) =>
  page.evaluate((script) => {
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(String(url).replace(/^data:text\/javascript,/, `$&${script};`), options);
      }
    };
  }, script);

test("where a stack has no offsets, as in Safari, a crash names no line", async ({ bug, page }) => {
  await runInEachSandbox(page, 'Error.prepareStackTrace = () => "wasm-function[12]@[wasm code]"');
  await bug.expect(cpp("cout << 5 / (n - 2);"), "failed", /^(?!.*Line \d).*Crash.*divide by zero/);
});

test("a cache that cannot be read gives way to the network", async ({ bug, page }) => {
  await page.route("**/host.js", async (route) => {
    const script = await (await route.fetch()).text();
    const fault = 'Cache.prototype.match = () => Promise.reject(new DOMException("", "UnknownError"));';
    await route.fulfill({ body: fault + script, contentType: "text/javascript" });
  });
  await bug.expect("input()\nprint(7)", "failed", "Wrong answer");
});

test("with no fresh stacks, deep recursion is not judged", async ({ app, bug, page }) => {
  await runInEachSandbox(page, "delete WebAssembly.promising");
  await app.program.fill(EXAMPLE.replace("<= c[0]", "< c[0]"));
  await bug.expect(
    undefined,
    "unsure",
    /^Not sure.* recurse deeper than this browser allows.*reroot stress tree/,
  );
});

test("a fault in Python is told, at its line where it has one", async ({ bug }) => {
  const faults = [
    ["n = int(input())\nprint n", "error", "Line 2 SyntaxError"],
    ["print(input())\0", "error", "does not compile here SyntaxError"],
    ["counts = [0] * MAXN\nprint(input())", "failed", "Line 1 NameError"],
    ["n = int(open('/dev/stdin').readline())\nprint(n // 0)", "failed", "Line 2 ZeroDivisionError"],
    ["import sys\nimport js", "unsure", "Line 2 It needs js"],
    ["input()\nwhile True:\n  n = 1", "failed", /endless loop.*Line [23]/],
    ["try: input()\nexcept KeyError, OSError: pass", "error", "Line 2 SyntaxError"],
    ["n = int(input())\nprint(*range(1, n + 1))", "failed", "Wrong answer It fails on this tree of 4 nodes"],
    [
      "import threading\ninput()\nthreading.Thread(target=lambda: [][0]).start()",
      "failed",
      "Line 3 IndexError",
    ],
    ["input()\nwhile True: print('1 ' * 500)", "failed", "Too much output"],
    ["input()\nprint(len([0] * 10**9))", "failed", "Too much memory"],
  ];
  for (const fault of faults) await bug.expect(...fault);
  await bug.expect(
    "def main():\n  import numpy\nprint(main())",
    "unsure",
    "It needs numpy",
    "Run on the input shown",
  );
});
