// Compiles C and C++ with clang, as nearly as it can in the way of a judge.
import type { Tree } from "@yowasp/clang";
import type { Remark } from "../../../www/src/program/protocol";
import { withGnuOrder } from "./arguments";
import { type Diagnostic, diagnosticsIn, SOURCE } from "./diagnostics";
import { mended, withGnuNames } from "./dialect";
import { ALL_HEADERS, C_HEADERS, headersFor } from "./headers";
import anyString from "./include/any-string.h";
import assertionHandler from "./include/assertion-handler.h";
import pbDs from "./include/pb-ds.h";
import prelude from "./include/prelude.h";
import resource from "./include/resource.h";
import { OVERFLOW_HANDLERS, UNCHECKED } from "./sanitizer";
import { masked } from "./text";
import { runTool } from "./toolchain";
import { withWideCSizes, withWideLong, withWideSizes } from "./wide";

export interface Compiled {
  wasm: Uint8Array<ArrayBuffer>;
  /** It may rely on exceptions, which are not caught here. */
  catches: boolean;
}

export interface Compilation {
  compiled?: Compiled;
  errors: Remark[];
  warnings: Remark[];
}

type Standard = "gnu17" | "gnu++17" | "gnu++20";

const words = (text: string): string[] => text.trim().split(/\s+/);

const COMPILE = words(`
  -O1 -fno-finite-loops -gline-tables-only -I. -include prelude.h -DONLINE_JUDGE
  -fsanitize=array-bounds,signed-integer-overflow,unsigned-integer-overflow,shift -fsanitize-ignorelist=unchecked
  -fno-sanitize-recover=array-bounds -fno-sanitize-link-runtime -ferror-limit=0 -Wno-everything -Wreturn-type -Wno-error=return-type
  -Wformat -fdiagnostics-parseable-fixits
  -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID`);
const FOR_C = words("-fgnu89-inline -D_GNU_SOURCE");
// The library was built without exceptions. This way `throw` and `try` still compile. Parsing only the
// templates that are used saves time.
const FOR_CPP = words(`
  -fignore-exceptions -fdelayed-template-parsing -fno-strict-return -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS`);
const LINK = words(`
  -Wl,--stack-first,-z,stack-size=${2 ** 28},--max-memory=${2 ** 31},--export=__stack_pointer
  -Wl,--allow-undefined-file=imports,--fatal-warnings -lc-printscan-long-double
  -lwasi-emulated-mman -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-getpid`);

const FILES: Tree = {
  __assertion_handler: assertionHandler,
  ext: {
    rope: "#include <ext/pb_ds/assoc_container.hpp>\n",
    pb_ds: {
      "assoc_container.hpp": pbDs,
      "tree_policy.hpp": "",
      "hash_policy.hpp": "",
      "priority_queue.hpp": "",
    },
  },
  sys: { "resource.h": resource },
  unchecked: UNCHECKED,
  // What ./run.ts supplies.
  imports: [
    ...words("system reroot_misuse __cxa_allocate_exception __cxa_throw __ubsan_handle_out_of_bounds_abort"),
    ...OVERFLOW_HANDLERS,
  ].join("\n"),
};

const NEEDS_CPP20 =
  /<=>|\b(ranges|views)::|\.(contains|starts_with|ends_with)\(|\b(concept|ssize|erase_if|bit_width)\b/;
const MISSING_HEADER =
  /undeclared identifier|no (template|member|type) named|undefined template|unknown type|signature mismatch/;
const MOST_ATTEMPTS = 4;

interface Way {
  source: string;
  standard: Standard;
  withAllHeaders: boolean;
}

interface Attempt extends Way {
  wasm?: Uint8Array<ArrayBuffer>;
  diagnostics: Diagnostic[];
  errors: Diagnostic[];
}

/** Tries each reading of the source until one compiles, or else gives the errors of the one that came closest. */
export async function compile(written: string, language: "c" | "cpp"): Promise<Compilation> {
  const source = withWideLong(withGnuNames(written));
  const code = masked(source);
  const cpp = NEEDS_CPP20.test(code) ? "gnu++20" : "gnu++17";
  const ordered = withGnuOrder(source);
  const wide = withWideSizes(ordered);
  const attempts: Attempt[] = [];
  const isCompiled = (): boolean => attempts.some(({ wasm }) => wasm);
  // C++ that keeps to C's headers looks like C.
  if (language === "c") attempts.push(await persist(withWideCSizes(ordered), "gnu17"));
  if (!isCompiled()) attempts.push(await persist(wide, cpp));
  if (!isCompiled() && ordered !== source) attempts.push(await persist(withWideSizes(source), cpp));
  // Where a wide size meets one of the library's own, the two types may not match.
  const mayBeOurs = attempts.some(({ errors }) =>
    errors.some(({ text }) => /gnu_|no matching|operator new/.test(text)),
  );
  if (!isCompiled() && wide !== ordered && mayBeOurs) attempts.push(await persist(source, cpp));

  const [{ wasm, errors, diagnostics }] = attempts.toSorted((a, b) => a.errors.length - b.errors.length);
  const warnings = diagnostics.filter(({ line, text }) => line && /^non-void function/.test(text));
  return { compiled: wasm && { wasm, catches: /\bcatch\b/.test(code) }, errors, warnings };
}

/** Tries again for as long as the compiler's complaints suggest another way. */
async function persist(source: string, standard: Standard): Promise<Attempt> {
  let best = await attempt({ source, standard, withAllHeaders: false });
  for (let last = best, count = 1; count < MOST_ATTEMPTS; count++) {
    const says = (words: RegExp): boolean => last.errors.some(({ text }) => words.test(text));
    const next: Way = {
      source: mended(last.source, last.diagnostics),
      standard: last.standard === "gnu++17" && says(/'auto' not allowed/) ? "gnu++20" : last.standard,
      // g++'s headers include more of each other than these do.
      withAllHeaders: last.withAllHeaders || says(MISSING_HEADER),
    };
    if (Object.entries(next).every(([name, value]) => last[name as keyof Way] === value)) break;
    last = await attempt(next);
    if (last.wasm || last.errors.length < best.errors.length) best = last;
  }
  return best;
}

async function attempt(way: Way): Promise<Attempt> {
  const { source, standard, withAllHeaders } = way;
  const isC = standard === "gnu17";
  const code = masked(source);
  const headers = headersFor(code);
  const first = [
    withAllHeaders && (isC ? C_HEADERS : ALL_HEADERS),
    !isC && code.includes("gnu_string") && anyString,
    prelude,
  ];
  const files = {
    ...FILES,
    [SOURCE]: source,
    "prelude.h": first.filter(Boolean).join(""),
    bits: { "stdc++.h": headers, "extc++.h": `${headers}#include <ext/rope>\n` },
  };
  const [driver, language, own] = isC ? ["clang", "c", FOR_C] : ["clang++", "c++", FOR_CPP];
  const { made, printed } = await runTool(
    [driver, `-std=${standard}`, ...COMPILE, ...own, "-x", language, SOURCE, ...LINK, "-o", "out"],
    files,
  );
  const diagnostics = diagnosticsIn(printed);
  const errors = diagnostics.filter(({ isError }) => isError);
  if (!made && errors.length === 0) errors.push({ text: printed, isError: true });
  return { ...way, wasm: made, diagnostics, errors };
}
