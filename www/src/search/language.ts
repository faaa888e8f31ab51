// Tells a program's language from its text.
import type { ProgramLanguage } from "../../../protocol/search";

/** Judges take a third of this or less. */
export const MAX_PROGRAM_LENGTH = 200_000;

const OTHER =
  /\bstatic\s+void\s+[mM]ain\b|^import java\.|^fn main\(|^fun main\(|^package main\b|\bconsole\.log\(|^end\.\s*$/m;
const C_FAMILY = /^[ \t]*#[ \t]*include[ \t]*[<"]|\b(int|void|signed)\s+main\s*\(/m;
const CPP = /#[ \t]*include[ \t]*<(bits\/|ext\/|\w+>)|\bstd\b|\btemplate\s*</;
const PYTHON = /^[ \t]*(def \w+\(|import [a-z]|from \w+ import )|\b(print|input)\(/m;

/** A first row of cells. One of their comments may look like code. */
const CELLS = /^[^\t\n(]+\t[^\t\n]+\t/;

export const SOURCE_FILE = /\.(c|cc|cpp|cxx|py|java)$/i;

/** Sure enough to keep a paste out of a box for numbers. */
export const looksLikeProgram = (text: string): boolean =>
  text.length <= MAX_PROGRAM_LENGTH &&
  !CELLS.test(text) &&
  [OTHER, C_FAMILY, PYTHON].some((signs) => signs.test(text));

/** Undefined for one that cannot run here. */
export function languageOf(source: string): ProgramLanguage | undefined {
  if (OTHER.test(source)) return undefined;
  if (C_FAMILY.test(source)) return CPP.test(source) ? "cpp" : "c";
  return PYTHON.test(source) || !/[;{][ \t]*$/m.test(source) ? "python" : "c";
}

export const LANGUAGE_NAMES: Record<ProgramLanguage, string> = { c: "C", cpp: "C++", python: "Python" };
export const FILE_NAMES: Record<ProgramLanguage, string> = { c: "sol.c", cpp: "sol.cpp", python: "sol.py" };

/** Without what copying from a blog or a chat adds. No line moves. */
export const asTyped = (source: string): string =>
  source
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ")
    .replace(/[\u200B\uFEFF]|^```.*/gm, "");
