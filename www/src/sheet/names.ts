// When two spellings are one name.

/** The zeros of the Arabic, Persian, Devanagari and Bengali digits, which the core reads too. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6];

/** What people and forms write for no choice, as keys. */
const SKIP =
  /^(\p{Pd}+|[?/]|#?n\/a|n\.a\.|none|nobody|\(blank\)|abstain(ed)?|absent|didnotvote|no(choice|vote|preference)|(not|un)ranked|\((空|跳过)\)|无|没有|弃权|缺席|없음|기권|결석|غایب|ندارم|هیچ(کدام)?)$/u;

/** An e-mail address, a time to the second, or a form's own record. None is anyone's choice. */
export const isPrivate = (cell: string): boolean => /\w@[\w-]+\.\w|\d:\d\d:\d\d|^\{"/.test(cell);

/** It was decoded from something else than UTF-8. */
export const isGarbled = (text: string): boolean => text.includes("\uFFFD");

const asciiDigit = (digit: string): string => {
  const values = ZEROS.map((zero) => digit.charCodeAt(0) - zero);
  return String(values.find((value) => value >= 0 && value < 10) ?? digit);
};

/** On one line, and without what would reorder the text around it or break an SVG. Some tools write 2 as `2.0` or `2E+00`. */
export const tidy = (cell: string): string =>
  cell
    .replace(/[\p{Bidi_Control}\p{Noncharacter_Code_Point}\u200B\uFEFF]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^(\d+)[.,]0{1,2}$/, "$1")
    .replace(/^\d(\.\d+)?E\+0\d$/, (number) => String(Number(number)))
    .normalize();

/** In one case, one Unicode form and ASCII digits. */
export const folded = (cell: string): string =>
  tidy(cell)
    .normalize("NFKC")
    // Through capitals, so that ß meets ss.
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    // Arabic and Persian keyboards give different letters that look the same.
    .replaceAll("ي", "ی")
    .replaceAll("ك", "ک")
    .replace(/[^\P{Nd}0-9]/gu, asciiDigit);

/** Equal for names that differ only in case, spacing or Unicode form. Empty for a choice that was skipped. */
export const keyOf = (cell: string): string =>
  folded(cell)
    .replace(/(?<!\d) | (?!\d)/g, "")
    .replace(SKIP, "")
    .replace(/^\d+$/, (digits) => digits.replace(/^0+(?=.)/, ""))
    .normalize("NFD");

/** Numbers by size, then the rest by their code units. Ids follow it and links hold ids, so no locale has a say. */
export function inOrder(a: string, b: string): number {
  const size = (key: string): number => (/^\d+$/.test(key) ? key.length : Number.MAX_SAFE_INTEGER);
  return size(a) - size(b) || Number(a > b) - Number(a < b);
}

/** `A`, `Z`, `AA`, for a column from 0. */
export const letterOf = (column: number): string =>
  (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** The parts of a heading such as `Question [Name]`. The name may have brackets of its own. */
export function splitHeading(heading: string): { question: string; name: string } | undefined {
  const text = tidy(heading);
  const name = text.match(/\[((?:[^[\]]|\[[^[\]]*\])+)\]$/);
  return name ? { question: text.slice(0, name.index).trim(), name: name[1].trim() } : undefined;
}

/** The candidates that stand over some columns. A question that they all share is no part of their names. */
export function candidatesOver(headings: string[], columns: number[]): string[] {
  const parts = columns.map((column) => splitHeading(headings[column] ?? ""));
  const shareOne = parts.every((part) => part && part.question === parts[0]?.question);
  return columns.map((column, index) => {
    const name = (shareOne ? parts[index]?.name : headings[column]) ?? "";
    return keyOf(name) ? name : letterOf(column);
  });
}
