// The parts of adapting a program to wasm32 that need no compiler. tests/browser/toolchains.spec.js runs the whole.
import { expect, test } from "vitest";
import { fixed } from "../../runtimes/src/c/adapt/fixes.ts";
import { Syntax } from "../../runtimes/src/c/adapt/syntax.ts";
import { withJudgeTypes, withJudgeWidths } from "../../runtimes/src/c/adapt/tokens.ts";
import { diagnosticsIn, lackIn } from "../../runtimes/src/c/diagnostics.ts";

test.each([
  ["unsigned long a = 1UL << 40, b = 0xFlu;", "unsigned long/**/long a = 1ULL << 40, b = 0xFLLu;"],
  ["typedef int a;\nmain() { main(); }", "typedef int a;\nint main() { main(); }"],
  ["basic_string<int> a; basic_string<char> b;", "gnu_string<int> a; basic_string<char> b;"],
])("%s gets a judge's types", (code, wanted) => {
  expect(withJudgeWidths(code)).toBe(wanted);
});

test.each([
  "long long a; long const long b; long unsigned long c; long double d = 1.0L + 1e-9L; int longest;",
  'puts("100%lucky long 1L"), putchar(\'"\'), puts(R"x(")" long)x"), n = 1\'000, puts("long");',
  "signed main() { return a.main; }",
])("%s stays as it is", (code) => {
  expect(withJudgeWidths(code)).toBe(code);
});

test("edits nest, count in bytes, and are made once", () => {
  const wrap = (name, span) => ({ span, write: (textOf) => `${name}(${textOf(span)})` });
  const edits = [wrap("b", [4, 5]), wrap("a", [4, 7]), wrap("c", [4, 5]), wrap("d", [6, 7])];
  expect(new Syntax("答=x+y;", "{}").edited(edits)).toBe("答=a(b(x)+d(y));");
});

test("clang's complaints about what g++ forgives are mended, by bytes and not characters", () => {
  const printed = `source:1:18: warning: format specifies type 'int' but the argument has type 'long long' [-Wformat]
fix-it:"source":{1:12-1:14}:"%lld"
source:2:7: error: variable-sized object may not be initialized
source:3:7: error: variable-sized object may not be initialized`;
  expect(fixed('printf("答%d", n);\nint a[n] = {0};\nint b[n] = {1};', diagnosticsIn(printed))).toMatch(
    /^printf\("答%lld", n\);\nint a\[n\], .*memset\(a, 0, sizeof a\);\nint b\[n\] = \{1\};$/,
  );
});

test("only a name of the library's own is called lacking", () => {
  const texts = [
    "no member named '_Find_next' in 'bitset<9>'",
    "use of undeclared identifier '_count'",
    "use of undeclared identifier '_max'",
  ];
  expect(texts.map((text) => lackIn({ text }))).toEqual(["_Find_next", undefined, undefined]);
});

test("a number has the type that it has on a judge", () => {
  expect(withJudgeTypes("2147483647 2147483648 0xFFFFFFFF 0x100000000 5000000000u 1L 1LL 1e10 long")).toBe(
    "2147483647 ((long)2147483648) 0xFFFFFFFF ((long)0x100000000) ((unsigned long)5000000000u) ((long)1L) 1LL 1e10 long",
  );
});
