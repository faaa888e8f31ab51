// Tells the code of a C or C++ source from its comments and literals.

/** Comments, raw strings, strings and characters, so that a split puts code at the even places. */
const NOT_CODE =
  /(\/\/.*|\/\*[\s\S]*?\*\/|\bR"\([\s\S]*?\)"|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.[^'\n]*|[^'\\\n])')/;

const mapParts = (source: string, code: (part: string) => string, other: (part: string) => string): string =>
  source
    .split(NOT_CODE)
    .map((part, index) => (index % 2 === 0 ? code : other)(part))
    .join("");

export const inCode = (source: string, rewrite: (code: string) => string): string =>
  mapParts(source, rewrite, String);

/** The source with all but its code struck out, offset for offset. */
export const masked = (source: string): string => mapParts(source, String, (part) => part.replace(/./g, '"'));

/** Words that may stand before a bracket without being called. */
export const KEYWORD = /^(return|else|do|if|while|for|switch|case|and|or|not|sizeof|decltype|constexpr)$/;

/** Such as `<int, pair<int, int>>`, as a part of a pattern. */
export const TEMPLATE_ARGUMENTS = String.raw`<(?:[\w:, ]|<[\w:, ]*>)*>`;

const depthStep = (letter: string): number => Number("([{".includes(letter)) - Number(")]}".includes(letter));

/** The bracket that matches the one at `from`, or -1. */
export function matching(code: string, from: number, direction: 1 | -1): number {
  for (let at = from, depth = 0; at >= 0 && at < code.length; at += direction) {
    depth += depthStep(code[at]);
    if (depth === 0) return at;
  }
  return -1;
}

const DEEPEST = 256;

/** Brackets that no program has. To match them all would take long, so the rewrites leave such a source alone. */
export function isTangled(code: string): boolean {
  let depth = 0;
  return [...code].some((letter) => {
    depth += depthStep(letter);
    return Math.abs(depth) > DEEPEST;
  });
}
