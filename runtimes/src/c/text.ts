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
