// One way to compile a program: under one standard, with one set of headers.
import type { Tree } from "@yowasp/clang";
import { uncheckedAddresses } from "./adapt/addresses";
import { fixed } from "./adapt/fixes";
import { gnuOrder } from "./adapt/order";
import { undestroyedArrays } from "./adapt/statics";
import { Syntax } from "./adapt/syntax";
import { tokensOf, withGnuTypes } from "./adapt/tokens";
import { narrowSizes, narrowTwins, wideFormats, wideValues } from "./adapt/widths";
import { type Diagnostic, diagnosticsIn, errorsOf, SOURCE } from "./diagnostics";
import { compiler, IMPORTS, LINK, LINK_STREAMS, languageOf, OBJECTS, type Standard } from "./flags";
import { ALL_C, ALL_CPP, BROUGHT_ALONG, bringsAll, INCLUDE, including } from "./headers";
import { headerText, precompile } from "./precompile";
import { preprocess } from "./preprocess";
import { runTool, type ToolResult } from "./toolchain";

/** Gets a file that ./prebuild.ts made. */
export type Prebuilt = (name: string) => Promise<Uint8Array>;

export interface Way {
  standard: Standard;
  /** Whatever the program includes. For C++17 they have been read ahead of time. */
  addsHeaders?: boolean;
}

export interface Attempt {
  way: Way;
  wasm?: Uint8Array<ArrayBuffer>;
  errors: Diagnostic[];
  diagnostics: Diagnostic[];
  /** Its widths and its order of arguments are a judge's. */
  isFaithful: boolean;
  tokens: Set<string>;
  /** It asks for every header itself. */
  includesAll: boolean;
}

/** The last few sets of headers that were read. */
const precompiled = new Map<string, ToolResult>();
const MOST_PRECOMPILED = 4;

async function headersFor(standard: Standard, headers: string[], prebuilt: Prebuilt): Promise<ToolResult> {
  if (standard === "gnu++17" && headers === ALL_CPP)
    return {
      made: (await prebuilt("all.pch")) as Uint8Array<ArrayBuffer>,
      hasFailed: false,
      output: "",
      printed: "",
    };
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
  const failure = { way, diagnostics: [], isFaithful: true, tokens, includesAll };
  if (own.errors.length > 0) return { ...failure, errors: own.errors };

  const shared = hasAllHeaders ? (standard === "gnu17" ? ALL_C : ALL_CPP) : own.headers;
  const headers = await headersFor(standard, shared, prebuilt);
  if (!headers.made) return { ...failure, errors: errorsOf(headers) };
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
    const result = await clang(code, ["-c", "-o", "out"]);
    const mended = fixed(code, diagnosticsIn(result.printed));
    return mended === code ? result : clang(mended, ["-c", "-o", "out"]);
  };

  // Errors here are not final: `max(v.size(), 1UL)` compiles only once both are wide.
  const code = withGnuTypes(own.code);
  const parsed = await clang(code, ["-fsyntax-only", "-Xclang", "-ast-dump=json"]);
  const syntax = new Syntax(code, parsed.output || "{}");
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
  if (!compiled.made) return { ...failure, errors: errorsOf(compiled) };
  const linked = await link(compiled.made, standard, tokens, prebuilt);
  return { ...failure, wasm: linked.made, errors: errorsOf(linked), diagnostics, isFaithful };
}

async function link(
  object: Uint8Array,
  standard: Standard,
  tokens: Set<string>,
  prebuilt: Prebuilt,
): Promise<ToolResult> {
  const isC = standard === "gnu17";
  // The streams would triple the size of a program that does not use them.
  const hasStreams = !isC && ["cin", "cout"].some((name) => tokens.has(name));
  const files: Tree = { "program.o": object, imports: IMPORTS.join("\n") };
  for (const name of OBJECTS) files[name] = await prebuilt(name);
  return runTool(
    [isC ? "clang" : "clang++", "program.o", ...LINK, ...(hasStreams ? LINK_STREAMS : []), "-o", "out"],
    files,
  );
}

/** The first error when the program has only the headers that it includes, and those that g++'s bring along. */
export async function withoutAddedHeaders(
  source: string,
  standard: Standard,
): Promise<Diagnostic | undefined> {
  const { code, headers } = await preprocess(source, standard);
  const flags = [
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
    "-fdelayed-template-parsing",
    "-fsyntax-only",
    "-include",
    "all.h",
  ];
  const files = {
    include: INCLUDE,
    "all.h": headerText([...headers, ...BROUGHT_ALONG]),
    [SOURCE]: withGnuTypes(code),
  };
  const errors = errorsOf(await runTool([...compiler(standard), ...flags, "-x", "c++", SOURCE], files));
  return errors.find(
    ({ text }) =>
      !text.includes("gnu_string") &&
      /undeclared identifier|no (template|member|type) named|undefined template|unknown type/.test(text),
  );
}
