import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Frame, type ScreenProps } from "../shell/frame";
import { NoPractice } from "../shell/no-practice";
import type { GoTo } from "../shell/text-box";
import { useSolving } from "../shell/use-solving";
import { useWords } from "../words/language";
import { EXAMPLES } from "./examples";
import { VoteExplorer } from "./explorer";
import { MAX_PRACTICE_BALLOTS, VotePractice } from "./practice";

const JUDGES = {
  "Baekjoon 14184": "https://www.acmicpc.net/problem/14184",
  "Quera 6315": "https://quera.org/problemset/6315",
};

export function VoteScreen(props: ScreenProps): JSX.Element {
  const t = useWords();
  const { shown, ...reading } = useSolving("vote", props.session);
  const goTo = useRef<GoTo>(null);
  const { notes, fitsOtherProblem } = shown?.solution ?? {};
  if (props.mode === "practice") {
    const ballots = shown?.solution.ballotBounds.at(-1) ?? 0;
    return shown && !shown.isOutOfDate && ballots > 0 && ballots <= MAX_PRACTICE_BALLOTS ? (
      <VotePractice key={shown.text} shown={shown} actions={props.actions} />
    ) : (
      <NoPractice
        {...props}
        problem="vote"
        reading={reading}
        why={t.practice.tooManyBallots({ most: MAX_PRACTICE_BALLOTS })}
      />
    );
  }
  return (
    <Frame
      {...props}
      problem="vote"
      judges={JUDGES}
      examples={EXAMPLES}
      reading={reading}
      notes={notes}
      fitsOtherProblem={fitsOtherProblem}
      goTo={goTo}
    >
      {shown &&
        (shown.solution.decidedBy.length > 0 ? (
          <VoteExplorer shown={shown} actions={props.actions} />
        ) : (
          <p class="stage empty">{t.vote.noCases}</p>
        ))}
    </Frame>
  );
}
