// Reads what clang and its linker print.
import type { Remark } from "../../../www/src/program/protocol";

export const SOURCE = "source";

interface Diagnostic extends Remark {
  isError: boolean;
}

/** An error inside the standard library gets the user's line that led to it. */
export function diagnosticsIn(printed: string): Diagnostic[] {
  const found: Diagnostic[] = [];
  for (const [, place, level, text] of printed.matchAll(/^(.*?): (?:fatal )?(error|warning|note): (.*)/gm)) {
    const line = place.startsWith(SOURCE) ? Number(place.split(":")[1]) : undefined;
    const last = found.at(-1);
    if (level !== "note")
      found.push({ line, text: text.replace(/^\/tmp\/\S+: | \[-W.*\]$/g, ""), isError: level === "error" });
    else if (last) last.line ??= line;
  }
  return found;
}
