import { type ComponentChildren, createPortal, type JSX } from "preact";

export interface Slot {
  Outlet: () => JSX.Element;
  /** Its children show in the outlet, if that is on the page. */
  Fill: (props: { children: ComponentChildren }) => JSX.Element;
}

/** A place in one part of the page, for controls that belong to another. */
export function slot(): Slot {
  const box = Object.assign(document.createElement("div"), { className: "slot" });
  const adopt = (outlet: HTMLElement | null): void => outlet?.append(box);
  return {
    Outlet: () => <div class="slot" ref={adopt} />,
    Fill: ({ children }) => createPortal(children, box),
  };
}
