// On a judge `long` and `size_t` have 64 bits, and in wasm32 they have 32. These rewrites give them 64. No line moves.
import { inCode, KEYWORD, masked, matching } from "./text";

const TYPE_WORDS = /\b(?:(?:unsigned|signed|long|int|double)\b[ \t]*)+/g;
const SIZE_MEMBER = /(?:\.|->)\s*(?:size|length|count|r?find|find_\w+_of)\s*\(|(?:\.|::)\s*npos\b/g;
/** `size(v)` may also declare something, but not before a minus. */
const FREE_SIZE = /(?<![\w.:]|->)(?:std::)?size\s*\([^()]+\)(?=\s*-[^->])/g;
/** After a type, such a name is being declared. */
const C_SIZE = /\bsizeof\b|(?<![\w.:]|->|(?<!return)(?<=\w)\s+)(?:std::)?(?:strlen|strc?spn)(?=\s*\()/g;

export function withWideLong(source: string): string {
  return inCode(source, (code) =>
    code
      .replace(TYPE_WORDS, (type) =>
        /long.*long|double/.test(type) ? type : type.replace("long", "long long"),
      )
      .replace(/(?<![\w.])((?:0x[\da-f]+|\d+)u?)l(?=u?\b)/gi, "$1LL")
      .replace(/\b(U?)(LONG_M(?:AX|IN))\b/g, "$1L$2")
      .replace(/\b__int64\b/g, "long long")
      .replace(/\b__builtin_(?:clz|ctz|ffs|parity|popcount)l\b/g, "$&l"),
  ).replace(/"(?:\\.|[^"\\\n])*"/g, (text) => text.replace(/(%[-\d]*)(?:l|z|I64)(?=[diux])/g, "$1ll"));
}

export const withWideCSizes = (source: string): string =>
  inCode(source, (code) => code.replace(/\bsize_t\b/g, "gnu_size_t").replace(C_SIZE, "(gnu_size_t)$&"));

/** Without this, `long long i = v.size() - 1` is not -1 for an empty vector. `gnu_wide` is in the prelude. */
export function withWideSizes(source: string): string {
  const code = masked(source);
  const insertions = Array.from(code.matchAll(SIZE_MEMBER)).flatMap(
    ({ 0: member, index }): [number, string][] => {
      const start = startOfObject(code, index);
      const end = member.endsWith("(")
        ? matching(code, index + member.length - 1, 1) + 1
        : index + member.length;
      return start === undefined || end === 0
        ? []
        : [
            [start, " gnu_wide("],
            [end, ")"],
          ];
    },
  );
  const wrapped = insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, inserted]) => text.slice(0, at) + inserted + text.slice(at), source);
  return withWideCSizes(inCode(wrapped, (code) => code.replace(FREE_SIZE, "gnu_wide($&)")));
}

/** Where the expression that ends at `end` starts, such as `a[i].b`. Undefined where that is unclear. */
function startOfObject(code: string, end: number): number | undefined {
  let at = end;
  for (let isCalled = false; ; ) {
    const [before] = code.slice(Math.max(0, at - 80), at).match(/(\w+|\S|^)[ \t]*$/) ?? [""];
    const [word, start] = [before.trim(), at - before.length];
    if (word === "]" || (word === ")" && !isCalled)) {
      [at, isCalled] = [matching(code, start, -1), word === ")"];
      if (at < 0) return undefined;
    } else if (
      /^\w/.test(word) &&
      !KEYWORD.test(word) &&
      !/#\s*define\s+$/.test(code.slice(Math.max(0, start - 20), start))
    ) {
      const joiner = code.slice(Math.max(0, start - 2), start).match(/(\.|->|::)$/)?.[0];
      if (!joiner) return start;
      [at, isCalled] = [start - joiner.length, false];
    } else {
      // After `>` the brackets may be those of a template's call.
      return isCalled && word !== ">" ? at : undefined;
    }
  }
}
