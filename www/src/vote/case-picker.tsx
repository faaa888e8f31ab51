import type { JSX } from "preact";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import type { PageVotes } from "../core";
import { clamp, range } from "../numbers";
import { grouped } from "../sentence";
import { caseAt } from "./replay";
import { DECIDED, listed } from "./words";

/** With more cases than this, a number is typed and not picked from a list. */
const MAX_LISTED = 1000;

interface CasePickerProps {
  votes: PageVotes;
  /** Counted from 1. */
  current: number;
  onCase: (number: number) => void;
}

export function CasePicker({ votes, current, onCase }: CasePickerProps): JSX.Element {
  const count = votes.decidedBy.length;
  const goTo = (number: number): void => onCase(clamp(Math.round(number) || 1, 1, count));
  const [previous, next] = [(): void => goTo(current - 1), (): void => goTo(current + 1)];
  useKeys({ "[": previous, "]": next });

  const option = (number: number): JSX.Element => {
    const { winners, decidedBy } = caseAt(votes, number);
    return (
      <option key={number} value={number}>
        Case {number} of {count}: won by {listed(winners)} {DECIDED[decidedBy]}
      </option>
    );
  };
  const field = {
    "aria-label": "Case",
    value: current,
    onChange: ({ currentTarget }: Event) => goTo(Number((currentTarget as HTMLInputElement).value)),
  };
  return (
    <div class="case-picker">
      <IconButton icon="previous" label="Previous case" isOff={current === 1} onClick={previous} />
      {count <= MAX_LISTED ? (
        <select {...field}>{range(1, count + 1).map(option)}</select>
      ) : (
        <span>
          Case <input type="number" min={1} max={count} {...field} /> of {grouped(count)}
        </span>
      )}
      <IconButton icon="next" label="Next case" isOff={current === count} onClick={next} />
    </div>
  );
}
