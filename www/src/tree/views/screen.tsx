import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Frame, type ScreenProps } from "../../shell/frame";
import { selectFrom } from "../../shell/text-box";
import { useSolved } from "../../state/use-solved";
import { STATEMENT } from "../words";
import { Solved } from "./solved";

export function TreeScreen(props: ScreenProps): JSX.Element {
  const { shown, shownSession, ...reading } = useSolved("tree", props.session);
  const inputBox = useRef<HTMLTextAreaElement>(null);
  return (
    <Frame
      {...props}
      problem="tree"
      statement={STATEMENT}
      reading={reading}
      notes={shown?.solution.notes}
      inputBox={inputBox}
    >
      {shown && (
        <Solved
          {...props}
          session={shownSession}
          input={shown.text}
          tree={shown.solution}
          onShowLine={(line, column) => selectFrom(inputBox.current, line, column)}
        />
      )}
    </Frame>
  );
}
