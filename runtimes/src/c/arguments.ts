// g++ evaluates a call's arguments from the right, and clang from the left. This rewrite makes `add(read(), read())`
// do here what it does on a judge. `GNU_HOLD` and `GNU_TAKE` are in the prelude. No line moves.
import { isTangled, KEYWORD, masked, matching, TEMPLATE_ARGUMENTS } from "./text";

const DEFINED = /\b(\w+)\s*(?:\((?:[^(){};]|\([^()]*\))*\)[\s\w]*\{|=\s*\[)/g;
const MACRO = /#\s*define\s+(\w+)(\([^()]*\))?((?:\\\n|.)*)/g;
const CALL = new RegExp(String.raw`\b(\w+)\s*(?:${TEMPLATE_ARGUMENTS}\s*)?\(`, "g");
const TEMPLATE_CALL = new RegExp(String.raw`(?<=\w)${TEMPLATE_ARGUMENTS}(?=\s*[({])`, "y");
const VARIABLE = /^([a-z_]\w*)(?:\[\w+\])*$/i;
/** Each level of nesting doubles an argument's text. */
const LONGEST_ARGUMENT = 5000;
const READERS = ["getchar", "getc", "fgetc", "get", "scanf", "rand"];

type Span = [start: number, end: number];
type Macros = Map<string, { hasParameters: boolean; body: string }>;

export function withGnuOrder(written: string): string {
  const whole = masked(written);
  if (isTangled(whole)) return written;
  const macros = macrosIn(whole);
  const hasEffect = effectsIn(whole, macros);
  const globals = wordsIn(outsideBrackets(whole));
  // A macro may evaluate its arguments twice or never, unless it is only another name for a function.
  const isFunction = (name: string): boolean => {
    const { body = name, hasParameters = false } = macros.get(name) ?? {};
    return !hasParameters && /^[\w:<>, ]+$/.test(body) && !KEYWORD.test(body) && !macros.has(body);
  };

  return whole.replace(/[^;]+/g, (statement, start: number) => {
    let [source, code] = [written.slice(start, start + statement.length), statement];
    // From the end, so that the places before hold.
    for (const { 0: call, 1: name, index } of [...statement.matchAll(CALL)].reverse()) {
      const spans = isFunction(name) ? argumentsAt(code, index + call.length - 1) : [];
      const texts = spans.map((span) => code.slice(...span));
      const effects = texts.map(hasEffect);
      // In `printf("%d %d", cost, solve())`, the call may change the variable before it.
      const changeable = texts.findIndex((text, at) => {
        const variable = text.match(VARIABLE)?.[1];
        const isLater = texts.some((other, to) => to > at && effects[to] && wordsIn(other).has(variable));
        return variable && !macros.has(variable) && (globals.has(variable) || isLater);
      });
      const acting = spans.filter(
        (_, at) => effects[at] || (at === changeable && at < effects.indexOf(true)),
      );
      if (acting.length < 2 || !acting.every((span) => canBeRepeated(source.slice(...span)))) continue;
      [source, code] = [reversed(source, acting), reversed(code, acting)];
    }
    return source;
  });
}

const wordsIn = (code: string): Set<string | undefined> => new Set(code.match(/\w+/g));

function outsideBrackets(code: string): string {
  let depth = 0;
  return code.replace(/[({]|[)}]|[^(){}]+/g, (part) => {
    depth += Number(/[({]/.test(part)) - Number(/[)}]/.test(part));
    return depth === 0 ? part : " ";
  });
}

const canBeRepeated = (argument: string): boolean =>
  argument.length < LONGEST_ARGUMENT && !/[{\n]|\/\//.test(argument);

const macrosIn = (code: string): Macros =>
  new Map(
    Array.from(code.matchAll(MACRO), ([, name, parameters, body]) => [
      name,
      { hasParameters: Boolean(parameters), body: body.replaceAll('"', "").trim() },
    ]),
  );

/** Tells whether an argument may change something. A macro for several arguments, like `all(v)`, cannot be held. */
function effectsIn(code: string, macros: Macros): (argument: string) => boolean {
  const defined = Array.from(code.matchAll(DEFINED), ([, name]) => name);
  const callees = new Set([...READERS, ...defined.filter((name) => !KEYWORD.test(name))]);
  const [acting, lists] = [new Set<string>(), new Set<string>()];
  const acts = (text: string): boolean =>
    /\+\+|--/.test(text) ||
    Array.from(text.matchAll(/(\w+)\s*((?:<[\w ]*>\s*)?\()?/g)).some(
      ([, name, call]) => acting.has(name) || (call && callees.has(name)),
    );
  for (const [name, { body }] of macros) {
    if (argumentsAt(`(${body})`, 0).length > 1) lists.add(name);
    else if (acts(body) || callees.has(body)) acting.add(name);
  }
  return (argument) => !lists.has(argument.split(/\W/, 1)[0]) && acts(argument);
}

/** Without the space around them. */
function argumentsAt(code: string, open: number): Span[] {
  const close = matching(code, open, 1);
  const spans: Span[] = [];
  for (let at = open + 1, start = at; at <= close; at++) {
    if ("([{".includes(code[at])) at = Math.max(at, matching(code, at, 1));
    else if (code[at] === "<") {
      TEMPLATE_CALL.lastIndex = at;
      if (TEMPLATE_CALL.test(code)) at = TEMPLATE_CALL.lastIndex - 1;
    } else if (code[at] === "," || at === close) {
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
