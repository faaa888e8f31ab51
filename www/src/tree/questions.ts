// What practice asks about a tree, in the order of the climb.
import { hasSorted, range } from "../base/numbers";
import type { Id, SolvedTree } from "../hanging/hanging";
import { type Branch, branchesAt, type Decision, type Step, stepAt, stepOfDecision } from "./story";

type Deciding = Step & Decision;

export type Asked =
  | { kind: "start"; step: Step }
  | { kind: "first"; step: Deciding; branch: Branch }
  | { kind: "decision"; step: Deciding };

/** A decision is answered with the neighbour that hangs on the right, or with this for none. */
export const CLIMB = 0;

export function questionsOf(tree: SolvedTree): Asked[] {
  const steps = range(0, tree.climb.length).map((index) => stepAt(tree, stepOfDecision(index)) as Deciding);
  const about = (step: Deciding): Asked[] => [
    ...branchesAt(step)
      .filter(({ span: [start, end] }) => start < end)
      .map((branch): Asked => ({ kind: "first", step, branch })),
    { kind: "decision", step },
  ];
  return [
    { kind: "start", step: stepAt(tree, 1) },
    ...steps.filter(({ kind }) => kind !== "end").flatMap(about),
  ];
}

export function isRight(tree: SolvedTree, asked: Asked, pick: Id): boolean {
  if (asked.kind === "start") return pick === asked.step.node;
  if (asked.kind === "first") return pick === asked.branch.first;
  const { kind, node, hung } = asked.step;
  return pick === (hung?.top ?? CLIMB) || (kind === "tie" && hasSorted(tree.optimalRoots, node));
}
