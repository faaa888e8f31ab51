import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Frame, type ScreenProps } from "../shell/frame";
import type { GoTo } from "../shell/text-box";
import { useSolved } from "../state/use-solved";
import { Solved } from "./solved";
import { STATEMENT } from "./words";

export function VoteScreen(props: ScreenProps): JSX.Element {
  const { shown, ...reading } = useSolved("vote", props.session);
  const goTo = useRef<GoTo>(null);
  const { notes, fitsOtherProblem } = shown?.solution ?? {};
  return (
    <Frame
      {...props}
      problem="vote"
      statement={STATEMENT}
      reading={reading}
      notes={notes}
      fitsOtherProblem={fitsOtherProblem}
      goTo={goTo}
    >
      {shown &&
        (shown.solution.decidedBy.length > 0 ? (
          <Solved shown={shown} actions={props.actions} />
        ) : (
          <p class="stage empty">This input closes before its first case, so the answer is empty.</p>
        ))}
    </Frame>
  );
}
