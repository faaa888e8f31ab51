// The inputs of the table of features. Their seed is the day's, so nothing can be tuned to them.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { makeCase } from "../programs.js";
import { LAYOUTS, sheetOf } from "../sheets.js";

export const SEED = Math.floor(Date.now() / 86_400_000);

export function inputsOf(size) {
  const tree = makeCase("tree", { shape: "random-attach", nodes: size, seed: SEED });
  const vote = makeCase("vote", { shape: "scattered", ballots: size, seed: SEED });
  const cases = makeCase("vote", { shape: "random", ballots: 2, cases: size / 2, seed: SEED });
  const write = (name, text) => {
    writeFileSync(`${tree.input}.${name}`, text);
    return resolve(`${tree.input}.${name}`);
  };
  const [text, answer] = [tree.input, tree.expected].map((path) => readFileSync(path, "utf8"));
  const spelled = (name, from, to) => ({ ...tree, input: write(name, text.replaceAll(from, to)) });
  return {
    size,
    tree,
    crlf: spelled("crlf", "\n", "\r\n"),
    commas: spelled("commas", " ", ", "),
    oneLine: spelled("line", "\n", " "),
    vote,
    cases,
    // Read backwards, it is the mirror image: a real inorder, which needs the whole explanation.
    wrong: write("wrong", `${answer.trim().split(" ").reverse().join(" ")}\n`),
    sheet: write("csv", sheetOf(size, LAYOUTS["A column for each choice"])),
    saved: resolve(`${tree.input}.html`),
  };
}
