import type { JSX } from "preact";
import { IconButton } from "../controls/icon";
import { readSetting, writeSetting } from "../state/settings";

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
  return (
    <IconButton icon="theme" class="quiet" label="Switch between light and dark" onClick={toggleTheme} />
  );
}
