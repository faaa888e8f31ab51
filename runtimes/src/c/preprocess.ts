// Expands a program's own macros with clang, and takes out its includes. No line moves.
import { type Diagnostic, errorsOf, SOURCE } from "./diagnostics";
import { languageOf, type Standard } from "./flags";
import { HOLLOW } from "./headers";
import { runTool } from "./toolchain";

export interface Preprocessed {
  code: string;
  headers: string[];
  errors: Diagnostic[];
}

export async function preprocess(source: string, standard: Standard): Promise<Preprocessed> {
  const flags = "-E -dI -w -O1 -nostdinc -I hollow -DONLINE_JUDGE -include names.h -o out -x".split(" ");
  const files = { hollow: HOLLOW, "names.h": OWN_HEADERS["gnu-names.h"], [SOURCE]: source };
  const result = await runTool(["clang", `-std=${standard}`, ...flags, languageOf(standard), SOURCE], files);

  const [lines, headers] = [[""], new Set<string>()];
  let number = 1;
  for (const line of new TextDecoder().decode(result.made).split("\n")) {
    const [, marked] = line.match(/^# (\d+) "/) ?? [];
    const [, header] = line.match(/^#include [<"](.*?)[>"] \/\* clang/) ?? [];
    if (header && header !== "names.h") headers.add(header);
    // Pragmas only tune g++.
    if (line.trim() && !marked && !header && !/^\s*#pragma /.test(line)) {
      while (lines.length < Math.min(number, source.length)) lines.push("");
      lines[lines.length - 1] += `${lines.at(-1) && " "}${line}`;
    }
    number = marked ? Number(marked) : number + 1;
  }
  return { code: lines.join("\n"), headers: [...headers], errors: errorsOf(result) };
}
