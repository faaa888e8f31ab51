import type { JSX } from "preact";
import { EXAMPLES } from "../examples";
import { useWorkspace } from "../state/use-workspace";
import { sessionOf, type Workspace } from "../state/workspace";
import { TreeScreen } from "../tree/views/screen";
import { VoteScreen } from "../vote/screen";
import { Header } from "./header";
import { TroubleNotice } from "./keeping";

const INITIAL: Workspace = {
  problem: "tree",
  tree: sessionOf(EXAMPLES.tree[0].input),
  vote: sessionOf(EXAMPLES.vote[0].input),
};

export function App(): JSX.Element {
  const { workspace, arrivals, actions, link, trouble, dismissTrouble } = useWorkspace(INITIAL);
  if (!workspace) return <p class="busy arriving">Opening…</p>;
  const { problem, [problem]: session } = workspace;
  const Screen = problem === "tree" ? TreeScreen : VoteScreen;
  return (
    <>
      <Header problem={problem} session={session} actions={actions} link={link} />
      <TroubleNotice trouble={trouble} onClose={dismissTrouble} />
      <Screen key={arrivals} session={session} actions={actions} />
    </>
  );
}
