// On a judge `long` and `size_t` have 64 bits, and in wasm32 they have 32. These rewrites give them 64. No line moves.
import { inCode, isTangled, KEYWORD, masked, matching, TEMPLATE_ARGUMENTS } from "./text";

const TYPE_WORDS = /\b(?:(?:unsigned|signed|long|int|double)\b[ \t]*)+/g;
/** A function of one `long`, which may have a twin for `long long`. */
const OF_A_LONG = /\b\w+[<> ]*\((?:const )?(?:unsigned )?long[ &]+\w+\)/g;
const SIZE_TYPE = new RegExp(
  String.raw`\b(?:typename +)?(?:\w+(?:${TEMPLATE_ARGUMENTS})? *:: *)+size_type\b`,
  "g",
);
const LAST_WORD = new RegExp(String.raw`(\b\w+(?:${TEMPLATE_ARGUMENTS})?|\S|^)[ \t]*$`);
const SIZE_MEMBER = /(?:\.|->)\s*(?:size|length|count|r?find|find_\w+_of)\s*\(|(?:\.|::)\s*npos\b/g;
/** `size(v)` may also declare something, but not before a minus. */
const FREE_SIZE = /(?<![\w.:]|->)(?:std::)?size\s*\([^()]+\)(?=\s*-[^->])/g;
const DISTANCE = /(?<!-)-\s*[\w.[\]]+\.begin\(\)(?=\s*(?:[),;+]|-[^>]))/g;
/** After a type, such a name is being declared. */
const C_SIZE = /\bsizeof\b|(?=st)(?<![\w.:]|->|(?<!return)(?<=\w)\s+)(?:std::)?(?:strlen|strc?spn)(?=\s*\()/g;

export function withWideLong(source: string): string {
  const isMacro = /^[ \t]*#\s*define\s+long\b/m.test(masked(source));
  return inCode(source, (code) =>
    code
      .replace(OF_A_LONG, (head) =>
        source.includes(head.replace(/\blong\b/, "long long"))
          ? head.replace(/\blong\b/, "gnu_narrow_long")
          : head,
      )
      .replace(TYPE_WORDS, (type) =>
        isMacro || /long.*long|double/.test(type) ? type : type.replace("long", "long long"),
      )
      .replace(/(?<![\w.]|[\d.]e[-+])((?:0x[\da-f]+|\d+)u?)l(?=u?\b)/gi, "$1LL")
      .replace(/\b(U?)(LONG_M(?:AX|IN))\b/g, "$1L$2")
      .replace(/(?<=\b(?:int_fast|INT_FAST|(?:PRI|SCN)[di]FAST))(?:16|32)/g, "64")
      .replace(/\b__int64\b/g, "long long")
      .replace(/\b__builtin_(?:clz|ctz|ffs|parity|popcount)l\b/g, "$&l")
      .replace(/\b(?:ato|stou?|strtou?)l\b/g, "$&l")
      .replace(/\bl(?:abs|round|rint)\b/g, "l$&")
      .replace(/\bto_ulong\b/g, "to_ullong"),
  ).replace(/"(?:\\.|[^"\\\n])*"/g, (text) =>
    text.replace(/(%[-\d]*)(?:l|z|I64)(?=[diux])/g, "$1ll").replace(/(%[-\d.]*)ll(?=[efg])/g, "$1L"),
  );
}

export const withWideCSizes = (source: string): string =>
  inCode(source, (code) => code.replace(/\bsize_t\b/g, "gnu_size_t").replace(C_SIZE, "(gnu_size_t)$&"));

/** Without this, `long long i = v.size() - 1` is not -1 for an empty vector. `gnu_wide` is in the prelude. */
export function withWideSizes(source: string): string {
  const code = masked(source);
  if (isTangled(code)) return source;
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
  let [wrapped, done] = ["", 0];
  for (const [at, inserted] of insertions.sort(([a], [b]) => a - b))
    [wrapped, done] = [wrapped + source.slice(done, at) + inserted, at];
  return withWideCSizes(
    inCode(wrapped + source.slice(done), (code) =>
      code.replace(FREE_SIZE, "gnu_wide($&)").replace(SIZE_TYPE, "gnu_size_t").replace(DISTANCE, "$& + 0LL"),
    ),
  );
}

/** Where the expression that ends at `end` starts, such as `a[i].b`. Undefined where that is unclear. */
function startOfObject(code: string, end: number): number | undefined {
  let at = end;
  for (let isCalled = false; ; ) {
    const [before] = code.slice(Math.max(0, at - 80), at).match(LAST_WORD) ?? [""];
    const [word, start] = [before.trim(), at - before.length];
    if (word === "]" || (word === ")" && !isCalled)) {
      [at, isCalled] = [matching(code, start, -1), word === ")"];
      if (at < 0) return undefined;
    } else if (
      /^\w/.test(word) &&
      !KEYWORD.test(word) &&
      !/#\s*define\s+$/.test(code.slice(Math.max(0, start - 20), start))
    ) {
      const joiner = code.slice(Math.max(0, start - 20), start).match(/(\.|(?<!-)->|::)[ \t]*$/)?.[0];
      if (!joiner) return start;
      [at, isCalled] = [start - joiner.length, false];
    } else {
      // After `>` the brackets may be those of a template's call.
      return isCalled && word !== ">" ? at : undefined;
    }
  }
}
