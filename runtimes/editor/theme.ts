// The editor's look, in the page's own colours.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const THEME = [
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters": { border: "0", background: "var(--raised)", color: "var(--muted)", fontSize: "11px" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "30px" },
    ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)" },
    ".is-marked": { background: "var(--wrong-soft)", boxShadow: "inset 3px 0 var(--wrong)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      {
        tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction],
        color: "var(--accent)",
      },
      { tag: [tags.string, tags.character], color: "var(--hung)" },
      { tag: [tags.number, tags.bool], color: "var(--next)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
];
