// Adapting a program hides some errors that g++ would give. These checks look for them in the program as it was
// written. The library is still not g++'s, so what they find is only a doubt.
import type { Doubt } from "../../../protocol/search";
import { withJudgeTypes } from "./adapt/tokens";
import type { Attempt } from "./attempt";
import { type ClangDiagnostic, errorsOf, SOURCE } from "./diagnostics";
import { compiler, languageOf, type Standard } from "./flags";
import { ALL_CPP, BROUGHT_ALONG, bringsAll, INCLUDE } from "./headers";
import { headerText } from "./precompile";
import { type Directive, preprocess } from "./preprocess";
import { runTool, type ToolResult } from "./toolchain";

export async function hiddenErrors(source: string, built: Attempt): Promise<Doubt[]> {
  const { standard, addsHeaders } = built.way;
  const own = await preprocess(source, standard, ["-dD", "-DGNU_AS_WRITTEN"]);
  const macro = await macroInHeader(own.directives, standard);
  if (macro) return [{ line: macro.line, cause: { kind: "macro" } }];
  // C forgives a missing header, and has no overloads.
  if (standard === "gnu17") return [];

  const code = withJudgeTypes(own.code);
  const call = (await built.errorsIn(code)).find(({ text }) => /no matching|is ambiguous/.test(text));
  if (call) return [{ line: call.line, cause: { kind: "types" } }];
  const name = addsHeaders && !built.includesAll && (await missingName(code, own.headers, standard));
  return name ? [{ line: name.line, cause: { kind: "header" } }] : [];
}

async function check(code: string, standard: Standard, flags: string[], all = ""): Promise<ToolResult> {
  const files = { include: INCLUDE, "all.h": all, [SOURCE]: code };
  const quick = ["-fsyntax-only", "-fdelayed-template-parsing", "-include", "all.h"];
  const command = [...compiler(standard), ...quick, ...flags, "-x", languageOf(standard), SOURCE];
  return runTool(command, files);
}

/** A macro of the program's that breaks a header below it, as `#define int long long` does. */
async function macroInHeader(
  directives: Directive[],
  standard: Standard,
): Promise<ClangDiagnostic | undefined> {
  const includesAll = directives.findIndex(({ header }) => bringsAll(header ?? ""));
  const end = 1 + (includesAll >= 0 ? includesAll : directives.findLastIndex(({ header }) => header));
  const top = directives.slice(0, end);
  if (top.every(({ header }) => header)) return undefined;
  const lines = top.map(({ line, text, header }) => {
    if (!header) return `#line ${line}\n${text}\n`;
    const real = bringsAll(header) ? ALL_CPP[0] : SYSTEM_HEADERS.find((name) => name === header);
    // GNU's headers spell out `long int`, and these seldom do.
    return `#line ${line}\n${real ? `#include <${real}>` : ""}\n#line ${line}\ntypedef long int gnu_spelling;\n`;
  });
  const result = await check(lines.join(""), standard, ["-ferror-limit=1"]);
  const [error] = errorsOf(result);
  const [, includedAt] = result.printed.match(`In file included from ${SOURCE}:(\\d+)`) ?? [];
  return error && { ...error, line: Number(includedAt) || error.line };
}

/** With only the headers that it includes, and those that g++'s bring along. */
async function missingName(
  code: string,
  headers: string[],
  standard: Standard,
): Promise<ClangDiagnostic | undefined> {
  const all = headerText([...headers, ...BROUGHT_ALONG]);
  const errors = errorsOf(await check(code, standard, ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"], all));
  const isMissing = /undeclared identifier|no (template|member|type) named|undefined template|unknown type/;
  return errors.find(({ text }) => isMissing.test(text) && !text.includes("gnu_string"));
}
