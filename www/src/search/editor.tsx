import type { JSX, Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeEditor, EditorContent } from "../../../protocol/editor";
import { isolated } from "../words/sentence";
import { canLoadRuntimes } from "./host";

export type EditorHandle = Pick<CodeEditor, "showLine" | "focus">;

type CreateEditor = (host: HTMLElement, content: EditorContent) => CodeEditor;

let loaded: { createEditor: CreateEditor } | undefined;

/** CodeMirror, once it has come with the runtimes. Until then, and from disk, a text area. */
export function Editor({ handle, ...given }: EditorContent & { handle: Ref<EditorHandle> }): JSX.Element {
  const content = { ...given, placeholder: isolated(given.placeholder) };
  const [module, setModule] = useState(loaded);
  const host = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const editor = useRef<CodeEditor>(undefined);
  const isTyping = useRef(false);

  useLayoutEffect(() => {
    if (module) {
      editor.current = module.createEditor(host.current as HTMLElement, content);
      return editor.current.destroy;
    }
    if (!canLoadRuntimes) return;
    import(/* @vite-ignore */ new URL("runtimes/editor.js", location.href).href).then(
      (imported) => {
        loaded = imported;
        // The text area is not taken from under the user's hands.
        if (!isTyping.current) setModule(loaded);
      },
      () => {},
    );
  }, [module]);
  useLayoutEffect(() => editor.current?.update(content));
  useImperativeHandle(handle, () => ({
    showLine: (line) => editor.current?.showLine(line),
    focus: () => (editor.current ?? plain.current)?.focus(),
  }));

  return (
    <div class="editor" dir="ltr">
      {module ? (
        <div ref={host} />
      ) : (
        <textarea
          ref={plain}
          aria-label={content.label}
          value={content.source}
          placeholder={content.placeholder}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === "Enter" && (ctrlKey || metaKey) && content.onSubmit()
          }
          onPaste={(event) =>
            content.takesPaste(event.clipboardData?.getData("text/plain") ?? "") && event.preventDefault()
          }
          onInput={({ currentTarget }) => content.onSource(currentTarget.value)}
          onFocus={() => {
            isTyping.current = true;
          }}
          onBlur={() => {
            isTyping.current = false;
            setModule(loaded);
          }}
        />
      )}
    </div>
  );
}
