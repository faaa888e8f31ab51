// Rewrites source so that clang reads it as g++ does. No line moves.
import type { Diagnostic } from "./diagnostics";
import { inCode, masked } from "./text";

const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g;
/** A second declarator, since a statement may not fit there. */
const ZEROED_BY_A_CALL = "$1$2, *$1_zeroed = (__typeof__($1_zeroed))__builtin_memset($1, 0, sizeof $1)";
/** An x86-64 judge passes every integer in a slot of the same size, so `printf` forgives this there. */
const WRONG_WIDTH =
  /^format specifies type '[\w ]*(int|long|char)'( \(aka '[^']*'\))? but the argument has type (?!.*(\*|double|float))/;
/** In masked code, where a comment is a row of quotes. */
const UNTYPED_MAIN = /\bmain(?=\s*\([^()]*\)\s*\{)(?<=(?:[;}]|^[ \t]*#.*\n)[\s"]*main)/gm;
const COMPARISON = /(\boperator\s*(?:[<>]=?|==)\s*)\(([^()]*)\)(?=\s*[{;])/g;

export function withGnuNames(source: string): string {
  // `int` may be a macro for `long long`.
  const typed = Array.from(masked(source).matchAll(UNTYPED_MAIN)).reduceRight(
    (text, { index }) => `${text.slice(0, index)}signed ${text.slice(index)}`,
    source,
  );
  return inCode(typed, (code) =>
    code
      .replace(/\b(?:__(gcd|lg)|(gets))\b/g, "gnu_$1$2")
      .replace(/\bbasic_string(?=\s*<\s*(?!char\b)\w)/g, "gnu_string"),
  );
}

/** g++'s `sort` takes an `operator<` that lacks its `const`s. One with a single parameter is a member. */
const withConstComparisons = (code: string): string =>
  code.replace(COMPARISON, (_, name: string, list: string) => {
    const parameters = list
      .split(",")
      .map((one) => (/^(?!.*\bconst\b).*&/s.test(one) ? `const ${one}` : one));
    return `${name}(${parameters.join(",")})${parameters.length === 1 ? " const" : ""}`;
  });

/** Mends what works with g++ and not here. The source comes back unchanged when these are real errors. */
export function mended(source: string, diagnostics: Diagnostic[]): string {
  const lines = source.split("\n");
  const clashes = new Set<string>();
  const formats = diagnostics.flatMap(({ text, fix }) => (fix && WRONG_WIDTH.test(text) ? fix : []));
  // From the right, so that columns hold. A template may ask for the same place twice.
  for (const { line, start, end, text } of new Map(
    formats.sort((a, b) => b.start - a.start).map((fix) => [`${fix.line} ${fix.start}`, fix]),
  ).values()) {
    const bytes = new TextEncoder().encode(lines[line - 1]);
    const [before, after] = [bytes.subarray(0, start), bytes.subarray(end)].map((part) =>
      new TextDecoder().decode(part),
    );
    lines[line - 1] = before + text + after;
  }
  for (const { line, text } of diagnostics) {
    if (line && /^variable-sized object may not be initialized/.test(text))
      lines[line - 1] = lines[line - 1].replace(ZEROED_ARRAY, ZEROED_BY_A_CALL);
    // The two libraries, and each year's standard, take different names for themselves.
    const clash = text.match(
      /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/,
    );
    if (clash) clashes.add(clash[1] ?? clash[2]);
  }
  const lacksConst = diagnostics.some(({ text }) => /^invalid operands to binary .*'const /.test(text));
  // After a dot, what is called is taken for the library's, and a field for the program's own.
  return inCode(lines.join("\n"), (code) =>
    (lacksConst ? withConstComparisons(code) : code).replace(
      /\b(?=\w)(?<!std::|#\s*include\s*<)(?!(?<=(?:\.|->)\s*)\w+\s*\()\w+/g,
      (word) => (clashes.has(word) ? `${word}_own` : word),
    ),
  );
}
