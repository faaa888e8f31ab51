// The figure of each step, what-if and wrong answer.
import type { Hanging, Id, Rank, SolvedTree } from "../hanging/hanging";
import { climbingPose, type Pose, restingPose } from "../hanging/pose";
import type { Figure, Labels, Owner, Pin, Region, Strip } from "../picture/figure";
import type { Tone } from "../picture/looks";
import type { Words } from "../words/catalogue";
import { firstIs } from "../words/sentence";
import type { Alternative, TreeCheck } from "../worker/jobs";
import { type Branch, type Decision, type Step, stepAt, stepCount, writtenAt } from "./story";

const pinAt = (pose: Pose, rank: Rank, tone: Pin["tone"], label: (node: { id: Id }) => string): Pin => ({
  rank,
  tone,
  label: label({ id: pose.hanging.inorder[rank] }),
});

export function stepFigure(labels: Labels, tree: SolvedTree, step: Step): Figure {
  const { best, climb } = tree;
  const pose = climbingPose(tree, step.climbIndex);
  const region = (branch: Branch | undefined, tone: Region["tone"]): Region[] => {
    if (!branch) return [];
    const firstRank = best.inorder.indexOf(branch.first, branch.span[0]);
    return [{ tone, span: branch.span, label: firstIs(branch.top, branch.first), firstRank }];
  };
  const figure = (extra: Partial<Figure>): Figure => ({
    pose,
    strips: [{ order: best.inorder, written: writtenAt(tree, step) }],
    pins: [
      pinAt(pose, pose.root, "root", step.kind === "result" ? labels.root : labels.current),
      ...(extra.regions ?? []).map(({ firstRank, tone }) => pinAt(pose, firstRank, tone, labels.firstNode)),
    ],
    focus: pose.root,
    climbed: climb.subarray(0, step.climbIndex + 1),
    ...extra,
  });

  switch (step.kind) {
    case "start":
      return figure({ barsDegreeThree: true });
    case "firsts":
      return figure({ firsts: tree.first });
    case "result":
      return figure({ owner: "best", optimalRoots: tree.optimalRoots });
    default:
      return figure({
        regions: [...region(step.hung, "hung"), ...region(step.next, "next")],
        relation: relationAt(labels, step),
      });
  }
}

export const stepCaption = (t: Words, tree: SolvedTree, step: number): string[] => [
  t.steps.position({ step, count: stepCount(tree) }),
  t.tree.headings[stepAt(tree, step).kind],
];

function relationAt(labels: Labels, { kind, hung, next }: Decision): string | undefined {
  if (kind === "fork") return "<";
  if (kind === "stop") return `< ${hung.top}`;
  return next && (kind === "tie" ? labels.tie : `> ${next.top}`);
}

const whole = (order: Uint32Array, owner?: Owner): Strip => ({ owner, order, written: order.length });

function restingFigure(
  labels: Labels,
  owner: Owner,
  { hanging, losesAt }: Alternative,
  strips: Strip[],
): Figure {
  const pose = restingPose(hanging);
  const figure = {
    owner,
    pose,
    strips,
    pins: [pinAt(pose, pose.root, "root", labels.root)],
    focus: pose.root,
  };
  if (losesAt === undefined) return figure;
  return {
    ...figure,
    strips: strips.map((strip) => ({ ...strip, wrong: [losesAt] })),
    pins: [...figure.pins, pinAt(pose, losesAt, "wrong", labels.difference)],
    losesAt,
    focus: losesAt,
  };
}

export function whatIfFigure(labels: Labels, tree: SolvedTree, whatIf: Alternative): Figure {
  return restingFigure(labels, "whatIf", whatIf, [
    whole(whatIf.hanging.inorder, "whatIf"),
    whole(tree.best.inorder, "best"),
  ]);
}

/** The choice that a step does not take, over the one that it does, as far as the place where they differ. */
export function choiceFigures(labels: Labels, { best }: SolvedTree, other: Alternative): Figure[] {
  const { losesAt } = other;
  const written = (losesAt ?? best.inorder.length - 1) + 1;
  const of = (owner: Owner, hanging: Hanging): Figure =>
    restingFigure(labels, owner, { hanging, losesAt }, [{ order: hanging.inorder, written }]);
  return [of("notTaken", other.hanging), of("taken", best)];
}

/** A step on the fallen tree, or with none only what is written. */
export function fallenMarks(
  { best }: SolvedTree,
  step: Step | undefined,
  written: number,
): { written: Uint32Array; toneOf: (id: Id) => Tone } {
  const toneOf = (id: Id): Tone => {
    const rank = best.inorder.indexOf(id);
    if (id === step?.node) return "root";
    if (step && "hung" in step && step.hung && rank >= step.hung.span[0] && rank <= step.hung.span[1])
      return "hung";
    return rank < written ? "written" : "waiting";
  };
  return { written: best.inorder.subarray(0, written), toneOf };
}

/** A wrong answer against the best hanging. Undefined when the check has nothing to draw. */
export function checkFigures(
  labels: Labels,
  tree: SolvedTree,
  { mistake, impossible }: TreeCheck,
): Figure[] | undefined {
  const { best } = tree;
  if (mistake) {
    const of = (owner: Owner, hanging: Hanging, root = labels.root): Figure =>
      restingFigure({ ...labels, root }, owner, { hanging, losesAt: mistake.losesAt }, [
        whole(hanging.inorder),
      ]);
    return [
      of("yours", mistake.hanging, mistake.isOneOfSeveral ? labels.possibleRoot : undefined),
      of("best", best),
    ];
  }
  if (!impossible) return undefined;
  const { order, witnesses } = impossible;
  const wrong = Array.from(witnesses, (id) => order.indexOf(id));
  const strips = [whole(best.inorder, "best"), { ...whole(order, "yours"), wrong }];
  const figure = restingFigure(labels, "best", { hanging: best, losesAt: undefined }, strips);
  const pins = Array.from(witnesses, (id) =>
    pinAt(figure.pose, best.inorder.indexOf(id), "wrong", ({ id }) => String(id)),
  );
  return [{ ...figure, pins: [...figure.pins, ...pins], focus: wrong[0] }];
}
