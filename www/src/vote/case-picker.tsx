import type { JSX } from "preact";
import type { PageVotes } from "../base/core";
import { clamp, range } from "../base/numbers";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import { useWords } from "../words/language";
import { some } from "../words/sentence";
import { caseAt } from "./replay";

/** With more cases than this, a number is typed and not picked from a list. */
const MAX_LISTED = 1000;

interface CasePickerProps {
  votes: PageVotes;
  /** Counted from 1. */
  current: number;
  onCase: (number: number) => void;
}

export function CasePicker({ votes, current, onCase }: CasePickerProps): JSX.Element {
  const t = useWords();
  const count = votes.decidedBy.length;
  const goTo = (number: number): void => onCase(clamp(Math.round(number) || 1, 1, count));
  const [previous, next] = [(): void => goTo(current - 1), (): void => goTo(current + 1)];
  useKeys({ "[": previous, "]": next });

  const option = (number: number): JSX.Element => {
    const { winners, decidedBy } = caseAt(votes, number);
    return (
      <option key={number} value={number}>
        {t.vote.caseWon[decidedBy]({ number, count, winners: some(winners) })}
      </option>
    );
  };
  const field = {
    "aria-label": t.vote.case,
    value: current,
    onChange: ({ currentTarget }: Event) => goTo(Number((currentTarget as HTMLInputElement).value)),
  };
  return (
    <div class="case-picker">
      <IconButton icon="previous" label={t.vote.previousCase} isOff={current === 1} onClick={previous} />
      {count <= MAX_LISTED ? (
        <select {...field}>{range(1, count + 1).map(option)}</select>
      ) : (
        <span>
          <input type="number" min={1} max={count} {...field} /> {t.vote.caseCount({ count })}
        </span>
      )}
      <IconButton icon="next" label={t.vote.nextCase} isOff={current === count} onClick={next} />
    </div>
  );
}
