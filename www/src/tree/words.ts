// Every sentence that explains a tree. They word the solver's record, and decide nothing.
import { grouped, plural, type Sentence, say } from "../sentence";
import type { Owner } from "./model/figure";
import type { Id } from "./model/hanging";
import type { Branch, Decision, Step } from "./model/story";

export const STATEMENT = [
  "A tree has nodes 1 to n, each with at most three neighbours. Pick a root, and put each child on the left or the right, so that the inorder (left subtree, node, right subtree) is lexicographically smallest.",
  "The input is n, then one line for each node: how many neighbours it has, and their ids. The output is that inorder.",
];

/** The pseudocode, with the steps at which each line is the current one. */
export const RULE: { text: string; indent: number; at: Step["kind"][] }[] = [
  { text: "u = lowest id of degree ≤ 2", indent: 0, at: ["start"] },
  { text: "find first(v) for each branch", indent: 0, at: ["firsts"] },
  { text: "write u; its unused neighbours:", indent: 0, at: [] },
  { text: "two: hang the lower first, climb to the other", indent: 1, at: ["fork"] },
  { text: "one, first(v) ≥ v: climb to v", indent: 1, at: ["climb", "tie"] },
  { text: "one, first(v) < v: hang v, stop", indent: 1, at: ["stop"] },
  { text: "none: stop", indent: 1, at: ["end"] },
  { text: "u is the root", indent: 0, at: ["result"] },
];

export const HEADINGS: Record<Step["kind"], string> = {
  start: "Who can come first?",
  firsts: "How low can a branch start?",
  fork: "A fork: two branches left",
  climb: "One branch left: climb",
  tie: "A tie: keep climbing",
  stop: "One branch left: stop",
  end: "Nothing left",
  result: "The best hanging",
};

/** What an exported picture shows. */
export const captions = {
  step: (number: number, count: number, { kind }: Step): string =>
    `Step ${grouped(number)} of ${grouped(count)} · ${HEADINGS[kind]}`,
  verdict: (verdict: string): string => `Your answer: ${verdict}`,
  whatIf: "What if?",
};

/** Short texts on the picture. */
export const labels = {
  root: (id: Id): string => `root ${id}`,
  finalRoot: (id: Id): string => `final root ${id}`,
  current: (id: Id): string => `now at ${id}`,
  firstNode: (id: Id): string => `first ${id}`,
  difference: (id: Id): string => `differs: ${id}`,
  first: ({ top, first }: Branch): string => `first(${top}) = ${first}`,
  relation(decision: Decision): string | undefined {
    const { kind, hung, next } = decision;
    if (kind === "fork") return "<";
    if (kind === "stop") return `< ${hung.top}`;
    return next && (kind === "tie" ? "a tie" : `> ${next.top}`);
  },
  best: "Best",
  yours: "Yours",
  whatIf: "What if",
};

export function stepWords(step: Step): Sentence[] {
  const { node } = step;
  switch (step.kind) {
    case "start":
      return [
        say`The first node of an inorder has no left child. A node with three neighbours always has one, so it cannot come first.`,
        say`Of the nodes with at most two, ${node} is the lowest: the answer starts there. From it we climb, parent by parent, to the root.`,
      ];
    case "firsts":
      if (step.branches.length === 0) return [say`A single node has no branches to compare.`];
      return [
        say`Seen from ${node}, each node v tops a branch. That branch can be flipped to start with any of its nodes that has at most two neighbours; first(v) is the lowest.`,
        step.branches.flatMap(({ top, first }) => say`Here first(${top}) = ${first}. `),
      ];
    case "result":
      return [
        say`The climb ends at ${node}, so that is the root. Read from left to right, this hanging gives the smallest inorder.`,
        otherRoots(step.optimalRoots, node),
      ];
    default:
      return decisionWords(step);
  }
}

export function decisionWords(decision: Decision): Sentence[] {
  const { kind, node, hung, next } = decision;
  switch (kind) {
    case "fork":
      return [
        say`After ${node} comes its right subtree. The branch through ${hung.top} can start with ${hung.first}, and the one through ${next.top} with ${next.first} at best.`,
        say`${hung.first} is lower, so ${hung.top} hangs on the right, and we climb to ${next.top}.`,
      ];
    case "climb":
      return [
        say`Only ${next.top} is left. Hung on the right of ${node}, its branch would start with ${next.first} at best.`,
        say`If it becomes the parent of ${node}, then ${next.top} itself comes next. That is lower, so we climb.`,
      ];
    case "tie":
      return [
        say`Only ${next.top} is left, and it comes next whether it hangs on the right of ${node} or becomes its parent: a tie.`,
        say`We climb, since from ${next.top} we can still hang all the rest, or do better.`,
      ];
    case "stop":
      return [
        say`Only ${hung.top} is left. Climbing would write ${hung.top} next, but hung on the right its branch can start with ${hung.first}.`,
        say`That is lower, so the climb stops, and ${node} is the root.`,
      ];
    case "end":
      return [say`${node} has no unused neighbour, so the climb ends, and ${node} is the root.`];
  }
}

function otherRoots(roots: Uint32Array, root: Id): Sentence {
  if (roots.length === 1) return say`No other root does as well.`;
  const others =
    roots.length <= 6 ? roots.filter((id) => id !== root).join(", ") : plural(roots.length - 1, "other node");
  return say`Stopping earlier, on a tie, gives the same inorder from another root: ${others}.`;
}

/** Why the children of a node off the climb sit as they do. */
export function sidesWords(node: Id, left: Branch | undefined, right: Branch | undefined): Sentence {
  if (left && right) {
    return say`The branch through ${left.top} can start with ${left.first}, and the one through ${right.top} with ${right.first}. The lower goes left.`;
  }
  if (left)
    return say`Its lone child ${left.top} goes left, since that branch can start with ${left.first}, which is below ${node}.`;
  if (right)
    return say`Its lone child ${right.top} goes right, since that branch starts with ${right.first} at best, which is above ${node}.`;
  return say`It is a leaf, so it has no sides to choose.`;
}

export const nodeWords = {
  in: { best: "In the best hanging:", yours: "In your hanging:", whatIf: "In this what-if:" },
  atThisStep: "At this step:",
  showIn: { best: "Show in the best", yours: "Show in yours" },
  parent: (parent: Id | undefined, isFinal: boolean): Sentence => {
    if (parent) return isFinal ? say`Its parent is ${parent}.` : say`For now its parent is ${parent}.`;
    return isFinal ? say`It is the root.` : say`It is the root for now.`;
  },
  unsettled: (children: Id[]): Sentence =>
    children.length > 0
      ? say`Under it: ${children.join(", ")}. Its sides are not chosen yet.`
      : say`Nothing hangs under it.`,
  rankIn: (owner: Owner, rank: string): Sentence =>
    owner === "yours"
      ? say`Your answer has it at rank ${rank}.`
      : say`The best hanging has it at rank ${rank}.`,
  onClimb: (left: Id | undefined): Sentence =>
    left
      ? say`The climb came up from ${left}, which is therefore its left child.`
      : say`The climb starts here, so it has no left child.`,
  children: (left: Id | undefined, right: Id | undefined): Sentence => [
    ...(left ? say`Its left child is ${left}. ` : say`It has no left child. `),
    ...(right ? say`Its right child is ${right}.` : say`It has no right child.`),
  ],
  swapped: (isSwapped: boolean): Sentence =>
    isSwapped
      ? say`Swapped: its first listed child is on the right.`
      : say`Not swapped: its first listed child is on the left.`,
  cannotBeRoot: (node: Id): Sentence =>
    say`${node} cannot be the root: all three of its neighbours would be its children.`,
  tiesAsRoot: (node: Id): Sentence => say`As the root, ${node} ties with the best.`,
};

interface WhatIfFacts {
  root: Id;
  asListed: boolean;
  flips: Id[];
  loss?: { rank: number; found: Id; best: Id };
}

export function whatIfWords({ root, asListed, flips, loss }: WhatIfFacts): Sentence[] {
  const sides = asListed
    ? say`Hung from ${root}, with every node's children as the input lists them.`
    : say`Hung from ${root}, with the best sides for that root.`;
  return [
    flips.length > 0 ? [...sides, ...say` Then flipped at ${flips.join(", ")}.`] : sides,
    loss
      ? say`It loses at rank ${loss.rank + 1}, where it has ${loss.found} and the best has ${loss.best}.`
      : say`It ties: this gives the same inorder as the best hanging.`,
  ];
}
