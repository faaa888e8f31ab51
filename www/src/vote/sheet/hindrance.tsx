import type { JSX, RefObject } from "preact";
import { SHEET_LIMITS } from "../../sheet/limits";
import type { GoTo } from "../../shell/text-box";
import { useWords } from "../../words/language";
import { tellFault, word } from "../../words/tell";
import type { SheetProps } from "./setup";

/** What is wrong with a sheet, unless it only waits for the answer to a question. */
export function Hindrance({
  report,
  onChoose,
  goTo,
}: SheetProps & { goTo: RefObject<GoTo | null> }): JSX.Element | null {
  const words = useWords();
  const t = words.sheet;
  const { obstacle, count } = report;
  const rowLink = (row: number, line: number): JSX.Element => (
    <button type="button" class="link" onClick={() => goTo.current?.({ line, column: 1 })}>
      {t.row({ row })}
    </button>
  );
  const alert = (body: JSX.Element): JSX.Element => (
    <div class="refusal" role="alert">
      {body}
    </div>
  );
  switch (obstacle?.kind) {
    case "notUtf8":
      return alert(<p>{tellFault(words, { kind: "notCsv" })}</p>);
    case "noBallots":
      return alert(<p>{t.noBallots}</p>);
    case "tooLarge":
      return alert(<p>{t.tooLarge(SHEET_LIMITS)}</p>);
    case "badQuote":
      return alert(
        <p>
          {rowLink(obstacle.row, obstacle.line)} {t.badQuote}
        </p>,
      );
    case "spoilt": {
      const { spoilt = [], spoiltCount = 0 } = count ?? {};
      return alert(
        <>
          <h2>{t.spoilt({ count: spoiltCount })}</h2>
          <ul>
            {spoilt.map(({ row, line, flaw }) => (
              <li key={row}>
                {rowLink(row, line)} {word(t.flaws, flaw)}
              </li>
            ))}
            {spoiltCount > spoilt.length && (
              <li>{words.vote.moreBallots({ count: spoiltCount - spoilt.length })}</li>
            )}
          </ul>
          <p>{t.fixOrSetAside}</p>
          <button type="button" class="primary" onClick={() => onChoose({ setAside: spoiltCount })}>
            {t.setAside}
          </button>
        </>,
      );
    }
    default:
      return null;
  }
}
