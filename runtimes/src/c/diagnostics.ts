// Reads what clang and its linker print.
import type { Remark } from "../../../www/src/program/protocol";

export const SOURCE = "source";

export interface Diagnostic extends Remark {
  isError: boolean;
  /** What clang would put in place of some bytes of a line. */
  fix?: { line: number; start: number; end: number; text: string };
}

const FIX = new RegExp(`^fix-it:"${SOURCE}":\\{(\\d+):(\\d+)-\\1:(\\d+)\\}:"(.*)"$`);

/** An error inside the standard library gets the user's line that led to it. */
export function diagnosticsIn(printed: string): Diagnostic[] {
  const found: Diagnostic[] = [];
  for (const row of printed.split("\n")) {
    const last = found.at(-1);
    const fix = row.match(FIX);
    const [, place, level, text] = row.match(/^([^|]*?): (?:fatal )?(error|warning|note): (.*)/) ?? [];
    const line = place?.startsWith(SOURCE) ? Number(place.split(":")[1]) : undefined;
    if (fix && last)
      last.fix = { line: Number(fix[1]), start: Number(fix[2]) - 1, end: Number(fix[3]) - 1, text: fix[4] };
    else if (level === "note" && last) last.line ??= line;
    else if (level)
      found.push({ line, text: text.replace(/^\/tmp\/\S+: | \[-W.*\]$/g, ""), isError: level === "error" });
  }
  return found;
}
