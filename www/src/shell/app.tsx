import type { JSX } from "preact";
import { EXAMPLES } from "../examples";
import { useWorkspace } from "../state/use-workspace";
import { sessionOf, type Workspace } from "../state/workspace";
import { TreeScreen } from "../tree/views/screen";
import { VoteScreen } from "../vote/screen";
import { Header } from "./header";

const INITIAL: Workspace = {
  problem: "tree",
  tree: sessionOf(EXAMPLES.tree[0].input),
  vote: sessionOf(EXAMPLES.vote[0].input),
};

export function App(): JSX.Element | null {
  const { workspace, arrivals, actions, link } = useWorkspace(INITIAL);
  if (!workspace) return null;
  const { problem, [problem]: session } = workspace;
  const Screen = problem === "tree" ? TreeScreen : VoteScreen;
  return (
    <>
      <Header problem={problem} session={session} actions={actions} link={link} />
      <Screen key={arrivals} session={session} actions={actions} />
    </>
  );
}
