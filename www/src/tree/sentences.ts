// Chooses the sentences that explain a tree. They tell the solver's record, and decide nothing.

import { hasSorted } from "../base/numbers";
import { degree, familyOf, hasChildren, type Rank, type SolvedTree } from "../hanging/hanging";
import { childrenOf, climbIndexOf } from "../hanging/pose";
import { type Figure, settledIn } from "../picture/figure";
import type { WhatIf } from "../session/workspace";
import type { Words } from "../words/catalogue";
import { firstIs, type Sentence, some } from "../words/sentence";
import type { Alternative } from "../worker/jobs";
import { branchUnder, type Decision, decisionAt, type Step } from "./story";

export function stepSentences(words: Words, step: Step): Sentence[] {
  const t = words.treeSteps;
  const { node } = step;
  switch (step.kind) {
    case "start":
      return [t.whoCanStart, t.start({ node })];
    case "firsts": {
      const [one, other] = step.branches.map(({ top, first }) => firstIs(top, first));
      if (!one) return [t.noBranches];
      return [t.firsts({ node }), other ? t.twoFirsts({ one, other }) : t.oneFirst({ formula: one })];
    }
    case "result": {
      const others = step.optimalRoots.filter((id) => id !== node);
      return [t.result({ node }), others.length > 0 ? t.otherRoots({ roots: some(others) }) : t.noOtherRoot];
    }
    default:
      return decisionSentences(words, step);
  }
}

function decisionSentences({ treeSteps: t }: Words, { kind, node, hung, next }: Decision): Sentence[] {
  switch (kind) {
    case "fork":
      return t.fork({ node, hung: hung.top, hungFirst: hung.first, next: next.top, nextFirst: next.first });
    case "climb":
      return t.climb({ node, next: next.top, first: next.first });
    case "tie":
      return t.tie({ node, next: next.top });
    case "stop":
      return t.stop({ node, hung: hung.top, first: hung.first });
    case "end":
      return [t.end({ node })];
  }
}

/** All of it is true of the figure, which need not show the best hanging, or a finished one. */
export function nodeSentences(words: Words, tree: SolvedTree, figure: Figure, rank: Rank): Sentence[] {
  const t = words.node;
  const { pose, owner, strips } = figure;
  const { hanging } = pose;
  const [node, parent] = [rank, pose.parent(rank)].map((rank) => hanging.inorder[rank]);
  const isSettled = rank < settledIn(figure);
  const children = childrenOf(pose, rank).map((child) => hanging.inorder[child]);

  const sentences = [
    parent ? (isSettled ? t.parent : t.parentForNow)({ parent }) : owner ? t.root : t.rootForNow,
  ];
  if (!isSettled) sentences.push(children.length > 0 ? t.unsettled({ children: some(children) }) : t.leaf);
  else if (hanging === tree.best) sentences.push(...reasonsForSides(words, tree, rank));
  else sentences.push(sides(words, figure, rank));
  if (isSettled && hasChildren(hanging, rank))
    sentences.push(hanging.swapped[rank] ? t.swapped : t.notSwapped);
  if (degree(hanging, rank) === 3) sentences.push(t.cannotBeRoot({ node }));
  if (owner === "best" && parent && hasSorted(tree.optimalRoots, node)) sentences.push(t.equalRoot({ node }));
  const [, other] = strips;
  if (other)
    sentences.push(
      (other.owner === "yours" ? t.rankInYours : t.rankInBest)({ rank: other.order.indexOf(node) + 1 }),
    );
  return sentences;
}

function sides({ node: t }: Words, { pose: { hanging } }: Figure, rank: Rank): Sentence {
  const family = familyOf(hanging, rank);
  const [left, right] = [hanging.inorder[family.left], hanging.inorder[family.right]];
  if (left) return right ? t.children({ left, right }) : t.onlyLeft({ child: left });
  return right ? t.onlyRight({ child: right }) : t.leaf;
}

function reasonsForSides(words: Words, tree: SolvedTree, rank: Rank): Sentence[] {
  const t = words.node;
  const node = tree.best.inorder[rank];
  const family = familyOf(tree.best, rank);
  const [left, right] = [branchUnder(tree, family.left), branchUnder(tree, family.right)];
  const index = climbIndexOf(tree, rank);
  if (index !== undefined)
    return [
      left ? t.climbedFrom({ left: left.top }) : t.climbStart,
      ...decisionSentences(words, decisionAt(tree, index)),
    ];
  if (left && right)
    return [t.whyBoth({ left: left.top, leftFirst: left.first, right: right.top, rightFirst: right.first })];
  if (left) return [t.whyLeft({ node, child: left.top, first: left.first })];
  return [right ? t.whyRight({ node, child: right.top, first: right.first }) : t.leaf];
}

/** Where an order first loses to the best. Undefined when it is the best. */
export function lossSentence(
  { whatIf: t }: Words,
  { best }: SolvedTree,
  order: Uint32Array,
): Sentence | undefined {
  const rank = order.findIndex((id, rank) => id !== best.inorder[rank]);
  return rank < 0 ? undefined : t.loses({ rank: rank + 1, found: order[rank], best: best.inorder[rank] });
}

export function whatIfSentences(
  words: Words,
  tree: SolvedTree,
  { asListed, flips }: WhatIf,
  { hanging }: Alternative,
): Sentence[] {
  const t = words.whatIf;
  return [
    lossSentence(words, tree, hanging.inorder) ?? t.ties,
    (asListed ? t.asListed : t.bestSides)({ root: hanging.inorder[hanging.root] }),
    ...(flips.length > 0 ? [t.flipped({ nodes: some(flips) })] : []),
  ];
}
