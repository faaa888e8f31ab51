// What is on show, as one value. Present, an embedded frame, the address, a link and a saved page all take it.
import { behind } from "./modes";
import { isText } from "./text";
import { type Opening, type Session, sessionOf, type Workspace } from "./workspace";

export interface OnShow extends Required<Opening> {
  /** The user has an input, an answer or picks that are not in it. */
  leavesOutWork: boolean;
}

/** By their contents, since an example has another id after a reload. */
const readsTheSame = (a: Session, b: Session): boolean =>
  a.answer.value === b.answer.value &&
  (isText(a.input) && isText(b.input) ? a.input.value === b.input.value : a.input === b.input);

/** `initial` has the opening examples, which stand behind a lesson in place of the user's own input. */
export function onShow(workspace: Workspace, initial: Workspace): OnShow {
  const { problem, mode, [problem]: own } = workspace;
  const { page, touches, exercise, input, sheet, missing, picks } = own;
  const session = {
    explore: own,
    bug: own,
    lesson: { ...initial[problem], page, touches },
    // Homework must not bring an answer or a step along.
    practice: exercise
      ? { ...sessionOf(exercise), exercise, picks }
      : { ...sessionOf(input), sheet, missing, picks },
  }[behind(mode)];
  const isOwnWork = ![session, initial[problem]].some((other) => readsTheSame(other, own));
  return { problem, mode, session, leavesOutWork: isOwnWork || (behind(mode) === "practice" && !!picks) };
}
