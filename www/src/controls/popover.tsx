import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";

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

/** A button with a panel under it. The browser places the panel, and closes it on Escape or on a click elsewhere. */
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
        onClick={onOpen}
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
