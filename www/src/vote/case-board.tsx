import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Text } from "../session/text";
import { boardAt } from "./board";
import { VoteExports } from "./exports";
import { type Case, stepAt } from "./replay";
import { Standings } from "./standings";
import { type Moment, useReplay } from "./use-replay";

/** A step of a small case. Undefined until it has been counted. */
export function useMoment(
  input: Text,
  voteCase: Case,
  number: number,
  selected?: number,
): Moment | undefined {
  const step = useMemo(() => stepAt(voteCase, number), [voteCase, number]);
  return useReplay({ input, voteCase, step, page: 0, selected })[0];
}

const nothing = (): void => {};

/** Its leaderboard, to look at or export. */
export function CaseBoard({ moment }: { moment?: Moment }): JSX.Element {
  if (!moment) return <div class="standings" />;
  const board = boardAt(moment);
  return (
    <>
      <VoteExports moment={moment} board={board} hasOtherCases={false} isOutOfDate={false} />
      <Standings moment={moment} board={board} finds={0} onSelect={nothing} onPage={nothing} />
    </>
  );
}
