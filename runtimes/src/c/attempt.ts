// One way to compile a program: under one standard, with one set of headers.
import type { Tree } from "@yowasp/clang";
import { uncheckedAddresses } from "./adapt/addresses";
import { fixed } from "./adapt/fixes";
import { gnuOrder } from "./adapt/order";
import { undestroyedArrays } from "./adapt/statics";
import { Syntax } from "./adapt/syntax";
import { tokensOf, withJudgeWidths } from "./adapt/tokens";
import { narrowSizes, narrowTwins, wideFormats, wideValues } from "./adapt/widths";
import { type ClangDiagnostic, diagnosticsIn, errorsOf, SOURCE } from "./diagnostics";
import {
  compiler,
  IMPORTS,
  LINK,
  LINK_STREAMS,
  languageOf,
  libraries,
  OBJECTS,
  type Standard,
} from "./flags";
import { ALL_C, ALL_CPP, bringsAll, INCLUDE, including } from "./headers";
import { headerText, precompile } from "./precompile";
import { preprocess } from "./preprocess";
import { runTool, type ToolResult } from "./toolchain";

/** Gets a file that ./prebuild.ts made. */
export type Prebuilt = (name: string) => Promise<Uint8Array<ArrayBuffer>>;

export interface Way {
  standard: Standard;
  /** Whatever the program includes. For C++17 they have been read ahead of time. */
  addsHeaders?: boolean;
}

export interface Attempt {
  way: Way;
  wasm?: Uint8Array<ArrayBuffer>;
  errors: ClangDiagnostic[];
  diagnostics: ClangDiagnostic[];
  /** Its widths and its order of arguments are a judge's. */
  isFaithful: boolean;
  tokens: Set<string>;
  /** It asks for every header itself. */
  includesAll: boolean;
  /** Of other code, with the same headers. */
  errorsIn: (code: string) => Promise<ClangDiagnostic[]>;
}

/** The last few sets of headers that were read. */
const precompiled = new Map<string, ToolResult>();
const MOST_PRECOMPILED = 4;

async function headersFor(standard: Standard, headers: string[], prebuilt: Prebuilt): Promise<ToolResult> {
  if (standard === "gnu++17" && headers === ALL_CPP)
    return { made: await prebuilt("all.pch"), hasFailed: false, printed: "" };
  const key = `${standard} ${headers}`;
  if (!precompiled.has(key)) precompiled.set(key, await precompile(standard, headers));
  if (precompiled.size > MOST_PRECOMPILED) precompiled.delete([...precompiled.keys()][0]);
  return precompiled.get(key) as ToolResult;
}

export async function attempt(source: string, way: Way, prebuilt: Prebuilt): Promise<Attempt> {
  const { standard, addsHeaders } = way;
  const own = await preprocess(source, standard);
  const tokens = new Set(tokensOf(own.code));
  const includesAll = own.headers.some(bringsAll);
  const hasAllHeaders = addsHeaders || includesAll;
  const failure = { way, diagnostics: [], isFaithful: true, tokens, includesAll, errorsIn: async () => [] };
  if (own.errors.length > 0) return { ...failure, errors: own.errors };

  const shared = hasAllHeaders ? (standard === "gnu17" ? ALL_C : ALL_CPP) : own.headers;
  const headers = await headersFor(standard, shared, prebuilt);
  if (headers.hasFailed) return { ...failure, errors: errorsOf(headers) };
  const files: Tree = {
    include: INCLUDE,
    "all.h": headerText(shared),
    "all.pch": headers.made,
    "rest.h": including([
      ...(hasAllHeaders ? own.headers : []),
      ...(tokens.has("basic_string") ? ["any-string.h"] : []),
    ]),
  };
  const clang = (code: string, flags: string[]): Promise<ToolResult> => {
    const first = ["-include-pch", "all.pch", "-Xclang", "-fno-validate-pch", "-include", "rest.h"];
    return runTool([...compiler(standard), ...first, "-x", languageOf(standard), SOURCE, ...flags], {
      ...files,
      [SOURCE]: code,
    });
  };
  const compile = async (code: string): Promise<ToolResult> => {
    const result = await clang(code, ["-c"]);
    const mended = fixed(code, diagnosticsIn(result.printed));
    return mended === code ? result : clang(mended, ["-c"]);
  };

  // Errors here are not final: `max(v.size(), 1UL)` compiles only once both are wide.
  const code = withJudgeWidths(own.code);
  const parsed = await clang(code, ["-fsyntax-only", "-Xclang", "-ast-dump=json"]);
  const syntax = new Syntax(code, new TextDecoder().decode(parsed.made) || "{}");
  const formats = wideFormats(syntax);
  const adapted = syntax.edited([
    ...narrowTwins(syntax),
    ...wideValues(syntax),
    ...(formats ?? []),
    ...narrowSizes(syntax),
    ...gnuOrder(syntax),
    ...uncheckedAddresses(syntax),
    ...undestroyedArrays(syntax),
  ]);
  let compiled = await compile(adapted);
  const isFaithful = !!formats && !compiled.hasFailed;
  if (compiled.hasFailed && !parsed.hasFailed) compiled = await compile(syntax.edited(formats ?? []));

  const diagnostics = diagnosticsIn(compiled.printed);
  if (compiled.hasFailed) return { ...failure, errors: errorsOf(compiled) };
  const linked = await link(compiled.made, standard, tokens, prebuilt);
  const wasm = linked.hasFailed ? undefined : linked.made;
  const errorsIn: Attempt["errorsIn"] = async (code) => errorsOf(await clang(code, ["-fsyntax-only"]));
  return { ...failure, wasm, errors: errorsOf(linked), diagnostics, isFaithful, errorsIn };
}

async function link(
  object: Uint8Array,
  standard: Standard,
  tokens: Set<string>,
  prebuilt: Prebuilt,
): Promise<ToolResult> {
  // The streams would triple the size of a program that does not use them.
  const hasStreams = standard !== "gnu17" && ["cin", "cout"].some((name) => tokens.has(name));
  const files: Tree = { "program.o": object, imports: IMPORTS.join("\n") };
  for (const name of OBJECTS) files[name] = await prebuilt(name);
  return runTool([...LINK, ...(hasStreams ? LINK_STREAMS : []), ...libraries(standard)], files);
}
