import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp, range } from "../../base/numbers";
import { EVERY_ROW } from "../../session/sheet";
import { useWords } from "../../words/language";
import type { SheetEditor } from "./editor";

const SEPARATORS = [",", ";", "\t", "|", ":", " ", "，", "：", "،"];
/** The first and the last row set more aside than this. */
const LONGEST_RUN = 10_000;

/** `2, 5-7`, in any digits that a keyboard for the page's languages types. */
function numbersIn(text: string): number[] {
  const plain = text.normalize("NFKC").replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const runs = Array.from(plain.matchAll(/(\d{1,8})(?: *[-–~:] *(\d{1,8}))?/g), ([, from, to]) => [
    Number(from),
    Number(to ?? from),
  ]);
  return runs.flatMap(([from, to]) => range(from, clamp(to, from, from + LONGEST_RUN) + 1));
}

interface FieldProps {
  label: string;
  value: string;
  onText: (text: string) => void;
}

/** What is being typed stays, until it is entered or the value changes. */
function Field({ label, value, onText }: FieldProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.value = value;
  }, [value]);
  return (
    <label>
      {label}
      <input dir="ltr" ref={box} onChange={({ currentTarget }) => onText(currentTarget.value)} />
    </label>
  );
}

/** Where the table is in the text. Few sheets need these. */
export function TableOptions({ editor }: { editor: SheetEditor }): JSX.Element {
  const t = useWords().sheet.options;
  const { reading, change } = editor;
  const { separator, transposed, headingRow, firstRow, lastRow, setAside, layout, splitAt, only } = reading;
  const field = (label: string, value: unknown, onText: (text: string) => void): JSX.Element => (
    <Field label={label} value={String(value ?? "")} onText={onText} />
  );
  return (
    <details class="table-options" open={editor.haveRowsMoved || undefined}>
      <summary>{t.title}</summary>
      {layout === "ranking" && field(t.splitAt, splitAt, (text) => change({ splitAt: text }))}
      {only && field(t.only, only[1], (text) => change({ only: [only[0], text] }))}
      {field(t.headingRow, headingRow, (text) =>
        change({ headingRow: numbersIn(text)[0] ?? 0, firstRow: undefined }),
      )}
      {field(t.firstRow, firstRow, (text) => change({ firstRow: numbersIn(text)[0] }))}
      {field(t.lastRow, lastRow === EVERY_ROW ? "" : lastRow, (text) =>
        change({ lastRow: numbersIn(text)[0] }),
      )}
      {field(t.setAside, setAside?.join(", "), (text) => change({ setAside: numbersIn(text) }))}
      <label>
        {t.separator}
        <select
          value={separator ?? ""}
          onChange={({ currentTarget }) =>
            editor.restart({ isSheet: true, separator: currentTarget.value || undefined })
          }
        >
          <option value="">{t.automatic}</option>
          {SEPARATORS.map((mark) => (
            <option key={mark} value={mark}>
              {{ "\t": t.tab, " ": t.space }[mark] ?? mark}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t.transposed}
        <input type="checkbox" checked={transposed} onChange={() => editor.transpose()} />
      </label>
    </details>
  );
}
