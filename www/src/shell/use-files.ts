import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { MAX_SAVED_BYTES } from "../link/limits";
import { openLink } from "../link/link";
import { fragmentOfSavedPage } from "../link/saved-page";
import { type Actions, newAnswer, type Problem, type Session } from "../state/workspace";
import { type Progress, useJob } from "../worker/use-job";
import { fitsInBox } from "./text-box";

export type OpenFile = (file: File, as: "input" | "answer") => void;

/** The answer stays, and with it the need to ask before a reload drops a long pasted one. */
function withInputFile({ answer, hasLongPaste }: Session, input: string): Session {
  return { input, answer, hasLongPaste: hasLongPaste && !fitsInBox(answer) };
}

/** Reads a file in the worker. A newer file, input or answer takes its place. */
export function useFiles(problem: Problem, session: Session, actions: Actions): [OpenFile, Progress] {
  const [picked, setPicked] = useState<Parameters<OpenFile>>();
  const reading = useJob("readFile", picked && [picked[0]]);
  const text = reading.value;

  useLayoutEffect(() => setPicked(undefined), [session.input, session.answer]);
  useLayoutEffect(() => {
    if (text === undefined) return;
    const fragment = fragmentOfSavedPage(text);
    if (fragment) openLink(fragment, problem, MAX_SAVED_BYTES).then(actions.open);
    else if (picked?.[1] === "answer") actions.edit(newAnswer(text));
    else actions.open({ problem, session: withInputFile(session, text) });
    setPicked(undefined);
  }, [text]);

  const open = useCallback<OpenFile>((...file) => setPicked(file), []);
  return [open, reading];
}
