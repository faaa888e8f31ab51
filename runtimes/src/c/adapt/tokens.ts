// What can be adapted from tokens alone. The code is preprocessed, so it has no comments or macros.

/** Raw strings, strings, characters, numbers, names, and any other character. */
const TOKEN =
  /\w*R"([^(\s]*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\.?\d(?:[eEpP][-+]|'\w|[\w.])*|[\p{XIDC}$]+|<=>|\S/gu;
const SPECIFIERS = new Set("long int unsigned signed double const volatile static register".split(" "));
const LONG_LITERAL = /^((?:0x[\da-f']+|(?:0b)?[\d']+)u?)l(u?)$/i;

/** Goes before a `long` that has 32 bits here and 64 on a judge. */
export const WIDENING = "long/**/";

export const tokensOf = (code: string): string[] => code.match(TOKEN) ?? [];

/** With a `long` of 64 bits, a string of any type, and a type for a `main` that has none. */
export function withGnuTypes(code: string): string {
  const tokens = tokensOf(code);
  const specifiersAround = (at: number): string[] => {
    let [start, end] = [at, at];
    while (SPECIFIERS.has(tokens[start - 1])) start--;
    while (SPECIFIERS.has(tokens[end + 1])) end++;
    return [...tokens.slice(start, at), ...tokens.slice(at + 1, end + 1)];
  };
  let [at, depth] = [-1, 0];
  return code.replace(TOKEN, (token) => {
    at++;
    depth += Number(token === "{") - Number(token === "}");
    if (token === "main" && depth === 0 && ";}".includes(tokens[at - 1] ?? ";")) return "int main";
    if (token === "basic_string" && tokens[at + 1] === "<" && tokens[at + 2] !== "char") return "gnu_string";
    if (token !== "long") return token.replace(LONG_LITERAL, "$1LL$2");
    return specifiersAround(at).some((other) => other === "long" || other === "double")
      ? token
      : WIDENING + token;
  });
}
