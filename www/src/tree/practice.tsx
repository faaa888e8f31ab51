import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Sentences } from "../controls/sentences";
import { degreeOf, type Id, type SolvedTree } from "../hanging/hanging";
import { restingPose } from "../hanging/pose";
import type { Actions } from "../session/actions";
import type { Text } from "../session/text";
import type { Shown } from "../shell/use-solving";
import { PracticeFrame, Question, useTurn } from "../teach/quiz";
import type { Words } from "../words/catalogue";
import { useWords } from "../words/language";
import { firstIs, type Sentence } from "../words/sentence";
import { useJob } from "../worker/use-job";
import { fallenMarks } from "./figures";
import { type Asked, CLIMB, isRight, questionsOf } from "./questions";
import { rootNotTaken } from "./race";
import { lossSentence, stepSentences } from "./sentences";
import { SmallFigure } from "./small-figure";
import { branchesAt, writtenAt } from "./story";
import { useBestWithRoot } from "./use-race";

/** More are hard to tell apart on a phone. */
export const MAX_PRACTICE_NODES = 60;
/** A hung tree needs a column for each node, so a larger one stays fallen beside the score. */
const MAX_HUNG_NODES = 20;

export function TreePractice({ shown, actions }: { shown: Shown<"tree">; actions: Actions }): JSX.Element {
  const t = useWords();
  const { text: input, solution: tree, session } = shown;
  const { inorder } = tree.best;
  const questions = useMemo(() => questionsOf(tree), [tree]);
  const turn = useTurn(session, actions);
  const marks = turn.picks.map(([pick], index) => [isRight(tree, questions[index], pick)]);
  const asked: Asked | undefined = questions[turn.index];
  const [pick] = turn.pick ?? [];
  const isWrong = turn.pick !== undefined && !marks[turn.index][0];
  const order = useOrderAfter(input, tree, isWrong ? asked : undefined, pick);
  const frame = { problem: "tree", session, actions } as const;
  const question = { turn, count: questions.length, marks };
  if (!asked) {
    return (
      <PracticeFrame
        {...frame}
        figure={
          <SmallFigure
            tree={tree}
            pose={inorder.length <= MAX_HUNG_NODES ? restingPose(tree.best) : undefined}
            written={inorder}
          />
        }
      >
        <Question {...question} />
      </PracticeFrame>
    );
  }

  const { step } = asked;
  const isAnswered = turn.pick !== undefined;
  const upToNode = asked.kind === "start" ? 0 : tree.climb[step.climbIndex] + 1;
  const written = isAnswered && asked.kind !== "first" ? writtenAt(tree, step) : upToNode;
  const isCandidate = (id: Id): boolean => {
    const rank = inorder.indexOf(id);
    return asked.kind === "first"
      ? asked.branch.span[0] <= rank && rank <= asked.branch.span[1]
      : asked.kind === "start";
  };
  const plain = fallenMarks(tree, undefined, written);
  const known = questions
    .slice(0, turn.picks.length)
    .flatMap((each) => (each.kind === "first" && each.step === step ? each.branch : []));
  const figure = (
    <SmallFigure
      tree={tree}
      written={plain.written}
      toneOf={(id) => {
        if (isWrong && id === pick && asked.kind !== "decision") return "wrong";
        if (written > 0 && id === step.node) return "root";
        return asked.kind === "first" && isCandidate(id) ? "next" : plain.toneOf(id);
      }}
      firstOf={(id) => known.find(({ top }) => top === id)?.first}
      canPick={(id) => !isAnswered && isCandidate(id)}
      onPick={(id) => turn.answer([id])}
    />
  );
  const choices = choicesOf(t, asked).map(([label, value]) => (
    <button type="button" key={label} onClick={() => turn.answer([value])}>
      {label}
    </button>
  ));
  const losesAt = order?.findIndex((id, rank) => id !== inorder[rank]);
  return (
    <PracticeFrame {...frame} figure={figure}>
      <Question
        {...question}
        prompt={promptOf(t, asked)}
        choices={
          choices.length > 0 ? (
            <div class="actions">{choices}</div>
          ) : (
            <p class="note">{t.practice.touchNode}</p>
          )
        }
      >
        {order && (
          <>
            <p>{t.practice.leadsTo}</p>
            <code dir="ltr">
              {Array.from(order, (id, rank) => [rank === losesAt ? <mark>{id}</mark> : id, " "])}
            </code>
            <Sentences of={[lossSentence(t, tree, order) ?? []]} />
          </>
        )}
        {isAnswered && <Sentences of={explain(t, tree, asked, pick, isWrong)} />}
      </Question>
    </PracticeFrame>
  );
}

/** The smallest order that a wrong start or decision still allows. */
function useOrderAfter(
  input: Text,
  tree: SolvedTree,
  wrong: Asked | undefined,
  pick: Id,
): Uint32Array | undefined {
  const { value: race } = useJob("race", [input]);
  const root = wrong?.kind === "decision" && race ? rootNotTaken(tree, race, wrong.step) : undefined;
  const hung = useBestWithRoot(input, root);
  const started = useJob("bestStartingWith", wrong?.kind === "start" ? [input, pick] : undefined);
  return hung?.hanging.inorder ?? started.value;
}

function promptOf({ practice: t }: Words, asked: Asked): string {
  if (asked.kind === "start") return t.whichStart;
  if (asked.kind === "first") return t.whichFirst({ top: asked.branch.top });
  return (asked.step.kind === "fork" ? t.whichSide : t.stopOrClimb)({ node: asked.step.node });
}

function choicesOf({ lesson: t }: Words, { kind, step }: Asked): [label: string, pick: Id][] {
  if (kind !== "decision") return [];
  const tops = branchesAt(step).map(({ top }) => top);
  if (tops.length === 2) return tops.map((node) => [t.hangRight({ node }), node]);
  return [
    [t.stopAt({ node: step.node }), tops[0]],
    [t.climbTo({ node: tops[0] }), CLIMB],
  ];
}

function explain(t: Words, tree: SolvedTree, asked: Asked, pick: Id, isWrong: boolean): Sentence[] {
  if (asked.kind === "decision") {
    const stopsOnTie = asked.step.kind === "tie" && pick !== CLIMB && !isWrong;
    return [...(stopsOnTie ? [t.practice.asGood] : []), ...stepSentences(t, asked.step)];
  }
  const isBarred = degreeOf(tree, pick) === 3;
  const barred = isBarred ? [t.lesson.cannotStart({ node: pick })] : [];
  if (asked.kind === "start") return [...barred, t.practice.start({ node: asked.step.node })];
  const { top, first } = asked.branch;
  const higher = isWrong && !isBarred ? [t.practice.higher({ pick, first })] : [];
  return [...barred, ...higher, t.practice.first({ formula: firstIs(top, first) })];
}
