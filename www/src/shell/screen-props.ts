import type { ComponentChildren, RefObject } from "preact";
import type { Message } from "../base/core";
import type { Progress } from "../base/fault";
import type { Actions } from "../session/actions";
import type { Mode } from "../session/modes";
import type { Text } from "../session/text";
import type { Problem, Session } from "../session/workspace";
import type { GoTo } from "./text-box";
import type { OpenFiles } from "./use-files";
import type { Reading } from "./use-solving";

export interface ScreenProps {
  session: Session;
  actions: Actions;
  /** In Present, the one that is presented. */
  mode: Mode;
  program: Text;
  files: { open: OpenFiles; progress: Progress; isDropping: boolean };
}

export interface FrameProps extends ScreenProps {
  problem: Problem;
  /** Where the problem is set, by name. */
  judges: Record<string, string>;
  examples: Record<string, Session["input"]>;
  reading: Reading;
  notes?: Message[];
  /** The input is solved, but is also a valid one for the other problem. */
  fitsOtherProblem?: boolean;
  /** Only a spreadsheet has them. No program reads one, and no answer is checked against it. */
  headings?: string[];
  goTo: RefObject<GoTo | null>;
  /** The stage and the explanation; undefined until some input has been solved. */
  children?: ComponentChildren;
}
