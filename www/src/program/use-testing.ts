import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Text, textOf } from "../session/text";
import { type Actions, newAnswer, type Problem } from "../session/workspace";
import { canLoadRuntimes, testProgram } from "./host";
import { asTyped, languageOf, MAX_PROGRAM_LENGTH } from "./language";
import type { Activity, Failed, Outcome, ProgramLanguage, Tried } from "./protocol";

export type Obstacle = "empty" | "tooLong" | "otherLanguage" | "fromDisk" | "noInput";

export type Status =
  Activity | Outcome | { kind: "obstacle"; why: Obstacle } | ({ kind: "cancelled" } & Partial<Tried>);

/** One press of a button, and how far it has come. */
export interface Test {
  program: Text;
  language?: ProgramLanguage;
  /** The one input that it runs on, if it tries no others. */
  only?: Text;
  isOnly: boolean;
  status: Status;
}

interface Testing {
  test?: Test;
  /** `given` is tried first, or alone. */
  start: (program: Text, given: Text | undefined, isOnly: boolean) => void;
  cancel: () => void;
}

/** `shown` is the input on the page, while it is a valid one. */
export function useTesting(problem: Problem, shown: Text | undefined, actions: Actions): Testing {
  const [test, setTest] = useState<Test>();
  const work = useRef<AbortController>(undefined);
  const stillShown = useRef(shown);
  stillShown.current = shown;
  useLayoutEffect(() => () => work.current?.abort(), []);

  const open = ({ input, output }: Failed, only: Text | undefined): void =>
    actions.open({
      problem,
      session: { input: only ?? textOf(input), answer: textOf(output), isFailure: true },
    });
  const start: Testing["start"] = async (program, given, isOnly) => {
    work.current?.abort();
    const source = asTyped(program.value);
    const language = source.length > MAX_PROGRAM_LENGTH ? undefined : languageOf(source);
    const only = isOnly ? given : undefined;
    const report = (status: Status): void => setTest({ program, language, only, isOnly, status });
    const refuse = (why: Obstacle): void => report({ kind: "obstacle", why });
    if (!source.trim()) return refuse("empty");
    if (!language) return refuse(source.length > MAX_PROGRAM_LENGTH ? "tooLong" : "otherLanguage");
    if (!canLoadRuntimes) return refuse("fromDisk");
    if (isOnly && !given) return refuse("noInput");

    work.current = new AbortController();
    report({ kind: "loading" });
    const task = { problem, language, source, given: given?.value, isOnly };
    const outcome = await testProgram(task, report, work.current.signal);
    const isStillShown = given !== undefined && given.value === stillShown.current?.value;
    if (outcome.kind === "failed") {
      open(outcome, only);
    } else if (outcome.kind === "passed" && outcome.givenOutput !== undefined && isStillShown) {
      actions.replace(newAnswer(textOf(outcome.givenOutput)));
    }
    report(outcome);
  };
  const cancel = (): void => {
    if (!test) return;
    work.current?.abort();
    const found = "found" in test.status ? test.status.found : undefined;
    // A loop is not called endless until a second run has confirmed it.
    const isSure = found && found.fault !== "endless";
    if (isSure) open(found, test.only);
    setTest({ ...test, status: isSure ? found : { ...test.status, kind: "cancelled" } });
  };
  return { test, start, cancel };
}
