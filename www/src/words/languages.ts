import type { Words } from "./catalogue";
import * as en from "./en/page";
import * as faFindings from "./fa/findings";
import * as fa from "./fa/page";
import * as koFindings from "./ko/findings";
import * as ko from "./ko/page";
import * as zhFindings from "./zh/findings";
import * as zh from "./zh/page";

interface About {
  /** In the language itself. */
  name: string;
  dir: "ltr" | "rtl";
  words: Words;
}

/** By language tag. */
export const LANGUAGES = {
  en: { name: "English", dir: "ltr", words: en.page },
  "zh-Hans": { name: "简体中文", dir: "ltr", words: { ...zh.page, findings: zhFindings.findings } },
  fa: { name: "فارسی", dir: "rtl", words: { ...fa.page, findings: faFindings.findings } },
  ko: { name: "한국어", dir: "ltr", words: { ...ko.page, findings: koFindings.findings } },
} satisfies Record<string, About>;

export type Language = keyof typeof LANGUAGES;

/** The first of the reader's languages that the page has, whatever its region or script. */
export function preferred(tags: readonly string[]): Language {
  const base = (tag: string): string => tag.split("-")[0].toLowerCase();
  const known = Object.keys(LANGUAGES) as Language[];
  return tags.flatMap((tag) => known.filter((language) => base(language) === base(tag)))[0] ?? "en";
}
