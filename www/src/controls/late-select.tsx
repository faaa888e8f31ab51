import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** So many are filled at once. */
const EARLY = 6;

interface LateSelectProps {
  /** Among those of its kind, from 0. */
  index: number;
  label: string;
  value: string | number;
  /** The words of that value. */
  chosen: string;
  options: () => ComponentChildren;
  onChoose: (value: string) => void;
}

/** One of many menus. Their options would take longer to draw than all else, so each gets them when it is neared. */
export function LateSelect({ index, label, value, chosen, options, onChoose }: LateSelectProps): JSX.Element {
  const [isFilled, setFilled] = useState(index < EARLY);
  const fill = (): void => setFilled(true);
  return (
    <select
      aria-label={label}
      value={value}
      onPointerEnter={fill}
      onFocus={fill}
      onChange={({ currentTarget }) => onChoose(currentTarget.value)}
    >
      {isFilled ? options() : <option value={value}>{chosen}</option>}
    </select>
  );
}
