import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Frame } from "../shell/frame";
import { NoPractice } from "../shell/no-practice";
import type { ScreenProps } from "../shell/screen-props";
import type { GoTo } from "../shell/text-box";
import { useSolving } from "../shell/use-solving";
import { useWords } from "../words/language";
import { EXAMPLES } from "./examples";
import { TreeExplorer } from "./explorer";
import { MAX_PRACTICE_NODES, TreePractice } from "./practice";

const JUDGES = {
  "UOJ 339": "https://uoj.ac/problem/339",
  "LOJ 2324": "https://loj.ac/p/2324",
  "Luogu P4006": "https://www.luogu.com.cn/problem/P4006",
};

export function TreeScreen(props: ScreenProps): JSX.Element {
  const { shown, ...reading } = useSolving("tree", props.session);
  const goTo = useRef<GoTo>(null);
  const { practice: t } = useWords();
  if (props.mode === "practice") {
    return shown && !shown.isOutOfDate && shown.solution.best.inorder.length <= MAX_PRACTICE_NODES ? (
      <TreePractice key={shown.text} shown={shown} actions={props.actions} />
    ) : (
      <NoPractice
        {...props}
        problem="tree"
        reading={reading}
        why={t.tooManyNodes({ most: MAX_PRACTICE_NODES })}
      />
    );
  }
  return (
    <Frame
      {...props}
      problem="tree"
      judges={JUDGES}
      examples={EXAMPLES}
      reading={reading}
      notes={shown?.solution.notes}
      goTo={goTo}
    >
      {shown && (
        <TreeExplorer shown={shown} actions={props.actions} onShowLine={(place) => goTo.current?.(place)} />
      )}
    </Frame>
  );
}
