import type { JSX } from "preact";
import { IconButton } from "../controls/icon";

const KEY = "reroot-theme";
const root = document.documentElement;

/** Storage throws where the user has blocked it, and the choice then lasts for this visit. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export function restoreTheme(): void {
  withStorage((storage) => {
    root.dataset.theme = storage.getItem(KEY) ?? "system";
  });
}

function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const opposite = system === "dark" ? "light" : "dark";
  const theme = root.dataset.theme === opposite ? "system" : opposite;
  root.dataset.theme = theme;
  withStorage((storage) => storage.setItem(KEY, theme));
}

export function ThemeButton(): JSX.Element {
  return (
    <IconButton icon="theme" class="quiet" label="Switch between light and dark" onClick={toggleTheme} />
  );
}
