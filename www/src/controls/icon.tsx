import type { JSX } from "preact";

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  first: "M4 3v10M12 3 7 8l5 5",
  previous: "M10 3 5 8l5 5",
  next: "m6 3 5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "m4 4 8 8m0-8-8 8",
  down: "m4 6 4 4 4-4",
  search: "M10.5 10.5 14 14M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  language: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M2 8h12M8 2c-3.3 3.3-3.3 8.7 0 12M8 2c3.3 3.3 3.3 8.7 0 12",
  link: "M6 10l4-4M7.5 4.2 8.7 3a3 3 0 0 1 4.3 4.3l-1.2 1.2M8.5 11.8 7.3 13A3 3 0 0 1 3 8.7l1.2-1.2",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  menu: "M2.5 4h11m-11 4h11m-11 4h11",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** It keeps the focus while it is off, unlike a disabled button. */
  isOff?: boolean;
  class?: string;
}

export function IconButton({ icon, label, onClick, isOff, class: extra = "" }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`square ${extra}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
