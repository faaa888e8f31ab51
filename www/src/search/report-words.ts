import type { ReportWords } from "../words/catalogue";
import { useLanguage } from "../words/language";

let loaded: typeof import("../words/reports") | undefined;
let attempts = 0;

/** Says whether they have come. A browser may remember that an address failed, so each attempt has its own. */
export async function loadReportWords(): Promise<boolean> {
  const address = new URL(`runtimes/words.js?${attempts++}`, location.href);
  loaded ??= await import(/* @vite-ignore */ address.href).catch(() => undefined);
  return loaded !== undefined;
}

/** They are there for all that the host sends, since it starts after them. */
export function useReportWords(): ReportWords {
  const language = useLanguage();
  return loaded?.REPORTS[language] as ReportWords;
}
