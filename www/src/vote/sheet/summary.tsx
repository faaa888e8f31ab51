// Beside the leaderboard: how its sheet was read, and the names that may be one.
import type { JSX } from "preact";
import type { Merge } from "../../session/sheet-choices";
import { letterOf } from "../../sheet/names";
import { useWords } from "../../words/language";
import { pointsFor } from "../replay";
import { SpoiltRows } from "./hindrance";
import type { SheetProps } from "./setup";

export function SheetSummary({ onChange, ...props }: SheetProps & { onChange: () => void }): JSX.Element {
  const { report } = props;
  const t = useWords().sheet;
  const { layout, header, columns } = report.reading;
  const headings = report.preview.find(({ number }) => number === header)?.cells;
  const letters = columns.map(letterOf);
  const isRun = columns.length > 2 && columns.every((column, at) => column === columns[0] + at);
  return (
    <section class="card sheet-summary" data-testid="sheet">
      <div class="heading">
        <h2>{t.howItIsRead}</h2>
        <button type="button" class="link" onClick={onChange}>
          {t.change}
        </button>
      </div>
      {layout === "choices" ? (
        <ul class="read">
          {columns.map(
            (column, place) =>
              column >= 0 && (
                <li key={place}>
                  <b dir="ltr">+{pointsFor(place)}</b> {t.column({ letter: letters[place] })}{" "}
                  <bdi class="note">{headings?.[column]}</bdi>
                </li>
              ),
          )}
        </ul>
      ) : (
        <p>{t.readAs[layout]({ letters: isRun ? `${letters[0]}–${letters.at(-1)}` : letters.join(", ") })}</p>
      )}
      {report.count?.spoilt[0] && (
        <details>
          <summary>{t.spoilt({ count: report.count.spoiltCount })}</summary>
          <SpoiltRows {...props} />
        </details>
      )}
      <Merges {...props} />
    </section>
  );
}

export function Merges({ report: { count, obstacle }, onChoose }: SheetProps): JSX.Element {
  const t = useWords().sheet;
  const { merged = [], near = [] } = count ?? {};
  const line = ([name, into]: Merge, state: "near" | "merged", merges: Merge[]): JSX.Element => (
    <p key={name} class={`merge is-${state}`}>
      <span>{t[state]({ name, into })}</span>{" "}
      <button
        type="button"
        onClick={() => onChoose(state === "near" ? { merges } : { merges, setAside: undefined })}
      >
        {state === "near" ? t.merge : t.undo}
      </button>
    </p>
  );
  return (
    <>
      {!obstacle && near.map((pair) => line(pair, "near", [...merged, pair]))}
      {merged.map((pair, index) => line(pair, "merged", merged.toSpliced(index, 1)))}
    </>
  );
}
