// Chromium drops an entry's state when its address changes just as a reload starts. So on a reload, and only
// then, the state also passes through this tab's session storage, from which the next document removes it.

const KEY = "reroot-reload";

export function passOnReload({ activation }: PageSwapEvent, state: () => unknown): void {
  try {
    if (activation?.navigationType === "reload")
      sessionStorage.setItem(KEY, JSON.stringify([navigation.currentEntry?.key, state()]));
  } catch {
    // Storage is blocked or full, and the entry's own state will have to do.
  }
}

/** Undefined unless this document comes from a reload, and after the first call. */
export function takePassedState<State>(): { state: State; isOwn: boolean } | undefined {
  try {
    const [entry, state] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    sessionStorage.removeItem(KEY);
    // Back may be pressed before the page's script has started.
    return state ? { state, isOwn: entry === navigation.currentEntry?.key } : undefined;
  } catch {
    return undefined;
  }
}

const OPENING_KEY = "reroot-opening";

/** A file that is still being read cannot be kept. This lets the next document of the tab say so. */
export function markOpening(isOpening: boolean): void {
  try {
    if (isOpening) sessionStorage.setItem(OPENING_KEY, "1");
    else sessionStorage.removeItem(OPENING_KEY);
  } catch {
    // Storage is blocked.
  }
}

export function wasOpening(): boolean {
  try {
    return OPENING_KEY in sessionStorage;
  } catch {
    return false;
  }
}
