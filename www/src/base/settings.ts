// The few values that every tab shares. Other pages can read them, so none holds anything of an input.

type Setting = "theme" | "language" | "forgotten-at";

/** Storage throws where the user has blocked it, and a setting then lasts for this visit. */
const ofThisVisit = new Map<Setting, string>();

export function readSetting(name: Setting): string | undefined {
  try {
    return ofThisVisit.get(name) ?? localStorage.getItem(`reroot-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells of a change that another tab makes. */
export function watchSetting(name: Setting, onChange: () => void): void {
  addEventListener("storage", ({ key }) => key === `reroot-${name}` && onChange());
}

export function writeSetting(name: Setting, value: string): void {
  try {
    localStorage.setItem(`reroot-${name}`, value);
  } catch {
    ofThisVisit.set(name, value);
  }
}
