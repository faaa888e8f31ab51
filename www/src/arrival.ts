// What to show on coming to a history entry: what it kept, its address, or this file's own contents.
import { openAddress } from "./link/loose-link";
import { openSavedPage, savedFragment, savedStamp } from "./link/saved-page";
import { behind } from "./session/modes";
import { type Opening, otherProblem, textsOf, type Workspace } from "./session/workspace";
import type { Kept } from "./storage/entries";

export interface Arrival {
  workspace: Workspace;
  /** To show over it. */
  opening?: Opening;
  /** The opening needs an entry of its own, so that Back returns to the work. */
  isSavedOver?: boolean;
  isAnswerGone?: boolean;
}

/** What the address holds, or with none, this file if it is a saved page. */
async function withAddress(workspace: Workspace, hash: string): Promise<Arrival> {
  const { problem } = workspace;
  if (hash) return { workspace, opening: await openAddress(hash, problem) };
  if (!savedFragment) return { workspace };
  const opening = await openSavedPage(savedFragment, problem);
  return { workspace: { ...workspace, savedTexts: textsOf(opening.session) }, opening };
}

export const atNewEntry = (workspace: Workspace): Promise<Arrival> =>
  withAddress({ ...workspace, savedStamp }, location.hash);

export async function atKeptEntry(kept: Kept, isFirst: boolean): Promise<Arrival> {
  const { problem, mode, [problem]: session } = kept.workspace;
  const workspace = { ...kept.workspace, savedStamp };
  const isAnswerGone = Object.values(kept.lost).includes("answer");
  if (isFirst && kept.workspace.savedStamp !== savedStamp)
    return { ...(await withAddress(workspace, "")), isSavedOver: true, isAnswerGone };

  // What the store has lost may still be in the address. A lesson's or an exercise's holds another input.
  if (!kept.lost[problem] || behind(mode) === "lesson" || session.exercise)
    return { workspace, isAnswerGone };
  const { opening, workspace: spare } = await withAddress(workspace, location.hash);
  if (!opening || opening.session.missing) return { workspace, isAnswerGone };
  return {
    workspace: { ...spare, [problem]: opening.session },
    isAnswerGone: kept.lost[otherProblem(problem)] === "answer",
  };
}
