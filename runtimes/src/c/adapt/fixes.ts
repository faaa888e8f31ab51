// Mends what g++ forgives, where clang's own diagnostics point.
import type { ClangDiagnostic } from "../diagnostics";

type Fix = NonNullable<ClangDiagnostic["fix"]>;

/** An x86-64 judge passes every integer in a slot of the same size, so `printf` forgives this there. */
const WRONG_WIDTH =
  /^format specifies type '[\w ]*(int|long|char)'( \(aka '[^']*'\))? but the argument has type (?!.*(\*|double|float))/;
/** Around the place of the diagnostic, which is the first length in `int seen[n] = {0}`. */
const [ARRAY_NAME, ZEROS] = [
  /(\w+)\s*(?:\[[^\]]*\]\s*)*\[[^[]*$/,
  /^([^=;{]*\])\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/,
];

/** The code comes back unchanged when these are real errors. */
export function fixed(code: string, diagnostics: ClangDiagnostic[]): string {
  const lines = code.split("\n");
  const part = (line: number, start: number, end?: number): string =>
    new TextDecoder().decode(new TextEncoder().encode(lines[line - 1]).subarray(start, end));

  const fixes = diagnostics.flatMap(({ text, fix, line = 0, column: start = 0 }): Fix[] => {
    if (fix && WRONG_WIDTH.test(text)) return [fix];
    if (!text.startsWith("variable-sized object may not be initialized")) return [];
    const [name, zeros] = [part(line, 0, start).match(ARRAY_NAME)?.[1], part(line, start).match(ZEROS)];
    // A second declarator, since a statement may not fit there.
    const zeroing = `, *${name}_zeroed = (__typeof__(${name}_zeroed))__builtin_memset(${name}, 0, sizeof ${name})`;
    return name && zeros ? [{ line, start, end: start + zeros[0].length, text: zeros[1] + zeroing }] : [];
  });
  // From the right, so that columns hold. A template may ask for the same place twice.
  const distinct = new Map(
    fixes.sort((a, b) => b.start - a.start).map((fix) => [`${fix.line} ${fix.start}`, fix]),
  );
  for (const { line, start, end, text } of distinct.values())
    lines[line - 1] = part(line, 0, start) + text + part(line, end);
  return lines.join("\n");
}
