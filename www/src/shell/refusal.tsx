import type { JSX } from "preact";
import { Failed, reveal } from "../controls/busy";
import { otherProblem } from "../session/workspace";
import { useWords } from "../words/language";
import { tellFault } from "../words/tell";
import type { FrameProps } from "./frame";

export function Refusal(props: FrameProps): JSX.Element {
  const t = useWords();
  const { reading, goTo } = props;
  const { fault } = reading;
  if (fault?.kind !== "refused" || !fault.place) return <Failed progress={reading} />;
  const { place, fitsOtherProblem } = fault;
  const { before, after } = place;
  return (
    <div class="refusal" role="alert" ref={reveal}>
      <p>{tellFault(t, fault)}</p>
      {(before || after) && (
        <pre dir="ltr">
          {before}
          <mark>{after || " "}</mark>
        </pre>
      )}
      {fitsOtherProblem ? (
        <SwitchProblem {...props} />
      ) : (
        <button type="button" onClick={() => goTo.current?.(place)}>
          {t.input.goToLine(place)}
        </button>
      )}
    </div>
  );
}

export function SwitchProblem({ problem, session, actions }: FrameProps): JSX.Element {
  const t = useWords();
  const other = otherProblem(problem);
  const copy = { input: session.input, answer: session.answer };
  return (
    <button type="button" onClick={() => actions.open({ problem: other, session: copy })}>
      {t.input.switchTo[other]}
    </button>
  );
}
