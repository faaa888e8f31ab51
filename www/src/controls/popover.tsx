import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icon";
import { slot } from "./slot";

/** In the header's menu. */
export const MENU_SLOT = slot();

interface PopoverProps {
  label: string;
  /** Where there is little room, it stands for the label. */
  icon?: IconName;
  class?: string;
  /** With this, the button always opens the panel and never closes it. */
  onOpen?: () => void;
  children: ComponentChildren;
}

/** A button with a panel under it. The browser places the panel, and closes it on Escape or on a click elsewhere. */
export function Popover({ label, icon, class: look, onOpen, children }: PopoverProps): JSX.Element {
  const id = useId();
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={label}
        title={icon && label}
        popovertarget={id}
        popovertargetaction={onOpen ? "show" : "toggle"}
        onClick={onOpen}
      >
        {icon && <Icon name={icon} />}
        <span>{label}</span>
        {!icon && <Icon name="down" />}
      </button>
      <div class="popover" id={id} popover="auto">
        {children}
      </div>
    </>
  );
}

export function closePanelOf(control: Element): void {
  control.closest<HTMLElement>(":popover-open")?.hidePopover();
}

interface MenuItemProps {
  onChoose: () => void;
  children: ComponentChildren;
}

export function MenuItem({ onChoose, children }: MenuItemProps): JSX.Element {
  return (
    <button
      type="button"
      class="menu-item"
      onClick={({ currentTarget }) => {
        closePanelOf(currentTarget);
        onChoose();
      }}
    >
      {children}
    </button>
  );
}
