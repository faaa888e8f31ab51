import type { JSX } from "preact";
import { useWords } from "../words/language";
import { IconButton } from "./icon";

interface PagerProps {
  /** Those on show, counted from 1, and how many there are. */
  rows: Record<"from" | "to" | "count", number>;
  onTurn: (pages: 1 | -1) => void;
}

/** Nothing, while all rows are on show. */
export function Pager({ rows, onTurn }: PagerProps): JSX.Element | null {
  const t = useWords().board;
  const [isFirst, isLast] = [rows.from === 1, rows.to >= rows.count];
  if (isFirst && isLast) return null;
  return (
    <div class="pager">
      <IconButton
        icon="previous"
        label={t.previousRows}
        isOff={isFirst}
        onClick={() => isFirst || onTurn(-1)}
      />
      {t.rows(rows)}
      <IconButton icon="next" label={t.nextRows} isOff={isLast} onClick={() => isLast || onTurn(1)} />
    </div>
  );
}
