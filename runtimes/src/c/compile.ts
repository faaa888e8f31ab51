// Compiles C and C++ with clang, as nearly as it can in the way of a judge.
import type { Tree } from "@yowasp/clang";
import type { Remark } from "../../../www/src/program/protocol";
import { diagnosticsIn, SOURCE } from "./diagnostics";
import { asOnAJudge, codeOf, mended } from "./dialect";
import { ALL_HEADERS, headersFor } from "./headers";
import assertionHandler from "./include/assertion-handler.h";
import prelude from "./include/prelude.h";
import resource from "./include/resource.h";
import { runTool } from "./toolchain";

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
  -O1 -fno-finite-loops -gline-tables-only -I. -include prelude.h -DONLINE_JUDGE -fsanitize=array-bounds -fno-sanitize-recover=all
  -fno-sanitize-link-runtime -fno-caret-diagnostics -ferror-limit=0 -Wno-everything -Wreturn-type -Wno-error=return-type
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
  sys: { "resource.h": resource },
  // What ./run.ts supplies.
  imports: "system\n__cxa_allocate_exception\n__cxa_throw\n__ubsan_handle_out_of_bounds_abort\n",
};

const NEEDS_CPP20 =
  /<=>|\b(ranges|views)::|\.(contains|starts_with|ends_with)\(|\b(concept|ssize|erase_if|bit_width)\b/;

const MISSING_NAME = /undeclared identifier|no (template|member|type) named|undefined template|unknown type/;

/** Tries again for as long as that may help, and gives the errors of the attempt that came closest. */
export async function compile(written: string, language: "c" | "cpp"): Promise<Compilation> {
  let source = asOnAJudge(written);
  const cpp = NEEDS_CPP20.test(codeOf(source)) ? "gnu++20" : "gnu++17";
  const attempts = language === "c" ? [await attempt(source, "gnu17")] : [];
  // C++ that keeps to C's headers looks like C.
  for (let withAllHeaders = false; !attempts.at(-1)?.compiled && attempts.length < 4; ) {
    const compilation = await attempt(source, cpp, withAllHeaders);
    attempts.push(compilation);
    // g++'s headers include more of each other than these do.
    const lacksHeader: boolean =
      !withAllHeaders && compilation.errors.some(({ text }) => MISSING_NAME.test(text));
    const fixed = mended(source, compilation.errors);
    if (!lacksHeader && fixed === source) break;
    [source, withAllHeaders] = [fixed, withAllHeaders || lacksHeader];
  }
  return attempts.toSorted((a, b) => a.errors.length - b.errors.length)[0];
}

async function attempt(source: string, standard: Standard, withAllHeaders = false): Promise<Compilation> {
  const [driver, language, own] = standard === "gnu17" ? ["clang", "c", FOR_C] : ["clang++", "c++", FOR_CPP];
  const code = codeOf(source);
  const files = {
    ...FILES,
    [SOURCE]: source,
    "prelude.h": (withAllHeaders ? ALL_HEADERS : "") + prelude,
    bits: { "stdc++.h": headersFor(code) },
  };
  const command = [
    driver,
    `-std=${standard}`,
    ...COMPILE,
    ...own,
    "-x",
    language,
    SOURCE,
    ...LINK,
    "-o",
    "out",
  ];
  const { made, printed } = await runTool(command, files);
  const found = diagnosticsIn(printed);
  const errors = found.filter(({ isError }) => isError);
  if (!made) return { errors: errors.length > 0 ? errors : [{ text: printed }], warnings: [] };
  const compiled = { wasm: made, catches: /\bcatch\b/.test(code) };
  return { compiled, errors, warnings: found.filter(({ line }) => line) };
}
