// Rewrites source so that clang for wasm32 reads it as g++ on a 64-bit judge does. No line moves.
import type { Remark } from "../../../www/src/program/protocol";

/** Comments, raw strings, strings and characters, so that a split puts code at the even places. */
const NOT_CODE =
  /(\/\/.*|\/\*[\s\S]*?\*\/|\bR"\([\s\S]*?\)"|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.[^'\n]*|[^'\\\n])')/;
const TYPE_WORDS = /\b(?:(?:unsigned|signed|long|int|double)\b[ \t]*)+/g;

const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s}]*\}/g;
/** A second declarator, since a statement may not fit there. */
const ZEROED_BY_A_CALL = "$1$2, *$1_zeroed = (__typeof__($1_zeroed))__builtin_memset($1, 0, sizeof $1)";

function inCode(source: string, rewrite: (code: string) => string): string {
  return source
    .split(NOT_CODE)
    .map((part, index) => (index % 2 === 0 ? rewrite(part) : part))
    .join("");
}

export const codeOf = (source: string): string =>
  source
    .split(NOT_CODE)
    .filter((_, index) => index % 2 === 0)
    .join(" ");

export function asOnAJudge(source: string): string {
  return withWideLong(
    inCode(source, (code) =>
      code
        .replace(/\b(?:__(gcd|lg)|(gets))\b/g, "gnu_$1$2")
        // `int` may be a macro for `long long`.
        .replace(/([;}]\s*|^[ \t]*#.*\n\s*)main(?=\s*\([^()]*\)\s*\{)/gm, "$1signed main"),
    ),
  );
}

/** A judge's `long` has 64 bits. */
function withWideLong(source: string): string {
  const widened = inCode(source, (code) =>
    code
      .replace(TYPE_WORDS, (type) =>
        /long.*long|double/.test(type) ? type : type.replace("long", "long long"),
      )
      .replace(/(?<![\w.])((?:0x[\da-f]+|\d+)u?)l(?=u?\b)/gi, "$1LL")
      .replace(/\b(U?)(LONG_M(?:AX|IN))\b/g, "$1L$2")
      .replace(/\b__builtin_(?:clz|ctz|ffs|parity|popcount)l\b/g, "$&l"),
  );
  // Where nothing is wide, `%lu` is for a `size_t`, which stays narrow.
  const hasWide = widened !== source || /int64_t/.test(source);
  return hasWide
    ? widened.replace(/"(?:\\.|[^"\\\n])*"/g, (text) => text.replace(/%\d*l(?=[diux])/g, "$&l"))
    : source;
}

/** Mends what g++ takes and clang does not. The source comes back unchanged when these are real errors. */
export function mended(source: string, errors: Remark[]): string {
  const lines = source.split("\n");
  const clashes = new Set<string>();
  for (const { line, text } of errors) {
    if (line && /^variable-sized object may not be initialized/.test(text))
      lines[line - 1] = lines[line - 1].replace(ZEROED_ARRAY, ZEROED_BY_A_CALL);
    // The two libraries, and each year's standard, take different names for themselves.
    const clash = text.match(
      /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/,
    );
    if (clash) clashes.add(clash[1] ?? clash[2]);
  }
  return inCode(lines.join("\n"), (code) =>
    code.replace(/(?<!\.\s*|->\s*|std::|#\s*include\s*<)\b\w+/g, (word) =>
      clashes.has(word) ? `${word}_own` : word,
    ),
  );
}
