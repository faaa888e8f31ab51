import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { markOpening } from "./history/reload";
import { type Live, useWorkspace } from "./history/use-workspace";
import { behind, isFigure } from "./session/modes";
import { isBlank, NO_TEXT } from "./session/text";
import { type Opening, sessionOf, type Workspace } from "./session/workspace";
import { FigureFrame, IS_EMBEDDED } from "./shell/figure-frame";
import { Header } from "./shell/header";
import { TroubleNotice } from "./shell/keeping";
import { useDrop } from "./shell/use-drop";
import { useFiles } from "./shell/use-files";
import { EXAMPLES as TREES } from "./tree/examples";
import { TreeLesson } from "./tree/lesson/lesson";
import { TreeScreen } from "./tree/screen";
import { EXAMPLES as VOTES } from "./vote/examples";
import { VoteLesson } from "./vote/lesson";
import { VoteScreen } from "./vote/screen";
import { useWords } from "./words/language";

const INITIAL: Workspace = {
  problem: "tree",
  mode: "explore",
  programs: { tree: NO_TEXT, vote: NO_TEXT },
  tree: sessionOf(TREES.tour),
  vote: sessionOf(VOTES.close),
};

const SCREENS = { tree: TreeScreen, vote: VoteScreen };
const LESSONS = { tree: TreeLesson, vote: VoteLesson };

export function App(): JSX.Element {
  const t = useWords();
  const { workspace, ...live } = useWorkspace(INITIAL);
  return workspace ? <Page workspace={workspace} {...live} /> : <p class="busy arriving">{t.busy.opening}</p>;
}

/** What is on show. A lesson has trees of its own, so its figure holds nothing of the user's. */
function figureOf(workspace: Workspace): Required<Opening> {
  const { problem, mode, [problem]: session } = workspace;
  const { page = 1, touches } = session;
  return {
    problem,
    mode,
    session: behind(mode) === "lesson" ? { ...INITIAL[problem], page, touches } : session,
  };
}

function Page({
  workspace,
  arrivals,
  actions,
  link,
  trouble,
  dismissTrouble,
}: Live & { workspace: Workspace }): JSX.Element {
  const { problem, mode, programs, [problem]: session } = workspace;
  const [open, progress] = useFiles(problem, session, actions);
  useLayoutEffect(() => markOpening(progress.isPending), [progress.isPending]);
  const isDropping = useDrop((files, as) => {
    if (IS_EMBEDDED) return;
    // Only there does the page show how the file is read.
    if (mode !== "bug") actions.setMode("explore");
    open(files, as);
  });

  const figure = figureOf(workspace);
  const Screen = (behind(mode) === "lesson" ? LESSONS : SCREENS)[problem];
  return (
    <>
      {!isFigure(mode) && (
        <>
          <Header
            problem={problem}
            mode={mode}
            session={session}
            figure={figure}
            actions={actions}
            link={link}
            hasProgram={!isBlank(programs[problem])}
          />
          <TroubleNotice trouble={trouble} onClose={dismissTrouble} />
        </>
      )}
      <FigureFrame figure={figure} actions={actions}>
        <Screen
          key={arrivals}
          mode={behind(mode)}
          session={session}
          actions={actions}
          program={programs[problem]}
          files={{ open, progress, isDropping }}
        />
      </FigureFrame>
    </>
  );
}
