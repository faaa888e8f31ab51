// All that the page's parts can do to the workspace.
import type { Mode } from "./modes";
import type { Text } from "./text";
import {
  type Opening,
  type Problem,
  type Session,
  type Workspace,
  withNightUnplayed,
  withOpening,
} from "./workspace";

/** Which of the browser's history entries a change goes into. Back undoes one that is in a new entry. */
type Entry = "same" | "new";

/** The one way in which the workspace changes. */
export type Change = (next: (workspace: Workspace) => Workspace, entry?: Entry) => void;

export interface Actions {
  /** Changes the current session. */
  edit: (part: Partial<Session>, entry?: Entry) => void;
  /** Changes it in a new entry, and scrolls to its picture. */
  replace: (part: Partial<Session>, mode?: Mode) => void;
  /** The same, for a whole session. */
  open: (opening: Opening) => void;
  editProgram: (program: Text) => void;
  replaceProgram: (program: Text) => void;
  switchTo: (problem: Problem) => void;
  setMode: (mode: Mode) => void;
}

const withPart =
  (part: Partial<Session>, mode?: Mode) =>
  (now: Workspace): Workspace =>
    withOpening(now, { problem: now.problem, session: { ...now[now.problem], ...part }, mode });

const withProgram =
  (program: Text) =>
  (now: Workspace): Workspace => ({
    ...now,
    mode: "bug",
    programs: { ...now.programs, [now.problem]: program },
  });

export function actionsOn(change: Change): Actions {
  const startOver: Change = (next) => {
    // On a phone the picture is above the input.
    scrollTo(0, 0);
    change(next, "new");
  };
  return {
    edit: (part, entry) => change(withPart(part), entry),
    replace: (part, mode) => startOver(withPart(part, mode)),
    open: (opening) => startOver((now) => withOpening(now, opening)),
    editProgram: (program) => change(withProgram(program)),
    replaceProgram: (program) => startOver(withProgram(program)),
    switchTo: (problem) => change((now) => ({ ...now, problem })),
    setMode(mode): void {
      // By itself, so that Back changes the mode and undoes no work.
      change((now) => (now.mode === mode ? now : { ...now, mode }), "new");
      change(withNightUnplayed);
    },
  };
}
