import type { ComponentChildren, JSX, RefObject } from "preact";
import { useContext } from "preact/hooks";
import type { Told } from "../base/core";
import type { Progress } from "../base/fault";
import { Busy, Failed } from "../controls/busy";
import { FigureCorner } from "../controls/figure";
import { ProgramPanel } from "../program/panel";
import type { Mode } from "../session/modes";
import type { Text } from "../session/text";
import type { Actions, Problem, Session } from "../session/workspace";
import { useWords } from "../words/language";
import { tellFault } from "../words/tell";
import { InputPanel } from "./input-panel";
import { Refusal } from "./refusal";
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
  const t = useWords();
  const corner = useContext(FigureCorner);
  if (!corner) return <Workbench {...props} />;
  const { reading, children } = props;
  return (
    <main>
      {reading.fault ? (
        <p class="stage empty" role="alert">
          {tellFault(t, reading.fault)}
        </p>
      ) : (
        children
      )}
      <div class="over-stage">
        <Busy progress={reading} activity={t.busy.solving} />
      </div>
      {corner}
    </main>
  );
}

function Workbench({ children, ...props }: FrameProps): JSX.Element {
  const t = useWords();
  const { problem, session, actions, reading, program } = props;
  const { open, progress: file, isDropping } = props.files;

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
