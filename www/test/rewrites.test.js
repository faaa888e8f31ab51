// The rewrites that make clang on wasm32 read a program as a judge's g++ does. tests/programs/styles runs them for real.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withGnuOrder } from "../../runtimes/src/c/arguments.ts";
import { diagnosticsIn } from "../../runtimes/src/c/diagnostics.ts";
import { mended, withGnuNames } from "../../runtimes/src/c/dialect.ts";
import { withWideLong, withWideSizes } from "../../runtimes/src/c/wide.ts";

const READ = "int rd() { return 0; }\n#define M(a, b) a\n#define pb push_back\n";
const ordered = (code) => withGnuOrder(READ + code).slice(READ.length);

test.each([
  [
    withWideLong,
    "unsigned long a = 1UL << 40, b = LONG_MAX;",
    "unsigned long long a = 1ULL << 40, b = LLONG_MAX;",
  ],
  [withWideLong, 'printf("%ld %I64d", a);', 'printf("%lld %lld", a);'],
  [withWideSizes, "n = a[i].b->size() - 1;", "n =  gnu_wide(a[i].b->size()) - 1;"],
  [withWideSizes, "n = size(v) - std::strlen(s);", "n = gnu_wide(size(v)) - (gnu_size_t)std::strlen(s);"],
  [withWideSizes, "return strlen(s) / sizeof *s;", "return (gnu_size_t)strlen(s) / (gnu_size_t)sizeof *s;"],
  [
    withGnuNames,
    "#include <cstdio>\nmain() { __gcd(4, 6); }",
    "#include <cstdio>\nsigned main() { gnu_gcd(4, 6); }",
  ],
  [ordered, "f(rd(), 1, i++);", "f((GNU_HOLD(i++), rd()), 1, GNU_TAKE(i++));"],
  [ordered, "v.pb(\n  rd(),\n  rd());", "v.pb(\n  (GNU_HOLD(rd()), rd()),\n  GNU_TAKE(rd()));"],
])("%#: a rewrite gives what a judge would understand", (rewrite, written, wanted) => {
  expect(rewrite(written)).toBe(wanted);
});

test.each([
  [withWideLong, 'long long a; long double b; // long\nchar s[] = "long";'],
  [withWideSizes, "vector<int> a(n), size(n); int strlen(char *s); // sizeof"],
  [ordered, "f(rd(), i); sort(v.begin(), v.end()); M(rd(), rd()); if (rd(), rd()) return (i++, j++);"],
  [ordered, "for (i++, j++;;) a = {rd(), rd()}; f(rd(), rd() // the last\n);"],
])("%#: a rewrite leaves alone what is not its business", (rewrite, source) => {
  expect(rewrite(source)).toBe(source);
});

test("no rewrite moves a line", () => {
  const styles = new URL("../../tests/programs/styles/", import.meta.url);
  for (const name of readdirSync(styles).filter((name) => !name.endsWith(".py"))) {
    const source = readFileSync(new URL(name, styles), "utf8");
    const rewritten = withWideSizes(withGnuOrder(withWideLong(withGnuNames(source))));
    expect(rewritten.split("\n").length, name).toBe(source.split("\n").length);
  }
});

test("clang's complaints about what g++ forgives are mended, by bytes and not characters", () => {
  const printed = `source:1:18: warning: format specifies type 'int' but the argument has type 'long long' [-Wformat]
fix-it:"source":{1:12-1:14}:"%lld"
source:2:1: error: reference to 'data' is ambiguous`;
  expect(mended('printf("答%d", n);\ndata = v.data();', diagnosticsIn(printed))).toBe(
    'printf("答%lld", n);\ndata_own = v.data();',
  );
});
