import type { JSX } from "preact";
import { useWorkspace } from "./history/use-workspace";
import { isBlank, NO_TEXT } from "./session/text";
import { sessionOf, type Workspace } from "./session/workspace";
import { Header } from "./shell/header";
import { TroubleNotice } from "./shell/keeping";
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
  const { workspace, arrivals, actions, link, trouble, dismissTrouble } = useWorkspace(INITIAL);
  if (!workspace) return <p class="busy arriving">{t.busy.opening}</p>;
  const { problem, mode, programs, [problem]: session } = workspace;
  const Screen = (mode === "lesson" ? LESSONS : SCREENS)[problem];
  return (
    <>
      {mode !== "figure" && (
        <>
          <Header
            problem={problem}
            mode={mode}
            session={session}
            actions={actions}
            link={link}
            hasProgram={!isBlank(programs[problem])}
          />
          <TroubleNotice trouble={trouble} onClose={dismissTrouble} />
        </>
      )}
      <Screen key={arrivals} mode={mode} session={session} actions={actions} program={programs[problem]} />
    </>
  );
}
