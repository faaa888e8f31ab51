// The lesson's figures that are touched node by node.
import type { JSX } from "preact";
import { clamp } from "../../base/numbers";
import { Segments } from "../../controls/segments";
import { Transport } from "../../controls/transport";
import { usePlayer } from "../../controls/use-player";
import { degreeOf, firstOf, type Id, type SolvedTree } from "../../hanging/hanging";
import { childrenOf, restingPose } from "../../hanging/pose";
import type { Text } from "../../session/text";
import type { WhatIf } from "../../session/workspace";
import { Choices, Reply, useTouches } from "../../teach/lesson";
import { useWords } from "../../words/language";
import type { Sentence } from "../../words/sentence";
import { useJob } from "../../worker/use-job";
import { fallenMarks } from "../figures";
import { TreeRule } from "../rule";
import { lossSentence } from "../sentences";
import { SmallFigure } from "../small-figure";
import { stepAt, stepCount, writtenAt } from "../story";
import { withFlip } from "../what-if";
import { useHanging } from "./use-hanging";

const asListed = (root: Id): WhatIf => ({ root, asListed: true, flips: [] });

/** The ids that were touched, if all are the tree's. 0 is none. */
function useTouchedIds(input: Text): ReturnType<typeof useTouches> {
  const [touches, set] = useTouches();
  const nodes = Number.parseInt(input.value, 10);
  return [touches.every((id) => id <= nodes) ? touches : [], set];
}

export function FallenTree({ input }: { input: Text }): JSX.Element | null {
  const t = useWords();
  const [[root = 0, barred], set] = useTouchedIds(input);
  const { tree, tried } = useHanging(input, root ? asListed(root) : undefined);
  if (!tree) return null;
  const pick = (id: Id): void => set(degreeOf(tree, id) < 3 ? [id === root ? 0 : id] : [root, id]);
  return (
    <>
      <SmallFigure
        tree={tree}
        pose={tried && restingPose(tried.hanging)}
        written={tried?.hanging.inorder ?? []}
        onPick={pick}
      />
      <Reply
        of={[barred ? t.node.cannotBeRoot({ node: barred }) : root ? t.lesson.dropIt : t.lesson.pickRoot]}
      />
    </>
  );
}

export function HangIt({ input, firstRoot }: { input: Text; firstRoot: Id }): JSX.Element | null {
  const t = useWords();
  const [[isFlipping = 0, root = firstRoot, ...flips], set] = useTouchedIds(input);
  const { tree, tried } = useHanging(input, { ...asListed(root), flips });
  if (!tree || !tried) return null;
  const { hanging, losesAt } = tried;
  return (
    <>
      <Choices>
        <Segments
          labels={[t.node.hang, t.node.flip]}
          chosen={isFlipping}
          onChoose={(index) => set([index, root, ...flips])}
        />
      </Choices>
      <SmallFigure
        tree={tree}
        pose={restingPose(hanging)}
        written={hanging.inorder}
        wrongRank={losesAt}
        canPick={(id) => isFlipping > 0 || degreeOf(tree, id) < 3}
        onPick={(id) => set(isFlipping ? [1, root, ...withFlip(flips, id)] : [0, id])}
      />
      <Reply
        of={[losesAt === undefined ? t.lesson.smallest : t.lesson.canBeLower]}
        isRight={losesAt === undefined}
      />
    </>
  );
}

export function Starts({ input }: { input: Text }): JSX.Element | null {
  const t = useWords();
  const [[start], set] = useTouchedIds(input);
  const { tree } = useHanging(input);
  const { value: order, isPending } = useJob("bestStartingWith", start ? [input, start] : undefined);
  if (!tree) return null;
  const isBest = start === tree.best.inorder[0];
  const reply = (): Sentence[] => {
    if (!start) return [t.lesson.pickStart];
    if (!order) return isPending ? [] : [t.lesson.cannotStart({ node: start })];
    return [lossSentence(t, tree, order) ?? t.lesson.smallest];
  };
  return (
    <>
      <SmallFigure
        tree={tree}
        written={order ?? []}
        wrongRank={isBest ? undefined : 0}
        toneOf={(id) => (id !== start ? "waiting" : degreeOf(tree, id) < 3 ? "root" : "barred")}
        onPick={(id) => set([id])}
      />
      <Reply of={reply()} isRight={isBest} />
    </>
  );
}

export function Firsts({ input, start }: { input: Text; start: Id }): JSX.Element | null {
  const t = useWords().lesson;
  const [[touched, ...known], set] = useTouchedIds(input);
  const { tree, tried } = useHanging(input, asListed(start));
  if (!tree || !tried) return null;
  const pose = restingPose(tried.hanging);
  const { inorder } = tried.hanging;
  const below = (id: Id): Id[] => childrenOf(pose, inorder.indexOf(id)).map((rank) => inorder[rank]);
  const isReady = (id: Id): boolean => below(id).every((child) => known.includes(child));
  const reply = (): Sentence[] => {
    if (!touched) return [t.pickLeaf];
    if (!known.includes(touched)) return [t.belowFirst];
    const formula = formulaOf(tree, touched, below(touched));
    return [
      [{ value: formula }],
      ...(degreeOf(tree, touched) === 3 ? [t.cannotStart({ node: touched })] : []),
    ];
  };
  return (
    <>
      <SmallFigure
        tree={tree}
        pose={pose}
        written={[]}
        isUnhung
        firstOf={(id) => (known.includes(id) ? firstOf(tree, id) : undefined)}
        canPick={(id) => id !== start}
        onPick={(id) => set([id, ...new Set(isReady(id) ? [...known, id] : known)])}
      />
      <Reply of={reply()} />
    </>
  );
}

function formulaOf(tree: SolvedTree, id: Id, children: Id[]): string {
  const rivals = [...(children.length < 2 ? [id] : []), ...children.map((child) => firstOf(tree, child))];
  return `first(${id}) = ${children.length > 0 ? `min(${rivals.join(", ")}) = ` : ""}${firstOf(tree, id)}`;
}

export function WholeRule({ input }: { input: Text }): JSX.Element | null {
  const { tree } = useHanging(input);
  const [[asked = 1], set] = useTouches();
  const count = tree ? stepCount(tree) : 1;
  const number = clamp(asked, 1, count);
  const player = usePlayer(number, count, false, (step) => set([step ?? count]));
  if (!tree) return null;
  const step = stepAt(tree, number);
  const written = writtenAt(tree, step);
  return (
    <>
      <div class="beside-rule">
        <SmallFigure
          tree={tree}
          pose={step.kind === "result" ? restingPose(tree.best) : undefined}
          {...fallenMarks(tree, step, written)}
          firstOf={(id) =>
            number > 1 && step.kind !== "result" && id !== tree.best.inorder[0]
              ? firstOf(tree, id)
              : undefined
          }
        />
        <TreeRule step={step} isUnfolded />
      </div>
      <Transport player={player} isInLesson />
    </>
  );
}
