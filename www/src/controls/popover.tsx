import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { clamp } from "../numbers";

const EDGE = 8;

interface PopoverProps {
  /** What the button shows. */
  button: ComponentChildren;
  /** The button's name, when it shows no text. */
  label?: string;
  class?: string;
  isOff?: boolean;
  /** With this, the button always opens the panel and never closes it. */
  onOpen?: () => void;
  children: (close: () => void) => ComponentChildren;
}

/** A button with a panel under it. The browser closes the panel on Escape or on a click elsewhere. */
export function Popover({
  button,
  label,
  class: buttonClass,
  isOff,
  onOpen,
  children,
}: PopoverProps): JSX.Element {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const placeUnder = (anchor: HTMLElement): void => {
    if (!panel.current) return;
    const { left, bottom } = anchor.getBoundingClientRect();
    const width = Number.parseFloat(getComputedStyle(panel.current).width);
    panel.current.style.left = `${clamp(left, EDGE, document.documentElement.clientWidth - width - EDGE)}px`;
    panel.current.style.setProperty("--top", `${bottom + 6}px`);
  };
  return (
    <>
      <button
        type="button"
        class={buttonClass}
        aria-label={label}
        title={label}
        aria-disabled={isOff}
        popovertarget={isOff ? undefined : id}
        popovertargetaction={onOpen ? "show" : "toggle"}
        onClick={(event) => {
          placeUnder(event.currentTarget);
          onOpen?.();
        }}
      >
        {button}
      </button>
      <div class="popover" id={id} popover="auto" ref={panel}>
        {children(() => panel.current?.hidePopover())}
      </div>
    </>
  );
}

interface MenuProps extends Pick<PopoverProps, "button" | "label" | "class" | "isOff"> {
  items: [label: string, choose: () => void][];
}

export function Menu({ items, ...popover }: MenuProps): JSX.Element {
  return (
    <Popover {...popover}>
      {(close) =>
        items.map(([label, choose]) => (
          <button
            type="button"
            class="menu-item"
            key={label}
            disabled={popover.isOff}
            onClick={() => {
              close();
              choose();
            }}
          >
            {label}
          </button>
        ))
      }
    </Popover>
  );
}
