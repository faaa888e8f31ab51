// Which language the page is in. It is the reader's, and never part of a link.
import { useLayoutEffect, useState } from "preact/hooks";
import { readSetting, writeSetting } from "../base/settings";
import type { Words } from "./catalogue";
import { LANGUAGES, type Language, preferred } from "./languages";

let current = preferred([readSetting("language") ?? "", ...navigator.languages]);
const listeners = new Set<(language: Language) => void>();

export function showLanguage(): void {
  Object.assign(document.documentElement, { lang: current, dir: LANGUAGES[current].dir });
  for (const listener of listeners) listener(current);
}

export function chooseLanguage(language: Language): void {
  current = language;
  writeSetting("language", language);
  showLanguage();
}

export function useLanguage(): Language {
  const [, listener] = useState(current);
  useLayoutEffect(() => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return current;
}

export const useWords = (): Words => LANGUAGES[useLanguage()].words;
