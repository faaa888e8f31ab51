// When the control that has the keyboard's focus goes away, the focus stays near it, and not at the top of the page.
import { options } from "preact";

export function keepFocus(): void {
  /** The control, and then all that is around it. */
  let path: HTMLElement[] = [];
  let isDue = false;
  addEventListener("focusin", (event) => {
    path = (event.target as Element).matches(":focus-visible") ? (event.composedPath() as HTMLElement[]) : [];
  });
  addEventListener("pointerdown", () => path.splice(0), true);

  const restore = (): void => {
    isDue = false;
    const nearest = path.find((element) => element.isConnected);
    if (!nearest || nearest === path[0] || document.activeElement !== document.body) return;
    const around = nearest.querySelector("main") ?? nearest;
    // A lone control there has taken the place of the one that went.
    const controls = around.querySelectorAll<HTMLElement>("button, select");
    if (controls.length !== 1 && around.tabIndex < 0) around.tabIndex = -1;
    (controls.length === 1 ? controls[0] : around).focus({ preventScroll: true });
  };
  // Browsers send no event when the focused element is removed, so Preact tells.
  const { unmount } = options;
  options.unmount = (node): void => {
    unmount?.(node);
    if (!isDue) queueMicrotask(restore);
    isDue = true;
  };
}
