import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Sentences } from "../../controls/sentences";
import { Transport } from "../../controls/transport";
import { useKeys } from "../../controls/use-keys";
import { clamp } from "../../numbers";
import { AnswerCard, OutOfRange, Rule, VerdictCard, Why } from "../../shell/cards";
import type { ScreenProps } from "../../shell/frame";
import type { WhatIf } from "../../state/workspace";
import { useJob } from "../../worker/use-job";
import { checkFigures, stepFigure, whatIfFigure, withSelection } from "../model/figure";
import { type Id, NO_RANK, type Rank, type SolvedTree } from "../model/hanging";
import { stepAt, stepCount, stepOfDecision } from "../model/story";
import { HEADINGS, RULE, stepWords } from "../words";
import { NodeCard } from "./node-card";
import { Stage } from "./stage";
import { changed, WhatIfWhy } from "./what-if";

const PREVIEW_IDS = 300;

interface SolvedProps extends ScreenProps {
  input: string;
  tree: SolvedTree;
  onShowLine: (line: number, column: number) => void;
}

/** The stage and the explanation of a solved tree. */
export function Solved({ session, actions, input, tree, onShowLine }: SolvedProps): JSX.Element {
  const { answer, whatIf } = session;
  const count = stepCount(tree);
  const stepNumber = whatIf ? count : clamp(session.step ?? count, 1, count);
  const step = useMemo(() => stepAt(tree, stepNumber), [tree, stepNumber]);

  const check = useJob("checkTree", answer.trim() ? [input, answer] : undefined);
  const tried = useJob("whatIf", whatIf && [input, whatIf]);
  const alternative =
    whatIf && !tried.failure && tried.latest?.args[0] === input ? tried.latest.value : undefined;
  const plainFigures = useMemo(() => {
    if (alternative) return [whatIfFigure(tree, alternative)];
    return (
      (step.kind === "result" && check.value && checkFigures(tree, check.value)) || [stepFigure(tree, step)]
    );
  }, [tree, step, alternative, check.value]);

  const [selection, setSelection] = useState<{ tree: SolvedTree; id?: Id }>();
  const selected = selection?.tree === tree ? selection.id : undefined;
  const select = (id: Id | undefined): void => setSelection({ tree, id });
  const figures = useMemo(
    () => plainFigures.map((figure) => withSelection(figure, selected)),
    [plainFigures, selected],
  );
  // Beside a wrong answer, the best hanging is the last figure, and the one that can be changed.
  const { pose, selectedRank, focus } = figures[figures.length - 1];
  const { inorder, parent } = pose.hanging;
  const selectNear = (next: (rank: Rank) => Rank) => (): void =>
    select(inorder[selectedRank === undefined ? focus : clamp(next(selectedRank), 0, inorder.length - 1)]);
  useKeys({
    "Shift+ArrowLeft": selectNear((rank) => rank - 1),
    "Shift+ArrowRight": selectNear((rank) => rank + 1),
    "Shift+ArrowUp": selectNear((rank) => (parent[rank] === NO_RANK ? rank : parent[rank])),
    Escape: () => select(undefined),
  });

  const showStep = (number: number | undefined): void => actions.edit({ step: number, whatIf: undefined });
  const tryOut = (change: Partial<WhatIf>): void => {
    actions.edit({ step: undefined, whatIf: changed(whatIf, change, tree) });
    // On a phone the picture is above these controls.
    scrollTo(0, 0);
  };
  const flips = whatIf?.flips ?? [];
  const mistake = check.value?.mistake;
  const best = tree.best.inorder;

  return (
    <>
      <div class="stage">
        <Stage tree={tree} figures={figures} onSelect={select}>
          <button
            type="button"
            aria-pressed={whatIf?.asListed ?? false}
            title="Show every node's children in the order that the input lists them"
            onClick={() => tryOut({ asListed: !whatIf?.asListed, flips: [] })}
          >
            As listed
          </button>
        </Stage>
        <Transport step={stepNumber} count={count} onStep={showStep} />
      </div>
      <div class="explanation">
        <AnswerCard
          preview={best.subarray(0, PREVIEW_IDS).join(" ") + (best.length > PREVIEW_IDS ? " …" : "")}
          whole={() => `${best.join(" ")}\n`}
        />
        <OutOfRange what="step" asked={session.step} count={count} />
        <VerdictCard check={check}>
          {mistake && (
            <button
              type="button"
              onClick={() => {
                showStep(stepOfDecision(mistake.climbIndex));
                select(mistake.node);
              }}
            >
              Go to that step
            </button>
          )}
        </VerdictCard>
        {whatIf ? (
          <WhatIfWhy tree={tree} job={tried} onReset={() => showStep(undefined)} />
        ) : (
          <Why heading={HEADINGS[step.kind]}>
            <Sentences of={stepWords(step)} />
          </Why>
        )}
        <div class="selection" aria-live="polite">
          {selected !== undefined && selectedRank !== undefined && (
            <NodeCard
              input={input}
              tree={tree}
              pose={pose}
              rank={selectedRank}
              onHang={() => tryOut({ root: selected, flips: [] })}
              onFlip={() =>
                tryOut({
                  flips: flips.includes(selected)
                    ? flips.filter((id) => id !== selected)
                    : [...flips, selected],
                })
              }
              onShowLine={onShowLine}
              onClose={() => select(undefined)}
            />
          )}
        </div>
        <Rule lines={RULE.map((line) => ({ ...line, isCurrent: !whatIf && line.at.includes(step.kind) }))} />
        {selected === undefined && (
          <p class="note tip">Select a node to see why it sits there, hang the tree from it, or flip it.</p>
        )}
      </div>
    </>
  );
}
