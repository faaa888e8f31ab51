import type { JSX } from "preact";
import { range } from "../../base/numbers";
import type { SheetReading } from "../../session/sheet-choices";
import { letterOf } from "../../sheet/names";
import type { SheetReport } from "../../sheet/sheet";
import { useWords } from "../../words/language";
import { PLACES } from "../replay";

const BALLOTS_SHOWN = 6;

interface PreviewProps {
  rows: SheetReport["preview"];
  reading: SheetReading;
  /** Without it, the rows are only to look at. */
  onReading?: (reading: SheetReading) => void;
}

/** The top of a sheet, with a control over each column. */
export function Preview({ rows, reading, onReading }: PreviewProps): JSX.Element {
  const t = useWords().sheet;
  const { layout, header, columns } = reading;
  const isGrid = layout !== "choices";
  const used = columns.filter((column) => column >= 0).sort((a, b) => a - b);
  const asChoices = (pick: (place: number) => number | undefined): number[] =>
    range(0, PLACES).map((place) => pick(place) ?? -1);
  const setLayout = (toGrid: boolean): void =>
    onReading?.({
      header,
      layout: toGrid ? "ranks" : "choices",
      columns: toGrid ? used : asChoices((place) => used[place]),
    });
  /** A role is a place on the ballot, or 0 for a candidate; -1 leaves the column out. */
  const setRole = (column: number, role: number): void => {
    const others = columns.map((other) => (other === column ? -1 : other));
    const inGrid = [...others.filter((other) => other >= 0), ...(role < 0 ? [] : [column])];
    onReading?.({
      ...reading,
      columns: isGrid
        ? inGrid.sort((a, b) => a - b)
        : asChoices((place) => (place === role ? column : others[place])),
    });
  };
  const roleOf = (column: number): number => Math.min(columns.indexOf(column), isGrid ? 0 : PLACES);
  const shown = rows.slice(0, rows.findIndex(({ number }) => number === header) + 1 + BALLOTS_SHOWN);

  return (
    <>
      {onReading && (
        <div class="actions">
          <select
            aria-label={t.layout}
            value={Number(isGrid)}
            onChange={({ currentTarget }) => setLayout(currentTarget.value === "1")}
          >
            <option value={0}>{t.byChoice}</option>
            <option value={1}>{t.byCandidate}</option>
          </select>
          <select
            aria-label={t.headings}
            value={header}
            onChange={({ currentTarget }) => onReading({ ...reading, header: Number(currentTarget.value) })}
          >
            <option value={0}>{t.noHeadings}</option>
            {rows.map(({ number }) => (
              <option key={number} value={number}>
                {t.headingsIn({ row: number })}
              </option>
            ))}
          </select>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="cells" tabIndex={0}>
        <table aria-label={t.title}>
          <thead>
            <tr>
              <td />
              {rows[0].cells.map((_, column) => (
                <th key={column} scope="col">
                  {letterOf(column)}{" "}
                  {onReading && (
                    <select
                      aria-label={t.column({ letter: letterOf(column) })}
                      value={roleOf(column)}
                      onChange={({ currentTarget }) => setRole(column, Number(currentTarget.value))}
                    >
                      <option value={-1}>{t.notRead}</option>
                      {(isGrid ? [t.candidate] : Object.values(t.places)).map((label, role) => (
                        <option key={label} value={role}>
                          {label}
                        </option>
                      ))}
                    </select>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ number, cells }) => (
              <tr key={number} class={number === header ? "headings" : ""}>
                <th scope="row">{number}</th>
                {cells.map((cell, column) => (
                  <td
                    key={column}
                    class={onReading && number >= header && used.includes(column) ? "is-read" : ""}
                    title={cell}
                  >
                    <bdi>{cell}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
