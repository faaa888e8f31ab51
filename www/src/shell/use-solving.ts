import { useMemo, useRef } from "preact/hooks";
import type { Progress } from "../base/fault";
import { isText, type Text, textOf } from "../session/text";
import { type Problem, type Session, sessionOf } from "../session/workspace";
import type { JobValue } from "../worker/jobs";
import { useJob } from "../worker/use-job";

export interface Reading extends Progress {
  /** The current input; undefined while it is being generated. */
  text?: Text;
}

export interface Shown<P extends Problem> {
  text: Text;
  solution: JobValue<P>;
  /** The session as it applies to this input: an answer or a what-if says nothing of an earlier one. */
  session: Session;
  /** The current input is another one, which is pending or refused. */
  isOutOfDate: boolean;
}

export interface Solving<P extends Problem> extends Reading {
  /** The last input that was solved. */
  shown?: Shown<P>;
}

/** Generates the input if it is a recipe, and solves it. */
export function useSolving<P extends Problem>(problem: P, session: Session): Solving<P> {
  const { input, missing } = session;
  const generated = useJob("generate", isText(input) ? undefined : [input]);
  const made = useMemo(() => generated.value && textOf(generated.value), [generated.value]);
  const text = isText(input) ? input : made || undefined;
  const solved = useJob<Problem>(problem, text && !missing ? [text, session.sheet] : undefined);
  const { isPending, fault, cancel, retry } = text ? solved : generated;

  const last = useRef<Shown<P>>(undefined);
  const old = last.current;
  if (missing) {
    last.current = undefined;
  } else if (text && solved.value) {
    last.current = { text, solution: solved.value as JobValue<P>, session, isOutOfDate: false };
  } else if (old) {
    // While the next input is pending the old picture stands still, so that it asks nothing of the worker.
    const { step, selected } = session;
    const applied = isPending ? old.session : { ...sessionOf(old.text), step, case: session.case, selected };
    last.current = { ...old, session: applied, isOutOfDate: true };
  }

  return {
    text,
    shown: last.current,
    isPending,
    fault: missing?.why ?? fault,
    cancel,
    retry,
  };
}
