// What passes between the page and the code editor in `runtimes/editor`.
import type { ProgramLanguage } from "./search";

export interface EditorContent {
  source: string;
  language?: ProgramLanguage;
  label: string;
  placeholder: string;
  /** Counted from 1. */
  markedLines: number[];
  onSource: (source: string) => void;
  /** Whether it has taken a text that is too long for the editor. */
  takesPaste: (text: string) => boolean;
  onSubmit: () => void;
}

export interface CodeEditor {
  update: (content: EditorContent) => void;
  showLine: (line: number) => void;
  focus: () => void;
  destroy: () => void;
}
