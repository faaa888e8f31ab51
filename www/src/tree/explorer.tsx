import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { clamp } from "../base/numbers";
import { Transport } from "../controls/transport";
import { usePlayer } from "../controls/use-player";
import type { Actions } from "../session/actions";
import { isBlank } from "../session/text";
import type { WhatIf } from "../session/workspace";
import { AnswerCard, OutOfRange, VerdictCard } from "../shell/cards";
import { Explanation } from "../shell/explanation";
import { showStage, Watch } from "../shell/intro";
import type { GoTo } from "../shell/text-box";
import type { Shown } from "../shell/use-solving";
import { useWords } from "../words/language";
import { useJob } from "../worker/use-job";
import { checkFigures, choiceFigures, stepCaption, stepFigure, whatIfFigure } from "./figures";
import { NodeCard } from "./node-card";
import { raceMarks } from "./race";
import { Roots } from "./roots";
import { TreeRule } from "./rule";
import { Stage } from "./stage";
import { StepCard } from "./step-card";
import { stepAt, stepCount, stepOfDecision, writtenAt } from "./story";
import { keyAfter, useEditing } from "./use-editing";
import { useRace } from "./use-race";
import { useSelection } from "./use-selection";
import { WhatIfCard, withChange, withFlip } from "./what-if";

const PREVIEW_IDS = 300;
/** Its sentences take longer to read than a ballot's. */
const STEP_MS = 4500;

interface TreeExplorerProps {
  shown: Shown<"tree">;
  actions: Actions;
  onShowLine: GoTo;
}

/** The stage and the explanation of a solved tree. */
export function TreeExplorer({ shown, actions, onShowLine }: TreeExplorerProps): JSX.Element {
  const t = useWords();
  const { text: input, solution: tree, session, isOutOfDate } = shown;
  const { answer, whatIf, edits, showsRoots = false } = session;
  const count = stepCount(tree);
  const stepNumber = whatIf ? count : clamp(session.step ?? count, 1, count);
  const step = useMemo(() => stepAt(tree, stepNumber), [tree, stepNumber]);
  const player = usePlayer(
    stepNumber,
    count,
    isOutOfDate,
    (step) => actions.edit({ step, whatIf: undefined }),
    { stepMs: STEP_MS },
  );
  const editing = useEditing(shown, actions);

  const check = useJob("checkTree", isBlank(answer) ? undefined : [input, answer]);
  const trying = useJob("whatIf", whatIf && [input, whatIf]);
  const tried = whatIf && !trying.fault && trying.latest?.args[0] === input ? trying.latest : undefined;
  const judged = step.kind === "result" && !whatIf ? check.value : undefined;
  const { race, other } = useRace(input, tree, whatIf ? undefined : step, showsRoots, {
    isOn: session.showsOtherChoice ?? false,
    toggle(): void {
      actions.edit({ showsOtherChoice: !session.showsOtherChoice });
      showStage();
    },
  });
  const isWrong = judged !== undefined && judged.verdict !== "correct" && judged.verdict !== "presentation";
  const [plainFigures, caption] = useMemo(() => {
    if (tried) return [[whatIfFigure(t.picture, tree, tried.value)], [t.whatIf.title]];
    const wrong = judged && checkFigures(t.picture, tree, judged);
    if (wrong) return [wrong, [t.yours.verdict[judged.verdict]]];
    const marks = showsRoots && race && step.kind !== "result" ? raceMarks(race, step) : undefined;
    return [
      other?.shown
        ? choiceFigures(t.picture, tree, other.shown)
        : [{ ...stepFigure(t.picture, tree, step), race: marks }],
      stepCaption(t, tree, stepNumber),
    ];
  }, [t, tree, step, tried, judged, race, showsRoots, other?.shown]);
  const keyed = useMemo(
    () =>
      plainFigures.map((figure) => ({ ...figure, keyOf: (id: number) => keyAfter(edits?.done ?? [], id) })),
    [plainFigures],
  );
  const { figures, active, select } = useSelection(keyed, session, actions);
  const { selectedRank } = active;
  const selected = selectedRank === undefined ? undefined : session.selected;

  const tryOut = (change: Partial<WhatIf>): void => {
    actions.edit({ step: undefined, whatIf: withChange(whatIf, change, tree) });
    showStage();
  };
  const mistake = check.value?.mistake;
  const best = tree.best.inorder;
  const previewed = Math.min(PREVIEW_IDS, writtenAt(tree, step));
  const subject = edits?.from ?? input;
  const otherTree = judged && figures.find((figure) => figure !== active);

  return (
    <>
      <Watch label={t.tree.watch} player={player} />
      <div class="stage">
        <Stage
          tree={tree}
          subject={subject}
          figures={figures}
          active={active}
          // An edit is no new moment, so the camera stays where the user is working.
          moment={tried ?? judged ?? other?.shown ?? (step.kind === "result" ? subject : step)}
          caption={caption}
          closesIn={isWrong && session.isFailure}
          isOutOfDate={isOutOfDate}
          onSelect={select}
          editing={editing}
        />
        <Transport player={player} />
      </div>
      <Explanation subjects={{ verdict: judged, why: whatIf ?? step, selection: selected }}>
        <AnswerCard
          preview={best.subarray(0, previewed).join(" ") + (best.length > previewed ? " …" : "")}
          whole={isOutOfDate ? undefined : () => `${best.join(" ")}\n`}
        />
        <OutOfRange note={t.steps.noSuchStep} asked={session.step} count={count} />
        <OutOfRange note={t.tree.noSuchNode} asked={session.selected} count={best.length} />
        <VerdictCard check={check} onTestMore={() => actions.setMode("bug")}>
          {mistake?.isOneOfSeveral && <p class="note">{t.tree.severalRoots}</p>}
          {mistake && (
            <button
              type="button"
              onClick={() => {
                player.goTo(stepOfDecision(mistake.climbIndex));
                select(mistake.node);
                showStage();
              }}
            >
              {t.tree.goToStep}
            </button>
          )}
        </VerdictCard>
        {whatIf ? (
          <WhatIfCard tree={tree} job={trying} shown={tried} onReset={() => player.goTo(count)} />
        ) : (
          !isWrong && <StepCard tree={tree} step={step} race={showsRoots ? race : undefined} other={other} />
        )}
        <div class="selection" aria-live="polite">
          {selected !== undefined && selectedRank !== undefined && (
            <NodeCard
              input={input}
              tree={tree}
              figure={active}
              rank={selectedRank}
              onHang={() => tryOut({ root: selected, flips: [] })}
              onFlip={() => tryOut({ flips: withFlip(whatIf?.flips ?? [], selected) })}
              onOtherTree={otherTree && (() => select(selected, otherTree))}
              onShowLine={onShowLine}
              onClose={() => select(undefined)}
            />
          )}
        </div>
        {selected === undefined && player.isAtRest && (
          <p class="note tip">{t.tree.tip + (editing ? t.gap + t.edit.tip : "")}</p>
        )}
        <div class="actions views">
          <button
            type="button"
            aria-pressed={showsRoots}
            onClick={() => actions.edit({ showsRoots: !showsRoots })}
          >
            {t.race.all}
          </button>
          {(showsRoots || whatIf || selected) && (
            <button
              type="button"
              aria-pressed={whatIf?.asListed ?? false}
              title={t.tree.asListedHint}
              onClick={() => tryOut({ asListed: !whatIf?.asListed, flips: [] })}
            >
              {t.tree.asListed}
            </button>
          )}
        </div>
        {showsRoots && race && (
          <Roots
            key={tree}
            tree={tree}
            race={race}
            current={step.kind === "result" ? (whatIf?.root ?? best[tree.best.root]) : undefined}
            onRoot={(root) => tryOut({ root, asListed: false, flips: [] })}
          />
        )}
        {!player.isAtRest && <TreeRule step={whatIf ? undefined : step} />}
      </Explanation>
    </>
  );
}
