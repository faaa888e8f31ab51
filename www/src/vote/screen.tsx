import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Frame, type ScreenProps } from "../shell/frame";
import { useSolved } from "../state/use-solved";
import { Solved } from "./solved";
import { STATEMENT } from "./words";

export function VoteScreen(props: ScreenProps): JSX.Element {
  const { shown, shownSession, ...reading } = useSolved("vote", props.session);
  const inputBox = useRef<HTMLTextAreaElement>(null);
  const { notes, fitsOtherProblem } = shown?.solution ?? {};
  return (
    <Frame
      {...props}
      problem="vote"
      statement={STATEMENT}
      reading={reading}
      notes={notes}
      fitsOtherProblem={fitsOtherProblem}
      inputBox={inputBox}
    >
      {shown &&
        (shown.solution.decidedBy.length > 0 ? (
          <Solved {...props} session={shownSession} input={shown.text} votes={shown.solution} />
        ) : (
          <p class="stage empty">This input closes before its first case, so the answer is empty.</p>
        ))}
    </Frame>
  );
}
