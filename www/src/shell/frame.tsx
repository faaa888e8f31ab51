import type { ComponentChildren, JSX, RefObject } from "preact";
import type { Told } from "../base/core";
import { Busy, Failed } from "../controls/busy";
import { ProgramPanel } from "../program/panel";
import type { Text } from "../session/text";
import type { Actions, Mode, Problem, Session } from "../session/workspace";
import { useWords } from "../words/language";
import { FigureFrame } from "./figure-frame";
import { InputPanel } from "./input-panel";
import { Refusal } from "./refusal";
import type { GoTo } from "./text-box";
import { useDrop } from "./use-drop";
import { useFiles } from "./use-files";
import type { Reading } from "./use-solving";

export interface ScreenProps {
  session: Session;
  actions: Actions;
  mode: Mode;
  program: Text;
}

export interface FrameProps extends ScreenProps {
  problem: Problem;
  /** Where the problem is set, by name. */
  judges: Record<string, string>;
  examples: Record<string, Session["input"]>;
  reading: Reading;
  notes?: Told[];
  /** The input is solved, but is also a valid one for the other problem. */
  fitsOtherProblem?: boolean;
  /** Only a spreadsheet has them. No program reads one, and no answer is checked against it. */
  headings?: string[];
  goTo: RefObject<GoTo | null>;
  /** The stage and the explanation; undefined until some input has been solved. */
  children?: ComponentChildren;
}

/** The layout that both problems share. */
export function Frame(props: FrameProps): JSX.Element {
  return props.mode === "figure" ? <FigureFrame {...props} /> : <Workbench {...props} />;
}

/** A file dropped anywhere on it is opened. */
function Workbench({ children, ...props }: FrameProps): JSX.Element {
  const t = useWords();
  const { problem, session, actions, reading, program } = props;
  const [open, file] = useFiles(problem, session, actions);
  const isDropping = useDrop(open);

  const hasProgram = props.mode === "bug";
  const state = reading.fault ? "is-refused" : reading.isPending ? "is-pending" : "";
  return (
    <main class={`${state} ${isDropping ? "is-dropping" : ""} ${hasProgram ? "has-program" : ""}`}>
      {children ?? <p class="stage empty">{reading.isPending ? "" : t.input.empty}</p>}
      <div class="over-stage">
        {children && reading.fault && <p class="out-of-date">{t.input.outOfDate}</p>}
        {file.isPending ? (
          <Busy progress={file} activity={t.busy.opening} />
        ) : (
          <Busy progress={reading} activity={reading.text ? t.busy.solving : t.busy.generating} />
        )}
      </div>
      <InputPanel {...props} onFiles={open}>
        {file.fault ? <Failed progress={file} /> : <Refusal {...props} />}
      </InputPanel>
      {hasProgram && (
        <ProgramPanel
          problem={problem}
          program={program}
          shown={reading.fault || props.headings ? undefined : reading.text}
          session={session}
          actions={actions}
          onFiles={(files) => open(files, "program")}
        />
      )}
    </main>
  );
}
