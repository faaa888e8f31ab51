import { useLayoutEffect, useRef } from "preact/hooks";

/** By `KeyboardEvent.key`, with `Shift+` before an arrow, and `Ctrl+` for Control or Command. */
type Keys = Record<string, () => void>;

/** On a Persian or Korean layout, a shortcut is the key in the same place: without Shift, and with it. */
const LATIN_KEYS: Partial<Record<string, string>> = {
  ...Object.fromEntries([..."afmrsz"].map((letter) => [`Key${letter.toUpperCase()}`, letter])),
  BracketLeft: "[",
  BracketRight: "]",
  Slash: "/?",
  Digit0: "0",
};

/** Space presses a button that was tabbed to. After a click, it is free to play. */
let isTabbing = true;
addEventListener(
  "pointerdown",
  () => {
    isTabbing = false;
  },
  true,
);
addEventListener(
  "keydown",
  (event) => {
    isTabbing ||= event.key === "Tab";
    // Safari sends the Enter or Escape that ends a composition as a key too, and only this code tells it apart.
    if (["Enter", "Escape"].includes(event.key) && event.keyCode === 229) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

/** Page-wide shortcuts, which give way to whatever control would use the key itself. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { shiftKey, ctrlKey, metaKey, altKey, target } = event;
      const key = /\P{ASCII}/u.test(event.key)
        ? (LATIN_KEYS[event.code]?.[Number(shiftKey)] ?? "")
        : event.key;
      const prefix = ctrlKey || metaKey ? "Ctrl+" : shiftKey && key.startsWith("Arrow") ? "Shift+" : "";
      const action = latest.current[prefix + key];
      if (!action || altKey || !(target instanceof Element) || isOwnKey(target, key)) return;
      if (key !== "Escape") event.preventDefault();
      action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function isOwnKey(target: Element, key: string): boolean {
  if (target.matches("input[type=range]")) return /^(Arrow|Home|End)/.test(key);
  if (key.startsWith("Page") && target.matches("pre")) return true;
  if (key === " " && isTabbing && target.matches("button, summary")) return true;
  return (
    target.matches("input, textarea, select, .editor > *") ||
    (key !== "?" && document.querySelector("dialog[open], :popover-open") !== null)
  );
}
