import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWords } from "../words/language";
import { excerptAround, type Place } from "./places";

interface LineEditorProps {
  text: string;
  start: Place;
  onApply: (text: string) => void;
  onClose: () => void;
}

/** A text area gives every line end as a line feed. */
const asInBox = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Edits a long text a few lines at a time. */
export function LineEditor({ text, start, onApply, onClose }: LineEditorProps): JSX.Element {
  const t = useWords();
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [{ draft, place }, setView] = useState({ draft: text, place: start });
  const [isAsking, setAsking] = useState(false);
  const excerpt = useMemo(() => excerptAround(draft, place), [draft, place]);
  const upTo = (end: number): string => asInBox(draft.slice(excerpt.start, end));

  const edited = (): string => {
    const value = box.current?.value ?? "";
    return value === upTo(excerpt.end)
      ? draft
      : draft.slice(0, excerpt.start) + value + draft.slice(excerpt.end);
  };
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.value = upTo(excerpt.end);
    box.current.focus();
    box.current.setSelectionRange(upTo(excerpt.marked.start).length, upTo(excerpt.marked.end).length);
  }, [excerpt]);

  const move = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const counted = (name: string): number => Math.max(1, Math.floor(Number(fields.get(name))));
    setView({
      draft: edited(),
      place: { line: counted("line"), column: counted("column") },
    });
  };
  const apply = (): void => {
    const changed = edited();
    onClose();
    if (changed !== text) onApply(changed);
  };
  return (
    <dialog
      class="line-editor"
      ref={dialog}
      aria-labelledby={heading}
      // Only Cancel discards an edit. A phone's Back closes it all the same and applies it, which Back undoes.
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.isComposing || edited() === text) return;
        event.preventDefault();
        setAsking(true);
      }}
      onClose={({ currentTarget }) => (currentTarget.returnValue === "discard" ? onClose() : apply())}
    >
      <h2 id={heading}>{t.longText.edit}</h2>
      <form class="actions" noValidate onSubmit={move}>
        <label>
          {t.longText.line} <input type="number" name="line" required min={1} defaultValue={start.line} />
        </label>
        <label>
          {t.longText.column}{" "}
          <input type="number" name="column" required min={1} defaultValue={start.column} />
        </label>
        <button type="submit">{t.longText.go}</button>
      </form>
      <label>
        <span class="note">{t.longText.from(excerpt)}</span>
        <textarea ref={box} rows={13} dir="ltr" spellcheck={false} autocapitalize="off" />
      </label>
      <div class="actions">
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          {t.longText.apply}
        </button>
        <button type="button" onClick={() => dialog.current?.close("discard")}>
          {t.common.cancel}
        </button>
        <span role="status">{isAsking && t.longText.unsaved}</span>
      </div>
    </dialog>
  );
}
