import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Sentences } from "../../controls/sentences";
import { Transport } from "../../controls/transport";
import { usePlayer } from "../../controls/use-player";
import { clamp } from "../../numbers";
import { AnswerCard, OutOfRange, Rule, VerdictCard, Why } from "../../shell/cards";
import { Explanation } from "../../shell/explanation";
import type { GoTo } from "../../shell/text-box";
import { isBlank } from "../../state/text";
import type { Shown } from "../../state/use-solved";
import type { Actions, WhatIf } from "../../state/workspace";
import { useJob } from "../../worker/use-job";
import { checkFigures, stepFigure, whatIfFigure } from "../model/figure";
import { stepAt, stepCount, stepOfDecision } from "../model/story";
import { captions, HEADINGS, RULE, stepWords } from "../words";
import { NodeCard } from "./node-card";
import { Stage } from "./stage";
import { useSelection } from "./use-selection";
import { changed, WhatIfWhy } from "./what-if";

const PREVIEW_IDS = 300;

interface SolvedProps {
  shown: Shown<"tree">;
  actions: Actions;
  onShowLine: GoTo;
}

/** The stage and the explanation of a solved tree. */
export function Solved({ shown, actions, onShowLine }: SolvedProps): JSX.Element {
  const { text: input, solution: tree, session, isOutOfDate } = shown;
  const { answer, whatIf } = session;
  const count = stepCount(tree);
  const stepNumber = whatIf ? count : clamp(session.step ?? count, 1, count);
  const step = useMemo(() => stepAt(tree, stepNumber), [tree, stepNumber]);
  const player = usePlayer(stepNumber, count, (step) => actions.edit({ step, whatIf: undefined }));

  const check = useJob("checkTree", isBlank(answer) ? undefined : [input, answer]);
  const trying = useJob("whatIf", whatIf && [input, whatIf]);
  const tried = whatIf && !trying.failure && trying.latest?.args[0] === input ? trying.latest : undefined;
  const judged = step.kind === "result" && !whatIf ? check.value : undefined;
  const [plainFigures, caption] = useMemo(() => {
    if (tried) return [[whatIfFigure(tree, tried.value)], captions.whatIf];
    const wrong = judged && checkFigures(tree, judged);
    if (wrong) return [wrong, captions.verdict(judged.verdict)];
    return [[stepFigure(tree, step)], captions.step(stepNumber, count, step)];
  }, [tree, step, tried, judged]);
  const { figures, active, select } = useSelection(plainFigures, session, actions);
  const { selectedRank } = active;
  const selected = selectedRank === undefined ? undefined : session.selected;

  const tryOut = (change: Partial<WhatIf>): void => {
    actions.edit({ step: undefined, whatIf: changed(whatIf, change, tree) });
    // On a phone the picture is above these controls.
    scrollTo(0, 0);
  };
  const flips = whatIf?.flips ?? [];
  const mistake = check.value?.mistake;
  const best = tree.best.inorder;
  const otherTree = figures.find((figure) => figure !== active);

  return (
    <>
      <div class="stage">
        <Stage
          tree={tree}
          figures={figures}
          active={active}
          caption={caption}
          isOutOfDate={isOutOfDate}
          onSelect={select}
        >
          <button
            type="button"
            aria-pressed={whatIf?.asListed ?? false}
            title="Show every node's children in the order that the input lists them"
            onClick={() => tryOut({ asListed: !whatIf?.asListed, flips: [] })}
          >
            As listed
          </button>
        </Stage>
        <Transport player={player} />
      </div>
      <Explanation subjects={{ verdict: judged, why: whatIf ?? step, selection: selected }}>
        <AnswerCard
          preview={best.subarray(0, PREVIEW_IDS).join(" ") + (best.length > PREVIEW_IDS ? " …" : "")}
          whole={isOutOfDate ? undefined : () => `${best.join(" ")}\n`}
        />
        <OutOfRange what="step" asked={session.step} count={count} />
        {selected !== session.selected && (
          <p class="note">This input has no node {session.selected} to select.</p>
        )}
        <VerdictCard check={check}>
          {mistake && (
            <button
              type="button"
              onClick={() => {
                player.goTo(stepOfDecision(mistake.climbIndex));
                select(mistake.node);
                scrollTo(0, 0);
              }}
            >
              Go to that step
            </button>
          )}
        </VerdictCard>
        {whatIf ? (
          <WhatIfWhy tree={tree} job={trying} shown={tried} onReset={() => player.goTo(count)} />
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
              figure={active}
              rank={selectedRank}
              onHang={() => tryOut({ root: selected, flips: [] })}
              onFlip={() =>
                tryOut({
                  flips: flips.includes(selected)
                    ? flips.filter((id) => id !== selected)
                    : [...flips, selected],
                })
              }
              onOtherTree={otherTree && (() => select(selected, otherTree))}
              onShowLine={onShowLine}
              onClose={() => select(undefined)}
            />
          )}
        </div>
        <Rule lines={RULE.map((line) => ({ ...line, isCurrent: !whatIf && line.at.includes(step.kind) }))} />
        {selected === undefined && (
          <p class="note tip">Select a node to see why it sits there, hang the tree from it, or flip it.</p>
        )}
      </Explanation>
    </>
  );
}
