import type { JSX } from "preact";
import { Sentences } from "../controls/sentences";
import type { SolvedTree } from "../hanging/hanging";
import { Why } from "../shell/cards";
import { useWords } from "../words/language";
import { raceSentence } from "./race";
import { lossSentence, stepSentences } from "./sentences";
import type { Step } from "./story";
import type { Racing } from "./use-race";

interface StepCardProps extends Racing {
  tree: SolvedTree;
  step: Step;
}

/** Why a step decides as it does, which roots that knocks out, and where the other choice loses. */
export function StepCard({ tree, step, race, other }: StepCardProps): JSX.Element {
  const t = useWords();
  return (
    <Why heading={t.tree.headings[step.kind]}>
      <Sentences of={stepSentences(t, step)} />
      {race && step.kind !== "result" && (
        <div class="race">
          <Sentences of={[raceSentence(t, race, step)]} />
        </div>
      )}
      {other && (
        <button type="button" aria-pressed={other.isOn} onClick={other.toggle}>
          {t.race.otherChoice}
        </button>
      )}
      {other?.shown && (
        <Sentences of={[lossSentence(t, tree, other.shown.hanging.inorder) ?? t.whatIf.ties]} />
      )}
      {step.kind === "tie" && other?.shown?.losesAt !== undefined && (
        <Sentences of={[t.race.outLater({ node: step.node })]} />
      )}
    </Why>
  );
}
