import { readSetting, writeSetting } from "../base/settings";

const root = document.documentElement;

export function restoreTheme(): void {
  root.dataset.theme = readSetting("theme") ?? "system";
}

export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const opposite = system === "dark" ? "light" : "dark";
  const theme = root.dataset.theme === opposite ? "system" : opposite;
  root.dataset.theme = theme;
  writeSetting("theme", theme);
}
