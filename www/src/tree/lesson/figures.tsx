// The lesson's figures that are touched node by node.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Segments } from "../../controls/segments";
import { Transport } from "../../controls/transport";
import { usePlayer } from "../../controls/use-player";
import { degreeOf, firstOf, type Id, type SolvedTree } from "../../hanging/hanging";
import { childrenOf, restingPose } from "../../hanging/pose";
import { SmallTree } from "../../picture/small/small-tree";
import type { Text } from "../../session/text";
import type { WhatIf } from "../../session/workspace";
import { Choices, Reply } from "../../teach/lesson";
import { useWords } from "../../words/language";
import type { Sentence } from "../../words/sentence";
import { useJob } from "../../worker/use-job";
import { fallenMarks } from "../figures";
import { TreeRule } from "../rule";
import { lossSentence } from "../sentences";
import { stepAt, stepCount, writtenAt } from "../story";
import { withFlip } from "../what-if";
import { useHanging } from "./use-hanging";

const asListed = (root: Id): WhatIf => ({ root, asListed: true, flips: [] });

export function FallenTree({ input }: { input: Text }): JSX.Element | null {
  const t = useWords();
  const [root, setRoot] = useState<Id>();
  const [barred, setBarred] = useState<Id>();
  const { tree, tried } = useHanging(input, root ? asListed(root) : undefined);
  if (!tree) return null;
  const pick = (id: Id): void => {
    const canHang = degreeOf(tree, id) < 3;
    setBarred(canHang ? undefined : id);
    if (canHang) setRoot(id === root ? undefined : id);
  };
  return (
    <>
      <SmallTree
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

export function HangIt({ input, root }: { input: Text; root: Id }): JSX.Element | null {
  const t = useWords();
  const [whatIf, setWhatIf] = useState(asListed(root));
  const [isFlipping, setFlipping] = useState(false);
  const { tree, tried } = useHanging(input, whatIf);
  if (!tree || !tried) return null;
  const flip = (id: Id): void => setWhatIf({ ...whatIf, flips: withFlip(whatIf.flips, id) });
  const { hanging, losesAt } = tried;
  return (
    <>
      <Choices>
        <Segments
          labels={[t.node.hang, t.node.flip]}
          chosen={Number(isFlipping)}
          onChoose={(index) => setFlipping(index === 1)}
        />
      </Choices>
      <SmallTree
        tree={tree}
        pose={restingPose(hanging)}
        written={hanging.inorder}
        wrongRank={losesAt}
        canPick={(id) => isFlipping || degreeOf(tree, id) < 3}
        onPick={isFlipping ? flip : (id) => setWhatIf(asListed(id))}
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
  const [start, setStart] = useState<Id>();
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
      <SmallTree
        tree={tree}
        written={order ?? []}
        wrongRank={isBest ? undefined : 0}
        toneOf={(id) => (id !== start ? "waiting" : degreeOf(tree, id) < 3 ? "root" : "barred")}
        onPick={setStart}
      />
      <Reply of={reply()} isRight={isBest} />
    </>
  );
}

export function Firsts({ input, start }: { input: Text; start: Id }): JSX.Element | null {
  const t = useWords().lesson;
  const [known, setKnown] = useState<Id[]>([]);
  const [touched, setTouched] = useState<Id>();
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
      <SmallTree
        tree={tree}
        pose={pose}
        written={[]}
        isUnhung
        firstOf={(id) => (known.includes(id) ? firstOf(tree, id) : undefined)}
        canPick={(id) => id !== start}
        onPick={(id) => {
          setTouched(id);
          if (isReady(id)) setKnown([...known, id]);
        }}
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
  const [number, setNumber] = useState(1);
  const count = tree ? stepCount(tree) : 1;
  const player = usePlayer(number, count, false, (step) => setNumber(step ?? count));
  if (!tree) return null;
  const step = stepAt(tree, number);
  const written = writtenAt(tree, step);
  return (
    <>
      <div class="beside-rule">
        <SmallTree
          tree={tree}
          pose={step.kind === "result" ? restingPose(tree.best) : undefined}
          {...fallenMarks(tree, step, written)}
          firstOf={(id) =>
            number > 1 && step.kind !== "result" && id !== tree.best.inorder[0]
              ? firstOf(tree, id)
              : undefined
          }
        />
        <TreeRule step={step} />
      </div>
      <Transport player={player} />
    </>
  );
}
