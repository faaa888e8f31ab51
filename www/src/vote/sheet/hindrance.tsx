import type { JSX } from "preact";
import { SHEET_LIMITS } from "../../sheet/limits";
import { useWords } from "../../words/language";
import { tellFault, word } from "../../words/tell";
import type { SheetProps } from "./setup";

const RowLink = ({
  row,
  line,
  goTo,
}: { row: number; line: number } & Pick<SheetProps, "goTo">): JSX.Element => (
  <button type="button" class="link" onClick={() => goTo.current?.({ line, column: 1 })}>
    {useWords().sheet.row({ row })}
  </button>
);

export function SpoiltRows({ report: { count }, goTo, onChoose }: SheetProps): JSX.Element {
  const t = useWords();
  const { spoilt = [], spoiltCount = 0, ballotRows = [] } = count ?? {};
  return (
    <ul class="spoilt">
      {spoilt.map(({ row, line, flaw }) => (
        <li key={row}>
          <RowLink row={row} line={line} goTo={goTo} /> {word(t.sheet.flaws, flaw)}{" "}
          {flaw.kind === "noBallot" && (
            <button
              type="button"
              class="link"
              onClick={() => onChoose({ ballotRows: [...ballotRows, row], setAside: undefined })}
            >
              {t.sheet.countAnyway}
            </button>
          )}
        </li>
      ))}
      {spoiltCount > spoilt.length && <li>{t.vote.moreBallots({ count: spoiltCount - spoilt.length })}</li>}
    </ul>
  );
}

/** What is wrong with a sheet, if anything is. */
export function Hindrance(props: SheetProps): JSX.Element | null {
  const words = useWords();
  const t = words.sheet;
  const { obstacle, count } = props.report;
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
          <RowLink {...obstacle} goTo={props.goTo} /> {t.badQuote}
        </p>,
      );
    case "spoilt": {
      const spoiltCount = count?.spoiltCount ?? 0;
      return alert(
        <>
          <h2>{t.spoilt({ count: spoiltCount })}</h2>
          <SpoiltRows {...props} />
          <p>{t.fixOrSetAside}</p>
          <button type="button" class="primary" onClick={() => props.onChoose({ setAside: spoiltCount })}>
            {t.setAside}
          </button>
        </>,
      );
    }
    default:
      return null;
  }
}
