import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Frame, type ScreenProps } from "../../shell/frame";
import type { GoTo } from "../../shell/text-box";
import { useSolved } from "../../state/use-solved";
import { STATEMENT } from "../words";
import { Solved } from "./solved";

export function TreeScreen(props: ScreenProps): JSX.Element {
  const { shown, ...reading } = useSolved("tree", props.session);
  const goTo = useRef<GoTo>(null);
  return (
    <Frame
      {...props}
      problem="tree"
      statement={STATEMENT}
      reading={reading}
      notes={shown?.solution.notes}
      goTo={goTo}
    >
      {shown && (
        <Solved shown={shown} actions={props.actions} onShowLine={(place) => goTo.current?.(place)} />
      )}
    </Frame>
  );
}
