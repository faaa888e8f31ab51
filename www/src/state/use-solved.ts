import { useRef } from "preact/hooks";
import type { JobValue } from "../worker/jobs";
import { type Progress, useJob } from "../worker/use-job";
import type { Problem, Session } from "./workspace";

export interface Reading extends Progress {
  /** The current input's text; undefined while it is being generated. */
  text?: string;
  /** What the worker is busy with. */
  activity: string;
}

export interface Solved<P extends Problem> extends Reading {
  /** The last input that was solved, which is out of date while the current one is pending or refused. */
  shown?: { text: string; solution: JobValue<P> };
  /** The session as it applies to `shown`: an answer or a what-if says nothing of an earlier input. */
  shownSession: Session;
}

/** Generates the input if it is a recipe, and solves it. */
export function useSolved<P extends Problem>(problem: P, session: Session): Solved<P> {
  const { input, missing } = session;
  const isText = typeof input === "string";
  const generated = useJob("generate", isText ? undefined : [input]);
  const text = isText ? input : generated.value;
  const solved = useJob<Problem>(problem, text === undefined || missing ? undefined : [text]);

  const shown = useRef<Solved<P>["shown"]>(undefined);
  if (missing) shown.current = undefined;
  else if (text !== undefined && solved.value && solved.value !== shown.current?.solution) {
    shown.current = { text, solution: solved.value as JobValue<P> };
  }

  const { isPending, failure, cancel, retry } = text === undefined ? generated : solved;
  const activity = text === undefined ? "Generating the input" : "Reading and solving";
  return {
    text,
    shown: shown.current,
    shownSession: shown.current?.text === text ? session : { ...session, answer: "", whatIf: undefined },
    activity,
    isPending,
    failure: missing ? { message: missing } : failure,
    cancel,
    retry,
  };
}
