// A reader of any language must get the same facts.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES, preferred } from "../src/words/languages";
import { REPORTS } from "../src/words/reports";

const TRANSLATIONS = Object.keys(LANGUAGES).filter((language) => language !== "en");

const markers = new Map();
/** For each field, a value that shows as a number of its own, whether it is taken as a number, a name or a list. */
const FIELDS = new Proxy(
  {},
  {
    get(_, name) {
      const marker = markers.get(name) ?? markers.set(name, 701 + markers.size).get(name);
      return { ids: [marker], more: 0, valueOf: () => marker, toString: () => String(marker) };
    },
  },
);

/** Every message, filled in, by its path. */
function textsOf(part, path = "") {
  if (typeof part === "object" && !Array.isArray(part))
    return Object.entries(part).flatMap(([name, inner]) => textsOf(inner, `${path}.${name}`));
  const pieces = [typeof part === "function" ? part(FIELDS) : part].flat(2);
  return [[path, pieces.map((piece) => piece.value ?? piece).join("")]];
}

const fieldsShown = (words) =>
  Object.fromEntries(
    textsOf(words).map(([path, text]) => [
      path,
      [...markers].flatMap(([name, marker]) => (text.includes(marker) ? name : [])).sort(),
    ]),
  );

function wordsOf(language) {
  const [{ findings, ...page }, { findings: ofSearch, ...report }] = [
    LANGUAGES[language].words,
    REPORTS[language],
  ];
  return { own: { page, report }, findings: { ...findings, ...ofSearch } };
}

test.each(TRANSLATIONS)("%s shows every value that English shows", (language) => {
  expect(fieldsShown(wordsOf(language).own)).toEqual(fieldsShown(wordsOf("en").own));
});

test.each(TRANSLATIONS)("%s shows every value that the core has found", (language) => {
  const types = readFileSync(new URL("../../pkg/search/reroot.d.ts", import.meta.url), "utf8");
  const found = Array.from(types.matchAll(/\{ kind: "(\w+)"(.*?)\}/g), ([, kind, fields]) => [
    `.${kind}`,
    Array.from(fields.matchAll(/(\w+):/g), ([, name]) => name).sort(),
  ]);
  expect(fieldsShown(wordsOf(language).findings)).toEqual(Object.fromEntries(found));
});

test.each(TRANSLATIONS)("%s leaves no English word, and keeps digits as the picture has them", (language) => {
  const names =
    /Reroot|Python|npm start|first|[MG]iB|malloc|new|vector|return|#include|#define|sort|false|Linux|long|int64_t|size_t/g;
  for (const [path, text] of textsOf(wordsOf(language)))
    expect(text.replace(names, ""), path).not.toMatch(/[a-z]{2}|[^\P{Nd}0-9]/u);
});

test("the first of the reader's languages that the page has is chosen", () => {
  expect(preferred(["de", "zh-TW", "en"])).toBe("zh-Hans");
  expect(preferred(["", "FA-ir"])).toBe("fa");
  expect(preferred(["en-US", "ko"])).toBe("en");
  expect(preferred(["kok"])).toBe("en");
});
