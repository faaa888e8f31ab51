import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES, preferred } from "../src/words/languages";
import { REPORTS } from "../src/words/reports";

const wordsOf = (language) => ({ ...LANGUAGES[language].words, report: REPORTS[language] });
const TRANSLATIONS = Object.keys(LANGUAGES).filter((language) => language !== "en");

/** Every message by its path, with the fields that it reads and its text. */
function messagesOf(part, path = "") {
  if (typeof part === "object" && !Array.isArray(part))
    return Object.assign(
      {},
      ...Object.entries(part).map(([name, inner]) => messagesOf(inner, `${path}.${name}`)),
    );
  const fields = new Set();
  const value = { ids: [7], more: 2, valueOf: () => 7, toString: () => "7" };
  const spy = new Proxy({}, { get: (_, name) => fields.add(name) && value });
  const text = [typeof part === "function" ? part(spy) : part].flat(2).map((piece) => piece.value ?? piece);
  return { [path]: { fields: [...fields].sort(), text: text.join("") } };
}

const fieldsOf = (words) =>
  Object.entries(messagesOf(words)).map(([path, { fields }]) => `${path} ${fields}`);

test.each(TRANSLATIONS)("%s states the same values as English in every message", (language) => {
  const { findings: _, ...page } = wordsOf(language);
  expect(fieldsOf(page)).toEqual(fieldsOf(wordsOf("en")));
});

test.each(TRANSLATIONS)("%s states every field of every finding", (language) => {
  const types = readFileSync(new URL("../../pkg/reroot.d.ts", import.meta.url), "utf8");
  const declared = Array.from(types.matchAll(/\{ kind: "(\w+)"(.*?)\}/g), ([, kind, fields]) => {
    const names = Array.from(fields.matchAll(/(\w+):/g), ([, name]) => name);
    return `.${kind} ${names.sort()}`;
  });
  expect(fieldsOf(LANGUAGES[language].words.findings).sort()).toEqual(declared.sort());
});

test.each(TRANSLATIONS)("%s leaves no English word, and keeps digits in ASCII", (language) => {
  for (const [path, { text }] of Object.entries(messagesOf(wordsOf(language)))) {
    expect(
      text.replace(
        /Reroot|Python|npm start|first|[MG]iB|malloc|new|vector|return|#include|#define|sort|false|Linux|long|int64_t|size_t/g,
        "",
      ),
      path,
    ).not.toMatch(/[a-z]{2}|[^\P{Nd}0-9]/u);
  }
});

test("the first of the reader's languages that the page has is chosen", () => {
  expect(preferred(["de", "zh-TW", "en"])).toBe("zh-Hans");
  expect(preferred(["", "FA-ir"])).toBe("fa");
  expect(preferred(["en-US", "ko"])).toBe("en");
  expect(preferred(["kok"])).toBe("en");
});
