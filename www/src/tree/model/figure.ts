// What a picture shows and stresses, before any camera or screen is involved.
import type { Alternative, TreeCheck } from "../../worker/jobs";
import { labels } from "../words";
import type { Id, Rank, SolvedTree, Span } from "./hanging";
import { climbingPose, type Pose, restingPose } from "./pose";
import type { Branch, Step } from "./story";

/** A branch being compared: the one that hangs on the right, or the one that the climb goes on into. */
export interface Region {
  tone: "hung" | "next";
  span: Span;
  label: string;
  /** The node that the branch can start with. */
  firstRank: Rank;
}

/** A node that is named even when it is too small to label, or out of view. */
export interface Pin {
  rank: Rank;
  label: string;
  tone: "root" | "distant" | "hung" | "next" | "wrong" | "selected";
}

export type Owner = "best" | "yours" | "whatIf";

export interface Strip {
  /** Named only where there are two strips. */
  owner?: Owner;
  order: Uint32Array;
  /** How many cells are filled in so far. */
  written: number;
  /** The cells that show a mistake. */
  wrong?: Rank[];
  selected?: Rank;
}

export interface Figure {
  /** Undefined before the result, while the tree hangs from a root for now. */
  owner?: Owner;
  title?: string;
  pose: Pose;
  /** The first stands under the nodes. A second is there to compare with. */
  strips: Strip[];
  pins: Pin[];
  /** The rank that the camera keeps in view. */
  focus: Rank;
  /** The ranks of the climb so far. */
  climbed?: Int32Array;
  regions?: Region[];
  /** How the two regions, or a region and its top node, compare. */
  relation?: string;
  /** By rank, to show under each node. */
  firsts?: Uint32Array;
  barsDegreeThree?: boolean;
  optimalRoots?: Uint32Array;
  losesAt?: Rank;
  selectedRank?: Rank;
}

const pinAt = (pose: Pose, rank: Rank, tone: Pin["tone"], label: (id: Id) => string): Pin => ({
  rank,
  tone,
  label: label(pose.hanging.inorder[rank]),
});

export function stepFigure(tree: SolvedTree, step: Step): Figure {
  const { best, climb } = tree;
  const pose = climbingPose(tree, step.climbIndex);
  const region = (branch: Branch | undefined, tone: Region["tone"]): Region[] => {
    if (!branch) return [];
    const firstRank = best.inorder.indexOf(branch.first, branch.span[0]);
    return [{ tone, span: branch.span, label: labels.first(branch), firstRank }];
  };
  const figure = (written: number, extra: Partial<Figure>): Figure => ({
    pose,
    strips: [{ order: best.inorder, written }],
    pins: [
      pinAt(pose, pose.root, "root", step.kind === "result" ? labels.root : labels.current),
      ...(extra.regions ?? []).map(({ firstRank, tone }) => pinAt(pose, firstRank, tone, labels.firstNode)),
      ...(pose.root === best.root ? [] : [pinAt(pose, best.root, "distant", labels.finalRoot)]),
    ],
    focus: pose.root,
    climbed: climb.subarray(0, step.climbIndex + 1),
    ...extra,
  });

  switch (step.kind) {
    case "start":
      return figure(1, { barsDegreeThree: true });
    case "firsts":
      return figure(1, { firsts: tree.first });
    case "result":
      return figure(best.inorder.length, { owner: "best", optimalRoots: tree.optimalRoots });
    default:
      return figure(climb[step.climbIndex + 1] ?? best.inorder.length, {
        regions: [...region(step.hung, "hung"), ...region(step.next, "next")],
        relation: labels.relation(step),
      });
  }
}

const whole = (order: Uint32Array, owner?: Owner): Strip => ({ owner, order, written: order.length });

function restingFigure(owner: Owner, { hanging, losesAt }: Alternative, strips: Strip[]): Figure {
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

export function whatIfFigure(tree: SolvedTree, whatIf: Alternative): Figure {
  return restingFigure("whatIf", whatIf, [
    whole(whatIf.hanging.inorder, "whatIf"),
    whole(tree.best.inorder, "best"),
  ]);
}

/** A wrong answer against the best hanging. Undefined when the check has nothing to draw. */
export function checkFigures(tree: SolvedTree, { mistake, impossible }: TreeCheck): Figure[] | undefined {
  const { best } = tree;
  if (mistake) {
    const titled = (owner: Owner, hanging: Alternative["hanging"]): Figure => ({
      ...restingFigure(owner, { hanging, losesAt: mistake.losesAt }, [whole(hanging.inorder)]),
      title: labels[owner],
    });
    return [titled("yours", mistake.hanging), titled("best", best)];
  }
  if (!impossible) return undefined;
  const { order, witnesses } = impossible;
  const wrong = Array.from(witnesses, (id) => order.indexOf(id));
  const strips = [whole(best.inorder, "best"), { ...whole(order, "yours"), wrong }];
  const figure = restingFigure("best", { hanging: best, losesAt: undefined }, strips);
  const pins = Array.from(witnesses, (id) => pinAt(figure.pose, best.inorder.indexOf(id), "wrong", String));
  return [{ ...figure, pins: [...figure.pins, ...pins], focus: wrong[0] }];
}

/** How many nodes have their sides. The start is written before its first decision gives it any. */
export const settledIn = ({ owner, regions, strips }: Figure): number =>
  owner || regions ? strips[0].written : 0;

export function withSelection(figure: Figure, id: Id | undefined): Figure {
  if (id === undefined) return figure;
  const selectedRank = figure.pose.hanging.inorder.indexOf(id);
  return {
    ...figure,
    selectedRank,
    strips: figure.strips.map((strip) => ({ ...strip, selected: strip.order.indexOf(id) })),
    pins: [...figure.pins, pinAt(figure.pose, selectedRank, "selected", String)],
  };
}
