import type { JSX } from "preact";
import { PLACES } from "../../base/limits";
import { range } from "../../base/numbers";
import { isList, type SheetReading } from "../../session/sheet-choices";
import { letterOf } from "../../sheet/names";
import type { SheetReport } from "../../sheet/sheet";
import { useWords } from "../../words/language";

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
  const used = [...new Set(columns)].filter((column) => column >= 0).sort((a, b) => a - b);
  const asChoices = (pick: (place: number) => number | undefined): number[] =>
    range(0, PLACES).map((place) => pick(place) ?? -1);
  const setLayout = (toGrid: boolean): void =>
    onReading?.({
      header,
      layout: toGrid ? "ranks" : "choices",
      columns: toGrid ? used : asChoices((place) => used[place]),
    });
  const roles = isGrid ? [t.candidate] : [...Object.values(t.places), t.allChoices];
  /** A role is an index in `roles`, or -1 to leave the column out. */
  const roleOf = (column: number): number => {
    if (!columns.includes(column)) return -1;
    return isGrid ? 0 : isList(reading) ? PLACES : columns.indexOf(column);
  };
  const setRole = (column: number, role: number): void => {
    const others = columns.map((other) => (other === column || (isList(reading) && role >= 0) ? -1 : other));
    const inGrid = [...others.filter((other) => other >= 0), ...(role < 0 ? [] : [column])];
    const inChoices = asChoices((place) => (role === place || role === PLACES ? column : others[place]));
    onReading?.({ ...reading, columns: isGrid ? inGrid.sort((a, b) => a - b) : inChoices });
  };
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
                      {roles.map((label, role) => (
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
