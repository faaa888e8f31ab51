import type { JSX, Ref } from "preact";
import { useImperativeHandle, useRef, useState } from "preact/hooks";
import { isShort, NO_TEXT, type Text, textOf } from "../session/text";
import { useWords } from "../words/language";
import { isolated } from "../words/sentence";
import { LineEditor } from "./line-editor";
import { type Place, restOfLine } from "./places";

/** Puts the cursor at a place in the text. */
export type GoTo = (place: Place) => void;

interface TextBoxProps {
  id: string;
  /** Undefined while it is being generated. */
  text: Text | undefined;
  placeholder: string;
  isInvalid?: boolean;
  goTo?: Ref<GoTo>;
  /** `replacesAll` is true when the box's own Undo cannot bring the old text back. */
  onText: (text: Text, replacesAll: boolean) => void;
  /** Sees pasted text first, and returns true to keep it out of the box. */
  intercept: (pasted: string) => boolean;
}

/** A phone's keyboard pastes by inserting text, so a paste is told from a key by what it brings. */
const isPasteLike = (inserted: string): boolean => inserted.length > 1 && /[\p{Nd}\n]/u.test(inserted);

/** A text area that holds a long text beside itself, as a summary. Then only a paste replaces it. */
export function TextBox({
  id,
  text,
  placeholder,
  isInvalid,
  goTo,
  onText,
  intercept,
}: TextBoxProps): JSX.Element {
  const t = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const [editing, setEditing] = useState<{ text: Text; at: Place }>();
  const isHeld = !text || !isShort(text.value);
  const edit: GoTo = (at) => setEditing(text && { text, at });
  useImperativeHandle(goTo ?? null, () => (isHeld ? edit : (place: Place) => select(box.current, place)), [
    text,
  ]);

  const onInsert = (event: Event, inserted: string, isPaste: boolean): void => {
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    if (intercept(inserted)) {
      event.preventDefault();
    } else if (isHeld || !isShort(inserted)) {
      event.preventDefault();
      const changed = value.slice(0, selectionStart) + inserted + value.slice(selectionEnd);
      if (isPaste) onText(textOf(changed), true);
    }
  };
  return (
    <>
      {text && isHeld && (
        <div class="held">
          <pre dir="ltr">{text.value.slice(0, 120).split("\n", 4).join("\n")}</pre>
          <p>{t.longText.size({ length: text.value.length })}</p>
          <div class="links">
            <button type="button" class="link" onClick={() => edit({ line: 1, column: 1 })}>
              {t.longText.edit}
            </button>
            <button type="button" class="link" onClick={() => onText(NO_TEXT, true)}>
              {t.longText.clear}
            </button>
          </div>
        </div>
      )}
      {editing && editing.text === text && (
        <LineEditor
          text={editing.text.value}
          start={editing.at}
          onApply={(changed) => onText(textOf(changed), true)}
          onClose={() => setEditing(undefined)}
        />
      )}
      <textarea
        id={id}
        ref={box}
        value={isHeld ? "" : text.value}
        placeholder={isolated(isHeld ? t.longText.placeholder : placeholder)}
        aria-invalid={isInvalid}
        dir="ltr"
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text/plain") ?? "";
          onInsert(event, pasted, /\S/.test(pasted));
        }}
        onBeforeInput={(event) =>
          onInsert(event, event.data ?? "", !event.isComposing && isPasteLike(event.data ?? ""))
        }
        onInput={({ currentTarget }) => {
          // An input method's keys cannot be prevented.
          if (isHeld) currentTarget.value = "";
          else onText(textOf(currentTarget.value), !isShort(currentTarget.value));
        }}
      />
    </>
  );
}

function select(box: HTMLTextAreaElement | null, place: Place): void {
  if (!box) return;
  const { start, end } = restOfLine(box.value, place);
  box.focus();
  box.setSelectionRange(start, end);
  box.scrollTop =
    (place.line - 0.5) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
}
