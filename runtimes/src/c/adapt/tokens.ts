// What can be adapted from tokens alone. The code is preprocessed, so it has no comments or macros.

/** Raw strings, strings, characters, numbers, names, and any other character. */
const TOKEN =
  /\w*R"([^(\s]*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\.?\d(?:[eEpP][-+]|'\w|[\w.])*|[\p{XIDC}$]+|<=>|\S/gu;
const SPECIFIERS = new Set("long int unsigned signed double const volatile static register".split(" "));
const LONG_LITERAL = /^((?:0x[\da-f']+|(?:0b)?[\d']+)u?)l(u?)$/i;

/** Goes before a `long` that has 32 bits here and 64 on a judge. */
export const WIDENING = "long/**/";

export const tokensOf = (code: string): string[] => code.match(TOKEN) ?? [];

/** With a string of any type, a type for a `main` that has none, and each other token as `write` has it. */
function rewritten(code: string, write: (token: string, at: number, tokens: string[]) => string): string {
  const tokens = tokensOf(code);
  let [at, depth] = [-1, 0];
  return code.replace(TOKEN, (token) => {
    at++;
    depth += Number(token === "{") - Number(token === "}");
    if (token === "main" && depth === 0 && ";}".includes(tokens[at - 1] ?? ";")) return "int main";
    if (token === "basic_string" && tokens[at + 1] === "<" && tokens[at + 2] !== "char") return "gnu_string";
    return write(token, at, tokens);
  });
}

/** To be run: a `long` has 64 bits, by being a `long long`. */
export const withJudgeWidths = (code: string): string =>
  rewritten(code, (token, at, tokens) => {
    if (token !== "long") return token.replace(LONG_LITERAL, "$1LL$2");
    let [start, end] = [at, at];
    while (SPECIFIERS.has(tokens[start - 1])) start--;
    while (SPECIFIERS.has(tokens[end + 1])) end++;
    const others = [...tokens.slice(start, at), ...tokens.slice(at + 1, end + 1)];
    return others.includes("long") || others.includes("double") ? token : WIDENING + token;
  });

/** To be checked: the two stay apart, and a number too large for 32 bits is a `long`. */
export const withJudgeTypes = (code: string): string =>
  rewritten(code, (token) => {
    const [, digits, suffix] = token.match(/^(0x[\da-f']+|[1-9][\d']*)(u?l?u?)$/i) ?? [];
    const most = digits?.startsWith("0") || /u/i.test(suffix) ? 2 ** 32 : 2 ** 31;
    const isLong = digits && (Number(digits.replaceAll("'", "")) >= most || /l/i.test(suffix));
    return isLong ? `((${/u/i.test(suffix) ? "unsigned " : ""}long)${token})` : token;
  });
