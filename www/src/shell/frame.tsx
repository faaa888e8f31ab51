import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Busy, Failed } from "../controls/busy";
import { FigureCorner } from "../controls/figure";
import { ProgramPanel } from "../search/panel";
import { useWords } from "../words/language";
import { faultText } from "../words/messages";
import { InputPanel } from "./input-panel";
import { Intro } from "./intro";
import { OpenMenu } from "./open-menu";
import { Refusal } from "./refusal";
import type { FrameProps } from "./screen-props";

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
          {faultText(t, reading.fault)}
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
      {!hasProgram && (
        <Intro
          sentence={props.headings ? undefined : t[problem].pitch}
          onFindBug={() => actions.setMode("bug")}
        >
          <OpenMenu {...props} />
        </Intro>
      )}
      {children ?? <p class="stage empty">{reading.isPending ? "" : t.input.empty}</p>}
      <div class="over-stage">
        {children && reading.fault && <p class="out-of-date">{t.input.outOfDate}</p>}
        {file.isPending ? (
          <Busy progress={file} activity={t.busy.opening} />
        ) : (
          <Busy progress={reading} activity={reading.text ? t.busy.solving : t.busy.generating} />
        )}
      </div>
      <InputPanel {...props} menu={hasProgram && <OpenMenu {...props} />}>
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
