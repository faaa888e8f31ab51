import { useLayoutEffect, useState } from "preact/hooks";
import type { Activity, Outcome, ProgramLanguage, Tried } from "../../../protocol/search";
import type { Actions } from "../session/actions";
import { isText, type Text, textOf } from "../session/text";
import { newAnswer, type Problem, type Session } from "../session/workspace";
import { forgetters } from "../storage/store";
import { canLoadRuntimes, runSearch } from "./host";
import { asTyped, MAX_PROGRAM_LENGTH } from "./language";
import { loadReportWords } from "./report-words";

export type WhyNotStarted = "empty" | "tooLong" | "otherLanguage" | "fromDisk" | "noInput";

export type Status =
  Activity | Outcome | { kind: "notStarted"; why: WhyNotStarted } | ({ kind: "cancelled" } & Partial<Tried>);

export const isRunning = (status: Status): status is Activity =>
  ["loading", "compiling", "searching", "shrinking"].includes(status.kind);

/** One press of a button, and how far it has come. */
export interface Test {
  program: Text;
  language?: ProgramLanguage;
  /** The one input that it runs on, if it tries no others. */
  only?: Text;
  isOnly: boolean;
  status: Status;
  /** The page's input when it began, or the failing one once that has been opened. */
  input: Session["input"];
  /** Its failing input or its output has been put on the page. */
  isApplied?: boolean;
}

interface Searching {
  test?: Test;
  /** The report speaks of an input that is no longer shown. */
  isForOtherInput: boolean;
  /** `given` is tried first, or alone. */
  start: (
    program: Text,
    language: ProgramLanguage | undefined,
    given: Text | undefined,
    isOnly: boolean,
  ) => void;
  cancel: () => void;
}

/** Outside any component, so that a test goes on and its report stays while another mode is shown. */
const tests: Partial<Record<Problem, Test>> = {};
let running: { problem: Problem; work: AbortController } | undefined;
let rerender = (): void => {};

function record(problem: Problem, test: Test): void {
  tests[problem] = test;
  rerender();
}

function cancel(): void {
  const test = running && tests[running.problem];
  if (!running || !test || !isRunning(test.status)) return;
  running.work.abort();
  const found = "found" in test.status ? test.status.found : undefined;
  // A loop is not called endless until a second run has confirmed it.
  const isSure = found && found.symptom.finding.kind !== "endless";
  record(running.problem, { ...test, status: isSure ? found : { ...test.status, kind: "cancelled" } });
}

// Opening a result on the way Back would drop the entries ahead, with what was typed in them.
addEventListener("popstate", () => {
  for (const test of Object.values(tests)) {
    if (test.isApplied || isRunning(test.status)) continue;
    test.isApplied = true;
    if (test.status.kind === "failed") test.input = test.only ?? textOf(test.status.input);
  }
});

forgetters.push(() => {
  cancel();
  tests.tree = tests.vote = undefined;
  rerender();
});

const keyOf = (input: Session["input"]): string => (isText(input) ? input.id : JSON.stringify(input));

export function useSearch(problem: Problem, { input }: Session, actions: Actions): Searching {
  const [, setCount] = useState(0);
  rerender = () => setCount((count) => count + 1);
  const test = tests[problem];
  const isShown = !!test && keyOf(test.input) === keyOf(input);

  useLayoutEffect(() => {
    if (!test || test.isApplied || isRunning(test.status)) return;
    const { status, only } = test;
    test.isApplied = true;
    if (status.kind === "failed") {
      // What a run had printed when it was stopped is no answer.
      const output = ["slow", "endless", "memory"].includes(status.symptom.finding.kind) ? "" : status.output;
      test.input = only ?? textOf(status.input);
      actions.open({
        problem,
        session: { input: test.input, answer: textOf(output), isFailure: true },
      });
    } else if (status.kind === "noFailure" && status.givenOutput !== undefined && isShown) {
      actions.replace(newAnswer(textOf(status.givenOutput)));
    }
  }, [test]);

  const start: Searching["start"] = async (program, language, given, isOnly) => {
    cancel();
    const source = asTyped(program.value);
    const report = (status: Status): void =>
      record(problem, { program, language, only: isOnly ? given : undefined, isOnly, status, input });
    const refuse = (why: WhyNotStarted): void => report({ kind: "notStarted", why });
    if (!source.trim()) return refuse("empty");
    if (source.length > MAX_PROGRAM_LENGTH) return refuse("tooLong");
    if (!language) return refuse("otherLanguage");
    if (!canLoadRuntimes) return refuse("fromDisk");
    if (isOnly && !given) return refuse("noInput");

    running = { problem, work: new AbortController() };
    const { signal } = running.work;
    report({ kind: "loading" });
    const hasWords = await loadReportWords();
    if (signal.aborted) return;
    const task = { problem, language, source, given: given?.value, isOnly };
    report(hasWords ? await runSearch(task, report, signal) : { kind: "unreachable" });
  };
  const isAboutInput = test?.isOnly || test?.status.kind === "failed";
  return { test, isForOtherInput: isAboutInput && !isShown, start, cancel };
}
