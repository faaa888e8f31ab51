import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Layout, Reading } from "../../base/core";
import { LateSelect } from "../../controls/late-select";
import { useWords } from "../../words/language";
import type { SheetEditor } from "./editor";
import { LAYOUT_ROLES, letterOf, type Role, roleOf, SIDE_ROLES, withRole } from "./roles";

/** Of those above the first ballot, beside the headings. */
const ROWS_ABOVE = 2;

/** The top of a sheet, with each column's role on its heading. */
export function Preview({ editor }: { editor: SheetEditor }): JSX.Element {
  const t = useWords().sheet;
  const { form, reading } = editor;
  const { headingRow, firstRow = 1, transposed } = form.reading;
  const above = form.preview.filter(({ number }) => number < firstRow && number !== headingRow);
  const rows = form.preview.filter((row) => !above.slice(0, -ROWS_ABOVE).includes(row));
  const roles = rows[0].cells.map((_, column) => roleOf(reading, letterOf(column)));
  const options = (names: readonly Role[]): JSX.Element[] =>
    names.map((role) => (
      <option key={role} value={role}>
        {t.roles[role]}
      </option>
    ));

  const allOptions = (): JSX.Element[] => [
    ...options(SIDE_ROLES),
    ...Object.entries(LAYOUT_ROLES).map(([layout, names]) => (
      <optgroup key={layout} label={t.layouts[layout as Layout]}>
        {options(names)}
      </optgroup>
    )),
  ];

  // The ballots may stand far to the side.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const read = [...(box.current?.querySelectorAll("thead .is-ballot") ?? [])];
    if (box.current?.contains(document.activeElement)) return;
    for (const cell of [read.at(-1), read[0]]) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [form.reading.columns?.join()]);

  // Arrow keys choose each role that they pass. So each choice in one menu starts from the same reading.
  const last = useRef<{ column: number; before: Reading; after: string }>(undefined);
  const setRole = (column: number, role: Role): void => {
    const goesOn = last.current?.column === column && last.current.after === JSON.stringify(reading);
    const before = (goesOn && last.current?.before) || reading;
    const cell = rows.findLast(({ cells }) => cells[column])?.cells[column] ?? "";
    const after = {
      ...before,
      ...withRole(before, letterOf(column), role, cell),
    };
    last.current = { column, before, after: JSON.stringify(after) };
    editor.setReading(after);
  };

  const look = (role: Role): string =>
    role === "notRead" ? "" : SIDE_ROLES.some((side) => side === role) ? "is-read" : "is-read is-ballot";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="cells" tabIndex={0} ref={box}>
      <table aria-label={t.title}>
        <thead>
          <tr>
            <td />
            {roles.map((role, column) => (
              <th key={column} scope="col" class={look(role)}>
                {transposed ? column + 1 : letterOf(column)}{" "}
                <LateSelect
                  index={column}
                  label={transposed ? t.row({ row: column + 1 }) : t.column({ letter: letterOf(column) })}
                  value={role}
                  chosen={t.roles[role]}
                  options={allOptions}
                  onChoose={(role) => setRole(column, role as Role)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, cells }) => (
            <tr key={number} class={number === headingRow ? "headings" : ""}>
              <th scope="row">{transposed ? letterOf(number - 1) : number}</th>
              {cells.map((cell, column) => (
                <td
                  key={column}
                  class={number >= firstRow || number === headingRow ? look(roles[column]) : ""}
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
  );
}
