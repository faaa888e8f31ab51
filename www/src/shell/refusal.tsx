import type { JSX } from "preact";
import { Failed, reveal } from "../controls/busy";
import { otherProblem } from "../state/workspace";
import type { FrameProps } from "./frame";

export function Refusal(props: FrameProps): JSX.Element {
  const { reading, goTo } = props;
  const { message, line, column = 1, before, after, fitsOtherProblem } = reading.failure ?? {};
  if (line === undefined) return <Failed progress={reading} />;
  return (
    <div class="refusal" role="alert" ref={reveal}>
      <p>{message}</p>
      {(before || after) && (
        <pre>
          {before}
          <mark>{after || " "}</mark>
        </pre>
      )}
      {fitsOtherProblem ? (
        <SwitchProblem {...props} />
      ) : (
        <button type="button" onClick={() => goTo.current?.({ line, column })}>
          Go to line {line}
        </button>
      )}
    </div>
  );
}

export function SwitchProblem({ problem, session, actions }: FrameProps): JSX.Element {
  const other = otherProblem(problem);
  const copy = { input: session.input, answer: session.answer };
  return (
    <button type="button" onClick={() => actions.open({ problem: other, session: copy })}>
      Switch to the {other} problem
    </button>
  );
}
