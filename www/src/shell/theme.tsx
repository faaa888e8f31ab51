import type { JSX } from "preact";
import { readSetting, writeSetting } from "../base/settings";
import { IconButton } from "../controls/icon";
import { useWords } from "../words/language";

const root = document.documentElement;

export function restoreTheme(): void {
  root.dataset.theme = readSetting("theme") ?? "system";
}

function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const opposite = system === "dark" ? "light" : "dark";
  const theme = root.dataset.theme === opposite ? "system" : opposite;
  root.dataset.theme = theme;
  writeSetting("theme", theme);
}

export function ThemeButton(): JSX.Element {
  const t = useWords();
  return <IconButton icon="theme" class="quiet" label={t.header.theme} onClick={toggleTheme} />;
}
