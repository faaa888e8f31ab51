import { useMemo, useRef } from "preact/hooks";
import type { PageTally } from "../core";
import { type Progress, useJob } from "../worker/use-job";
import { type Case, PLACES, type Step, stepAt } from "./replay";

interface Moment {
  voteCase: Case;
  step: Step;
  tally: PageTally;
  /** The highest final score, which the bars are scaled to. */
  topScore: number;
}

/** The core's tally at a step. Until that arrives, the moment before stays, so words and rows always agree. */
export function useReplay(voteCase: Case, stepNumber: number): [Moment | undefined, Progress] {
  const step = useMemo(() => stepAt(voteCase, stepNumber), [voteCase, stepNumber]);
  const isPartial = step.counted < voteCase.ballotCount;
  // Copies, because posting a view would send the ballots of every case.
  const all = useMemo(() => voteCase.ballots.slice(), [voteCase]);
  const some = useMemo(
    () => (isPartial ? all.slice(0, PLACES * step.counted) : undefined),
    [all, step, isPartial],
  );
  const final = useJob("tally", [all]);
  const partial = useJob("tally", some && [some]);

  const moment = useRef<Moment>(undefined);
  const tally = isPartial ? partial.value : final.value;
  if (tally && final.value) moment.current = { voteCase, step, tally, topScore: final.value.score[0] };
  return [moment.current, final.value ? partial : final];
}
