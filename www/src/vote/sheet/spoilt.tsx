import type { JSX, RefObject } from "preact";
import type { GoTo } from "../../shell/text-box";
import { useWords } from "../../words/language";
import { messageText } from "../../words/messages";
import type { SheetForm } from "../../worker/source";
import { rowName } from "./sentences";

/** The ballots that cannot be counted, each with a way to its line. */
export function SpoiltRows({ form, goTo }: { form: SheetForm; goTo: RefObject<GoTo | null> }): JSX.Element {
  const t = useWords();
  const { reading, count } = form;
  const more = (count?.totals.spoilt ?? 0) - (count?.spoilt.length ?? 0);
  return (
    <ul class="spoilt">
      {count?.spoilt.map(({ row, line, why }) => (
        <li key={row}>
          <button
            type="button"
            class="link"
            onClick={() => goTo.current?.({ line: reading.transposed ? 1 : line, column: 1 })}
          >
            {rowName(t, reading, row)}
          </button>{" "}
          {messageText(t, why)}
        </li>
      ))}
      {more > 0 && <li>{t.vote.moreBallots({ count: more })}</li>}
    </ul>
  );
}
