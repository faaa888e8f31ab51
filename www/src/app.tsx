import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Busy, Failed } from "./controls/busy";
import { Animator } from "./export/menu";
import { goLive, type Live } from "./live";
import { behind, isFigure } from "./session/modes";
import { onShow } from "./session/on-show";
import { isBlank, NO_TEXT } from "./session/text";
import { sessionOf, type Workspace } from "./session/workspace";
import { FigureFrame, IS_EMBEDDED } from "./shell/figure-frame";
import { Header } from "./shell/header";
import { StorageNotice } from "./shell/keeping";
import { useDrop } from "./shell/use-drop";
import { useFiles } from "./shell/use-files";
import { markOpening } from "./storage/reload";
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
  const [live, setLive] = useState<Live>();
  useLayoutEffect(() => goLive(INITIAL, setLive), []);
  return live ? <Page {...live} /> : <p class="busy arriving">{t.busy.opening}</p>;
}

function Page({ workspace, arrivals, actions, link, warning, dismissWarning, forgetAll }: Live): JSX.Element {
  const t = useWords();
  const { problem, mode, programs, [problem]: session } = workspace;
  const shown = onShow(workspace, INITIAL);

  // A file is opened where its input can be seen.
  const hasInputs = mode === "explore" || mode === "bug";
  const [open, progress] = useFiles(problem, session, actions, hasInputs ? mode : "explore");
  useLayoutEffect(() => markOpening(progress.isPending), [progress.isPending]);
  const isDropping = useDrop(IS_EMBEDDED && isFigure(mode) ? () => {} : open);

  const Screen = (behind(mode) === "lesson" ? LESSONS : SCREENS)[problem];
  const isExercise = shown.session.input === session.exercise;
  return (
    <Animator subject={session}>
      {!isFigure(mode) && (
        <>
          <Header
            shown={shown}
            actions={actions}
            link={link}
            onForget={forgetAll}
            hasProgram={!isBlank(programs[problem])}
          />
          <StorageNotice warning={warning} onClose={dismissWarning} />
        </>
      )}
      {!hasInputs && (
        <div class="saving">
          <Busy progress={progress} activity={t.busy.opening} />
          <Failed progress={progress} />
        </div>
      )}
      <FigureFrame shown={shown} actions={actions}>
        <Screen
          // An exercise's picture must not linger as the user's last input.
          key={`${arrivals} ${isExercise}`}
          mode={behind(mode)}
          session={shown.session}
          actions={actions}
          program={programs[problem]}
          files={{ open, progress, isDropping }}
        />
      </FigureFrame>
    </Animator>
  );
}
