import type { JSX } from "preact";
import { Failed, reveal } from "../controls/busy";
import { useTask } from "../controls/use-task";
import { type Text, textOf } from "../session/text";
import { type Actions, newInput, otherProblem } from "../session/workspace";
import { useWords } from "../words/language";
import { tellFault } from "../words/tell";
import { run } from "../worker/queue";
import type { FrameProps } from "./screen-props";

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
      ) : reading.text && fault.reasons.some(({ finding }) => finding.kind === "edgeList") ? (
        <ConvertEdges key={reading.text} text={reading.text} actions={props.actions} />
      ) : (
        <button type="button" onClick={() => goTo.current?.(place)}>
          {t.input.goToLine(place)}
        </button>
      )}
    </div>
  );
}

function ConvertEdges({ text, actions }: { text: Text; actions: Actions }): JSX.Element {
  const t = useWords();
  const [start, { fault }] = useTask();
  const convert = (): void =>
    start(async ({ signal }) => {
      const { value, fault } = await run("convertEdges", text);
      if (value && !signal.aborted) actions.replace(newInput(textOf(value)));
      return fault;
    });
  return (
    <>
      <button type="button" onClick={convert}>
        {t.input.convert}
      </button>
      <p>{fault ? tellFault(t, fault) : t.input.convertNote}</p>
    </>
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
