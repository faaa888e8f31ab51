import type { ComponentChildren, JSX, RefObject } from "preact";
import { Busy, Failed } from "../controls/busy";
import type { Reading } from "../state/use-solved";
import type { Actions, Problem, Session } from "../state/workspace";
import { InputPanel } from "./input-panel";
import { Refusal } from "./refusal";
import type { GoTo } from "./text-box";
import { useDrop } from "./use-drop";
import { useFiles } from "./use-files";

export interface ScreenProps {
  session: Session;
  actions: Actions;
}

export interface FrameProps extends ScreenProps {
  problem: Problem;
  statement: string[];
  reading: Reading;
  notes?: string[];
  /** The input is solved, but is also a valid one for the other problem. */
  fitsOtherProblem?: boolean;
  goTo: RefObject<GoTo | null>;
  /** The stage and the explanation; undefined until some input has been solved. */
  children?: ComponentChildren;
}

/** The layout that both problems share. A file dropped anywhere on it is opened. */
export function Frame({ children, ...props }: FrameProps): JSX.Element {
  const { problem, session, actions, reading } = props;
  const [open, file] = useFiles(problem, session, actions);
  const isDropping = useDrop(open);

  const state = reading.failure ? "is-refused" : reading.isPending ? "is-pending" : "";
  return (
    <main class={`${state} ${isDropping ? "is-dropping" : ""}`}>
      {children ?? (
        <p class="stage empty">
          {reading.isPending ? "" : "Nothing to draw yet. Type an input, open a file or pick an example."}
        </p>
      )}
      <div class="over-stage">
        {children && reading.failure && (
          <p class="out-of-date">Out of date: this is the last input that could be read</p>
        )}
        {file.isPending ? (
          <Busy progress={file} activity="Opening the file" />
        ) : (
          <Busy progress={reading} activity={reading.activity} />
        )}
      </div>
      <InputPanel {...props} onFiles={open}>
        {file.failure ? <Failed progress={file} /> : <Refusal {...props} />}
      </InputPanel>
    </main>
  );
}
