import { useMemo, useRef } from "preact/hooks";
import type { PageTally } from "../base/core";
import type { Progress } from "../base/fault";
import type { Text } from "../session/text";
import type { Question } from "../worker/jobs";
import { useJob } from "../worker/use-job";
import { type Case, pageRows, type Step } from "./replay";

/** What is asked to be shown. */
export interface View {
  input: Text;
  voteCase: Case;
  step: Step;
  page: number;
  selected?: number;
}

export interface Moment extends View {
  tally: PageTally;
}

export const questionOf = ({ voteCase, step, page, selected }: View): Question => ({
  said: voteCase.said,
  case: voteCase.number - 1,
  counted: step.counted,
  rules: { opening: 1, ballot: 1, score: 1, firsts: 2, seconds: 3, result: 3 }[step.kind],
  rows: [page * pageRows(voteCase), (page + 1) * pageRows(voteCase)],
  selected,
});

/** The core's tally for a view. Until that arrives, the moment before stays, so words and rows always agree. */
export function useReplay(view: View): [Moment | undefined, Progress] {
  const question = useMemo(() => questionOf(view), Object.values(view));
  const counting = useJob("tally", [view.input, question]);
  const moment = useRef<Moment>(undefined);
  if (counting.value && counting.value !== moment.current?.tally)
    moment.current = { ...view, tally: counting.value };
  return [moment.current, counting];
}
