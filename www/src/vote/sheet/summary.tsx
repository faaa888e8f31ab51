// Beside the leaderboard: how its sheet was read, and the names that may be one.
import type { JSX } from "preact";
import type { Merge } from "../../session/sheet-choices";
import { letterOf } from "../../sheet/names";
import { useWords } from "../../words/language";
import { pointsFor } from "../replay";
import type { SheetProps } from "./setup";

export function SheetSummary({
  report,
  onChoose,
  onChange,
}: SheetProps & { onChange: () => void }): JSX.Element {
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
        <ul>
          {columns.map(
            (column, place) =>
              column >= 0 && (
                <li key={column}>
                  <b dir="ltr">+{pointsFor(place)}</b> {t.column({ letter: letters[place] })}{" "}
                  <bdi class="note">{headings?.[column]}</bdi>
                </li>
              ),
          )}
        </ul>
      ) : (
        <p>{t.readAs[layout]({ letters: isRun ? `${letters[0]}–${letters.at(-1)}` : letters.join(", ") })}</p>
      )}
      <Merges report={report} onChoose={onChoose} />
    </section>
  );
}

export function Merges({ report: { count, obstacle }, onChoose }: SheetProps): JSX.Element {
  const t = useWords().sheet;
  const { merged = [], near = [] } = count ?? {};
  const line = (pair: Merge, words: string, action: string, merges: Merge[]): JSX.Element => (
    <p key={pair[0]} class={merges.includes(pair) ? "merge is-open" : "merge"}>
      <span>{words}</span>{" "}
      <button type="button" onClick={() => onChoose({ merges })}>
        {action}
      </button>
    </p>
  );
  const named = ([name, into]: Merge): Record<"name" | "into", string> => ({ name, into });
  return (
    <>
      {!obstacle && near.map((pair) => line(pair, t.near(named(pair)), t.merge, [...merged, pair]))}
      {merged.map((pair) =>
        line(
          pair,
          t.merged(named(pair)),
          t.undo,
          merged.filter((other) => other !== pair),
        ),
      )}
    </>
  );
}
