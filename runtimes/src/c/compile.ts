// Compiles C and C++ with clang, as nearly as it can in the way of a judge.
import type { Diagnostic, Doubt } from "../../../protocol/search";
import { hiddenErrors } from "./as-written";
import { type Attempt, attempt, type Prebuilt, type Way } from "./attempt";
import { type ClangDiagnostic, lackIn } from "./diagnostics";

export interface Compilation {
  wasm?: Uint8Array<ArrayBuffer>;
  /** It may rely on exceptions, which are not caught here. */
  catches: boolean;
  errors: Diagnostic[];
  warnings: Diagnostic[];
  doubts: Doubt[];
  /** A check that takes a while, and matters only to a program that has passed. */
  lateDoubts: () => Promise<Doubt[]>;
}

const NEW_IN_CPP20 =
  "ranges views span concept requires consteval contains starts_with ends_with ssize erase_if bit_width popcount numbers".split(
    " ",
  );

const says = ({ errors }: Attempt, words: RegExp): boolean => errors.some(({ text }) => words.test(text));

/**
 * Judges offer a choice of standards. Each further way takes seconds, so it comes with a sign that it may help.
 * A program that none of them compiles is not judged.
 */
const CPP_WAYS: (Way & { mayHelp?: (first: Attempt) => boolean })[] = [
  { standard: "gnu++17", addsHeaders: true },
  // A global named `next` needs fewer headers, and one named `data` needs C++14.
  { standard: "gnu++17", mayHelp: (first) => !first.includesAll && says(first, /ambiguous|redefinition/) },
  { standard: "gnu++14", mayHelp: (first) => says(first, /ambiguous|redefinition|C\+\+17/) },
  {
    standard: "gnu++20",
    mayHelp: (first) =>
      says(first, /'auto' not allowed|C\+\+20/) ||
      ["<=>", ...NEW_IN_CPP20].some((name) => first.tokens.has(name)),
  },
];
/** C++ that keeps to C's headers looks like C. */
const C_WAYS: typeof CPP_WAYS = [
  { standard: "gnu17" },
  { standard: "gnu17", addsHeaders: true },
  ...CPP_WAYS,
];

/** g++ refuses to narrow a constant in braces, and lets a variable pass. */
const isAlarming = ({ flag, text }: ClangDiagnostic): boolean =>
  flag === "-Wuninitialized" || (flag === "-Wc++11-narrowing" && !text.startsWith("non-constant"));

/** Tries each way until one compiles. `onErrors` gets those of the closest so far, since the others take a while. */
export async function compile(
  source: string,
  language: "c" | "cpp",
  prebuilt: Prebuilt,
  onErrors: (errors: Diagnostic[]) => void,
): Promise<Compilation> {
  const attempts: Attempt[] = [];
  const closest = (): Attempt => attempts.toSorted((a, b) => a.errors.length - b.errors.length)[0];
  for (const way of language === "c" ? C_WAYS : CPP_WAYS) {
    const last = attempts.at(-1);
    if (last?.wasm || last?.errors.some(lackIn)) break;
    const first = attempts.find(({ way }) => way === CPP_WAYS[0]);
    if (first && !way.mayHelp?.(first)) continue;
    if (last) onErrors(closest().errors);
    attempts.push(await attempt(source, way, prebuilt));
  }

  const built = closest();
  const { wasm, errors, diagnostics, isFaithful, tokens } = built;
  const lacks = (attempts.at(-1) as Attempt).errors.filter(lackIn).slice(0, 1);
  const said = ({ line, text }: Diagnostic): Doubt => ({ line, cause: { kind: "said", text } });
  const doubts: Doubt[] = [
    ...lacks.map(
      (error): Doubt => ({ line: error.line, cause: { kind: "lacks", name: lackIn(error) as string } }),
    ),
    ...(isFaithful ? [] : [{ cause: { kind: "unfaithful" } } as const]),
    ...diagnostics.filter(isAlarming).map(said),
  ];
  const lateDoubts = (): Promise<Doubt[]> => hiddenErrors(source, built);
  const warnings = diagnostics.filter(({ line, flag }) => line && flag === "-Wreturn-type");
  return { wasm, catches: tokens.has("catch"), errors, warnings, doubts, lateDoubts };
}
