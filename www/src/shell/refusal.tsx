import type { JSX } from "preact";
import { isEdgeList } from "../base/fault";
import { Failed, reveal } from "../controls/busy";
import { useTask } from "../controls/use-task";
import type { Actions } from "../session/actions";
import { type Text, textOf } from "../session/text";
import { newInput, otherProblem } from "../session/workspace";
import { useWords } from "../words/language";
import { faultText } from "../words/messages";
import { run } from "../worker/queue";
import { useJob } from "../worker/use-job";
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
      {reading.text && isEdgeList(fault) && (
        <ConvertEdges key={reading.text} text={reading.text} actions={props.actions} />
      )}
      <p>{faultText(t, fault)}</p>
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

function ConvertEdges({ text, actions }: { text: Text; actions: Actions }): JSX.Element {
  const t = useWords();
  const [start, { fault }] = useTask();
  const sizes = [...(useJob("edgeListSizes", [text]).value ?? [])];
  const convert = (nodes: number): void =>
    start(async ({ signal }) => {
      const { value, fault } = await run("convertEdges", text, nodes);
      if (value && !signal.aborted) actions.replace(newInput(textOf(value)));
      return fault;
    });
  return (
    <>
      {sizes.map((nodes) => (
        <button type="button" class="primary" key={nodes} onClick={() => convert(nodes)}>
          {t.input.convert}
          {sizes[1] && ` · ${t.picture.nodes({ nodes })}`}
        </button>
      ))}
      <p>{fault ? faultText(t, fault) : t.input.convertNote}</p>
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
