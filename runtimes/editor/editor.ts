// The editor of "Find my bug". The page imports it from beside itself, and has a plain text area until then.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, type Extension, type Text, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { CodeEditor, EditorContent } from "../../protocol/editor";
import { THEME } from "./theme";

const MARK = Decoration.line({ class: "is-marked" });

const startOf = (doc: Text, line: number): number => doc.line(Math.min(line, doc.lines)).from;

function settingsFor(content: EditorContent): Extension {
  const marks = (doc: Text) => content.markedLines.map((line) => MARK.range(startOf(doc, line)));
  return [
    content.language === "python" ? pythonLanguage : cppLanguage,
    placeholder(content.placeholder),
    EditorView.contentAttributes.of({ "aria-label": content.label, tabindex: "0" }),
    EditorView.decorations.compute(["doc"], ({ doc }) => Decoration.set(marks(doc), true)),
  ];
}

/** In a shadow root CodeMirror adopts its styles, which the page's policy allows, and adds no style element. */
export function createEditor(host: HTMLElement, first: EditorContent): CodeEditor {
  let content = first;
  const settings = new Compartment();
  const root = host.attachShadow({ mode: "open" });
  const submit = (): boolean => {
    content.onSubmit();
    return true;
  };
  const view = new EditorView({
    root,
    parent: root,
    doc: content.source,
    extensions: [
      THEME,
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([
        { key: "Mod-Enter", run: submit },
        { key: "Ctrl-Enter", run: submit },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      settings.of(settingsFor(content)),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) => content.takesPaste(clipboardData?.getData("text/plain") ?? ""),
        // The browser's own way to type over coloured text would set a style, which the page's policy forbids.
        beforeinput: ({ inputType, data, isComposing }) => {
          // CodeMirror may not yet have heard of a selection that has just been made.
          document.dispatchEvent(new Event("selectionchange"));
          const replaces =
            inputType === "insertText" && !isComposing && data !== null && !view.state.selection.main.empty;
          if (replaces)
            view.dispatch(view.state.replaceSelection(data), {
              userEvent: "input.type",
              scrollIntoView: true,
            });
          return replaces;
        },
        // The page opens a dropped file.
        drop: ({ dataTransfer }) => !!dataTransfer?.files.length,
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions[0].annotation(Transaction.remote))
          content.onSource(state.doc.toString());
      }),
    ],
  });

  const keyOf = ({ language, label, markedLines }: EditorContent): string =>
    `${language} ${label} ${markedLines}`;
  return {
    update(next): void {
      const { state } = view;
      const isOtherText = next.source !== content.source && !state.doc.eq(state.toText(next.source));
      const hasOtherSettings = keyOf(next) !== keyOf(content);
      content = next;
      if (isOtherText)
        view.dispatch({
          changes: { from: 0, to: state.doc.length, insert: next.source },
          annotations: Transaction.remote.of(true),
        });
      if (hasOtherSettings) view.dispatch({ effects: settings.reconfigure(settingsFor(next)) });
    },
    showLine(line): void {
      const anchor = startOf(view.state.doc, line);
      view.dispatch({ selection: { anchor } });
      // Only the editor scrolls, and not the page around it.
      view.scrollDOM.scrollTo(0, view.lineBlockAt(anchor).top - view.scrollDOM.clientHeight / 2);
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
