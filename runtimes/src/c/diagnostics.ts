// Reads what clang and its linker print.
import type { Diagnostic } from "../../../protocol/search";
import type { ToolResult } from "./toolchain";

export const SOURCE = "source";

export interface ClangDiagnostic extends Diagnostic {
  isError: boolean;
  /** From 0, in bytes. */
  column?: number;
  /** The warning's name, such as `-Wformat`. */
  flag?: string;
  /** What clang would put in place of some bytes of a line. */
  fix?: { line: number; start: number; end: number; text: string };
}

const FIX = new RegExp(`^fix-it:"${SOURCE}":\\{(\\d+):(\\d+)-\\1:(\\d+)\\}:"(.*)"$`);
const MESSAGE = /^([^|]*?): (?:fatal )?(error|warning|note): (?:\/tmp\/\S+: )?(.*?)(?: \[(-W.*)\])?$/;

/** An error inside the standard library gets the user's line that led to it. */
export function diagnosticsIn(printed: string): ClangDiagnostic[] {
  const found: ClangDiagnostic[] = [];
  for (const row of printed.split("\n")) {
    const last = found.at(-1);
    const fix = row.match(FIX);
    const [, place, level, text, flag] = row.match(MESSAGE) ?? [];
    const [, line, column] = place?.startsWith(SOURCE) ? place.split(":").map(Number) : [];
    if (fix && last)
      last.fix = { line: Number(fix[1]), start: Number(fix[2]) - 1, end: Number(fix[3]) - 1, text: fix[4] };
    else if (level === "note" && last) last.line ??= line;
    else if (level) found.push({ line, column: column - 1, text, flag, isError: level === "error" });
  }
  return found;
}

/** At least one, if the tool failed. */
export function errorsOf({ hasFailed, printed }: ToolResult): ClangDiagnostic[] {
  const errors = diagnosticsIn(printed).filter(({ isError }) => isError);
  return hasFailed && errors.length === 0 ? [{ text: printed, isError: true }] : errors;
}

/** What g++'s library has and this one lacks. Our headers say so, and a name such as `_Find_first` is its own. */
export function lackIn({ text }: ClangDiagnostic): string | undefined {
  const [, said, reserved] =
    text.match(/lacks: ([\w:]+)|(?:named|undeclared identifier|type name) '((?:_[A-Z_]|_mm)\w+)'/) ?? [];
  return said ?? reserved;
}
