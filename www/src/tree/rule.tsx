import type { JSX } from "preact";
import { Rule } from "../shell/cards";
import { useWords } from "../words/language";
import type { Step } from "./story";

const INDENTED = ["fork", "climb", "stop", "end", "hangTwo", "hangOne"];

/** All of the solver, with the line that a step follows. */
export function TreeRule({ step, isUnfolded }: { step?: Step; isUnfolded?: boolean }): JSX.Element {
  return (
    <Rule
      lines={useWords().tree.rule}
      isUnfolded={isUnfolded}
      indented={INDENTED}
      current={step?.kind === "tie" ? "climb" : step?.kind}
    />
  );
}
