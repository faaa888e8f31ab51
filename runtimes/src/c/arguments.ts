// g++ evaluates a call's arguments from the right, and clang from the left. This rewrite makes `add(read(), read())`
// do here what it does on a judge. `GNU_HOLD` and `GNU_TAKE` are in the prelude. No line moves.
import { KEYWORD, masked, matching } from "./text";

const DEFINED = /\b(\w+)\s*(?:\([^(){};]*\)[\s\w]*\{|=\s*\[)|#\s*define\s+(\w+)\(/g;
const MACRO = /#\s*define\s+(\w+)(\(|.*)/g;
const READERS = ["getchar", "getc", "fgetc", "get", "scanf", "rand"];

type Span = [start: number, end: number];

export function withGnuOrder(written: string): string {
  let [source, code] = [written, masked(written)];
  const defined = Array.from(code.matchAll(DEFINED), ([, name, macro]) => name ?? macro);
  const callees = [...READERS, ...defined.filter((name) => !KEYWORD.test(name))];
  const hasEffect = new RegExp(`\\+\\+|--|\\b(${callees.join("|")})\\s*(<[\\w ]*>)?\\s*\\(`);
  const macros = new Map(Array.from(code.matchAll(MACRO), ([, name, body]) => [name, body.trim()]));
  // A macro may evaluate its arguments twice or never, unless it is only another name for a function.
  const isFunction = (name: string): boolean => {
    const meaning = macros.get(name) ?? name;
    return /^[\w:<>, ]+$/.test(meaning) && !KEYWORD.test(meaning) && !macros.has(meaning);
  };

  // From the end, so that the places before hold.
  for (const { 0: call, 1: name, index } of [
    ...code.matchAll(/\b(\w+)\s*(?:<[\w:<>, ]*>\s*)?\(/g),
  ].reverse()) {
    const acting = (isFunction(name) ? argumentsAt(code, index + call.length - 1) : []).filter((span) =>
      hasEffect.test(code.slice(...span)),
    );
    if (acting.length < 2 || acting.some((span) => /[{\n]|\/\//.test(source.slice(...span)))) continue;
    [source, code] = [reversed(source, acting), reversed(code, acting)];
  }
  return source;
}

/** Without the space around them. */
function argumentsAt(code: string, open: number): Span[] {
  const close = matching(code, open, 1);
  const spans: Span[] = [];
  for (let at = open + 1, start = at; at <= close; at++) {
    if ("([{".includes(code[at])) at = Math.max(at, matching(code, at, 1));
    else if (code[at] === ";") return [];
    else if (code[at] === "," || at === close) {
      const text = code.slice(start, at);
      spans.push([at - text.trimStart().length, start + text.trimEnd().length]);
      start = at + 1;
    }
  }
  return spans;
}

/** `a, b, c` becomes `(GNU_HOLD(c), GNU_HOLD(b), a), GNU_TAKE(b), GNU_TAKE(c)`. */
function reversed(text: string, spans: Span[]): string {
  const [first, ...later] = spans.map((span) => text.slice(...span));
  const held = later.map((argument) => `GNU_HOLD(${argument}), `).reverse();
  const changed = [`(${held.join("")}${first})`, ...later.map((argument) => `GNU_TAKE(${argument})`)];
  return spans.reduceRight(
    (all, [start, end], at) => all.slice(0, start) + changed[at] + all.slice(end),
    text,
  );
}
