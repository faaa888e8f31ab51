import type { JSX, RefObject } from "preact";
import { grouped } from "../sentence";

/** A text area freezes the page for seconds at 100,000 lines. */
const MAX_BOX_LENGTH = 60_000;

export const fitsInBox = (text: string): boolean => text.length <= MAX_BOX_LENGTH;

interface TextBoxProps {
  id: string;
  /** Undefined while it is being generated. */
  text: string | undefined;
  placeholder: string;
  isInvalid?: boolean;
  box?: RefObject<HTMLTextAreaElement | null>;
  /** `replacesAll` is true when the old text was not in the box, where Undo could bring it back. */
  onText: (text: string, replacesAll: boolean) => void;
  /** Sees pasted text first, and returns true to keep it out of the box. */
  intercept?: (pasted: string) => boolean;
}

/** A text area that holds a long text beside itself, as a summary. */
export function TextBox({
  id,
  text,
  placeholder,
  isInvalid,
  box,
  onText,
  intercept,
}: TextBoxProps): JSX.Element {
  const isHeld = text === undefined || !fitsInBox(text);
  const onInsert = (event: Event, inserted: string): void => {
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    if (intercept?.(inserted)) {
      event.preventDefault();
    } else if (!fitsInBox(inserted)) {
      event.preventDefault();
      onText(value.slice(0, selectionStart) + inserted + value.slice(selectionEnd), true);
    }
  };
  return (
    <>
      {text && isHeld && (
        <div class="held">
          <pre>{text.slice(0, 120).split("\n", 4).join("\n")}</pre>
          <p>{grouped(text.length)} characters: too long to edit here.</p>
          <button type="button" class="link" onClick={() => onText("", true)}>
            Clear
          </button>
        </div>
      )}
      <textarea
        id={id}
        ref={box}
        value={isHeld ? "" : text}
        placeholder={isHeld ? "Type or paste to replace it" : placeholder}
        aria-invalid={isInvalid}
        dir="ltr"
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onPaste={(event) => onInsert(event, event.clipboardData?.getData("text/plain") ?? "")}
        onBeforeInput={(event) => onInsert(event, event.data ?? "")}
        onInput={({ currentTarget: { value } }) => onText(value, isHeld)}
      />
    </>
  );
}

/** Selects from a place, counted as the core counts it, to the end of its line. */
export function selectFrom(box: HTMLTextAreaElement | null, line: number, column: number): void {
  if (!box) return;
  const lines = box.value.split(/[\n\x85\u2028\u2029]/);
  const start = lines.slice(0, line - 1).reduce((offset, text) => offset + text.length + 1, 0);
  const text = lines[line - 1] ?? "";
  box.focus();
  box.setSelectionRange(start + [...text].slice(0, column - 1).join("").length, start + text.length);
  box.scrollTop = (line - 0.5) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
}
