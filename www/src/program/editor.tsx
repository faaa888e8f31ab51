import type { JSX, Ref } from "preact";
import { useImperativeHandle, useRef } from "preact/hooks";
import { isolated } from "../words/sentence";
import { MAX_PROGRAM_LENGTH } from "./language";

interface EditorProps {
  source: string;
  placeholder: string;
  /** Counted from 1. */
  markedLines: number[];
  showLine: Ref<(line: number) => void>;
  onSource: (source: string) => void;
  onTooLong: (source: string) => void;
  onSubmit: () => void;
}

/** A text area over its line numbers and marks. */
export function Editor({
  source,
  placeholder,
  markedLines,
  showLine,
  onSource,
  onTooLong,
  onSubmit,
}: EditorProps): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const behind = useRef<HTMLDivElement>(null);
  const lines = source.split("\n");
  useImperativeHandle(showLine, () => (line: number) => {
    const area = box.current as HTMLTextAreaElement;
    const start = lines.slice(0, line - 1).join("\n").length + Number(line > 1);
    area.setSelectionRange(start, start);
    area.scrollTo(
      0,
      (line - 0.5) * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2,
    );
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) {
      onSubmit();
      return;
    }
    const { value, selectionStart } = event.currentTarget as HTMLTextAreaElement;
    const indent = value
      .slice(0, selectionStart)
      .split("\n")
      .at(-1)
      ?.match(/^[ \t]*/)?.[0];
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, `\n${indent}`);
  };
  return (
    <div class="editor" dir="ltr">
      <div class="behind" ref={behind} aria-hidden="true">
        {markedLines.map((line) => (
          <mark key={line} style={{ "--line-number": line }} />
        ))}
        <pre>{lines.map((_, index) => index + 1).join("\n")}</pre>
      </div>
      <textarea
        id="your-program"
        ref={box}
        value={source}
        placeholder={isolated(placeholder)}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        onKeyDown={onKeyDown}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text/plain") ?? "";
          if (pasted.length <= MAX_PROGRAM_LENGTH) return;
          event.preventDefault();
          onTooLong(pasted);
        }}
        onInput={({ currentTarget }) => onSource(currentTarget.value)}
        onScroll={({ currentTarget }) =>
          behind.current?.style.setProperty("translate", `0 ${-currentTarget.scrollTop}px`)
        }
      />
    </div>
  );
}
