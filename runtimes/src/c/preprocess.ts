// Expands a program's own macros with clang, and takes out its includes. No line moves.
import { type ClangDiagnostic, errorsOf, SOURCE } from "./diagnostics";
import { languageOf, type Standard } from "./flags";
import { HOLLOW } from "./headers";
import { runTool } from "./toolchain";

/** Pragmas only tune g++. */
const IS_PRAGMA = /^\s*#pragma /;
/** As clang names them: its own definitions, and what stands in for the headers. */
const NOT_THE_PROGRAM = /^<|^(\.\/)?names\.h$|^hollow\//;

/** An `#include`, or with `-dD` a `#define` or an `#undef`. */
export interface Directive {
  line: number;
  text: string;
  header?: string;
}

export interface Preprocessed {
  code: string;
  headers: string[];
  directives: Directive[];
  errors: ClangDiagnostic[];
}

export async function preprocess(
  source: string,
  standard: Standard,
  more: string[] = [],
): Promise<Preprocessed> {
  const flags = "-E -dI -w -O1 -nostdinc -I hollow -DONLINE_JUDGE -include names.h -o - -x".split(" ");
  const files = { hollow: HOLLOW, "names.h": OWN_HEADERS["gnu-names.h"], [SOURCE]: source };
  const result = await runTool(
    ["clang", `-std=${standard}`, ...more, ...flags, languageOf(standard), SOURCE],
    files,
  );

  const [lines, directives] = [[""], [] as Directive[]];
  let [file, number] = ["", 1];
  for (const line of new TextDecoder().decode(result.made).split("\n")) {
    const [, marked, name = file] = line.match(/^# (\d+) "(.*)"/) ?? [];
    const [, header] = line.match(/^#include [<"](.*?)[>"] \/\* clang/) ?? [];
    if (header || /^#(define|undef) /.test(line)) {
      if (!NOT_THE_PROGRAM.test(file)) directives.push({ line: number, text: line, header });
    } else if (line.trim() && !marked && !IS_PRAGMA.test(line)) {
      while (lines.length < Math.min(number, source.length)) lines.push("");
      lines[lines.length - 1] += `${lines.at(-1) && " "}${line}`;
    }
    [file, number] = [name, marked ? Number(marked) : number + 1];
  }
  const headers = [...new Set(directives.flatMap(({ header }) => header ?? []))];
  return { code: lines.join("\n"), headers, directives, errors: errorsOf(result) };
}
