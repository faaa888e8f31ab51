// The rewrites that make clang on wasm32 read a program as a judge's g++ does. tests/programs/styles runs them for real.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withGnuOrder } from "../../runtimes/src/c/arguments.ts";
import { diagnosticsIn } from "../../runtimes/src/c/diagnostics.ts";
import { mended, withGnuNames } from "../../runtimes/src/c/dialect.ts";
import { withWideLong, withWideSizes } from "../../runtimes/src/c/wide.ts";

const READ =
  "int rd() { return 0; }\n#define M(a, b) a\n#define pb push_back // short\n#define in rd()\n#define all(v) rd(), v\n";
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
  [withWideSizes, "n = (it - a[i].begin()) * 2;", "n = (it - a[i].begin() + 0LL) * 2;"],
  [
    ordered,
    "int sum; void g() { f(i, sum, rd()); }",
    "int sum; void g() { f(i, (GNU_HOLD(rd()), sum), GNU_TAKE(rd())); }",
  ],
  [ordered, "f(n, ++n);", "f((GNU_HOLD(++n), n), GNU_TAKE(++n));"],
  [ordered, "f(rd(), 1, i++);", "f((GNU_HOLD(i++), rd()), 1, GNU_TAKE(i++));"],
  [ordered, "v.pb(\n  rd(),\n  rd());", "v.pb(\n  (GNU_HOLD(rd()), rd()),\n  GNU_TAKE(rd()));"],
  [ordered, "f(in, in);", "f((GNU_HOLD(in), in), GNU_TAKE(in));"],
  [ordered, "f(P<a, b>(i++), j++);", "f((GNU_HOLD(j++), P<a, b>(i++)), GNU_TAKE(j++));"],
  [
    ordered,
    "int g(int c = rd()) {} f(g(), g());",
    "int g(int c = rd()) {} f((GNU_HOLD(g()), g()), GNU_TAKE(g()));",
  ],
  [withWideLong, "labs(stol(s)) + b.to_ulong()", "llabs(stoll(s)) + b.to_ullong()"],
  [
    withWideLong,
    'int_fast32_t n = INT_FAST32_MAX; f("%" PRIdFAST32);',
    'int_fast64_t n = INT_FAST64_MAX; f("%" PRIdFAST64);',
  ],
  [withWideLong, 'printf("%.2llf", x);', 'printf("%.2Lf", x);'],
  [withWideLong, "void f(long x); void f(long long x);", "void f(gnu_narrow_long x); void f(long long x);"],
  [withWideSizes, "pair<std::vector<int>::size_type, int> p;", "pair<gnu_size_t, int> p;"],
  [withWideSizes, "n = it -> second . size();", "n =  gnu_wide(it -> second . size());"],
  [withWideSizes, "n = get<0>(t).find(c);", "n =  gnu_wide(get<0>(t).find(c));"],
  [withWideSizes, "while (i --> v.size());", "while (i -->  gnu_wide(v.size()));"],
  [withGnuNames, "int n; // count\nmain() {}", "int n; // count\nsigned main() {}"],
])("%#: a rewrite gives what a judge would understand", (rewrite, written, wanted) => {
  expect(rewrite(written)).toBe(wanted);
});

test.each([
  [withWideLong, 'long long a; long double b; // long\nchar s[] = "long";'],
  [withWideSizes, "vector<int> a(n), size(n); int strlen(char *s); // sizeof"],
  [ordered, "f(rd(), i); sort(v.begin(), v.end()); M(rd(), rd()); if (rd(), rd()) return (i++, j++);"],
  [ordered, "for (i++, j++;;) a = {rd(), rd()}; f(rd(), rd() // the last\n);"],
  [ordered, "merge(all(a), all(b), out); f(M(a, b), M(b, a));"],
  [withWideLong, "#define long long long\nlong a; double eps = 1e-9L;"],
  [ordered, "f(rd(), rd()); g(".repeat(11_000)],
  [withWideSizes, "v.size() + (".repeat(16_000)],
  [withGnuNames, "int // the start\nmain() {}"],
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

test.each([
  [
    "reference to 'next' is ambiguous",
    "int next; e.next = p->next(1);",
    "int next_own; e.next_own = p->next(1);",
  ],
  [
    "invalid operands to binary expression ('const P' and 'const P')",
    "bool operator<(P &o) {} bool operator<(P &a, const P &b) {} bool operator>(P o) const {}",
    "bool operator<(const P &o) const {} bool operator<(const P &a, const P &b) {} bool operator>(P o) const {}",
  ],
])("%s is mended", (text, written, wanted) => {
  expect(mended(written, [{ line: 1, text }])).toBe(wanted);
});

test.each([
  ["calls", "f(rd(), rd());\n".repeat(13_000)],
  ["sizes", "n = v.size();\n".repeat(14_000)],
  ["nested calls", `${"max(rd(), ".repeat(40)}rd()${")".repeat(40)};`],
])("a source full of %s is rewritten in time", (_, source) => {
  expect(withWideSizes(ordered(source)).length).toBeLessThan(1_000_000);
});
