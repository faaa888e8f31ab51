// The page's state is the few things that a link holds. All else is derived from them.
import type { Fault } from "../base/fault";
import type { Mode } from "./modes";
import type { Recipe } from "./recipe";
import type { SheetState } from "./sheet";
import { NO_TEXT, type Text } from "./text";

export type Problem = "tree" | "vote";

export interface WhatIf {
  /** Undefined for the best root. */
  root?: number;
  asListed: boolean;
  flips: number[];
}

/** A method of the core's draft, with its ids. */
export type Edit =
  | [kind: "add_leaf" | "remove_leaf", node: number]
  | [kind: "swap_ids", node: number, other: number]
  | [kind: "move_branch", top: number, parent: number, root: number];

export interface Session {
  input: Text | Recipe;
  answer: Text;
  sheet?: SheetState;
  /** Counted from 1. Undefined for the result, or for the start of an awards night. */
  step?: number;
  /** Counted from 1. */
  case?: number;
  whatIf?: WhatIf;
  /** A node's or a logo's id. */
  selected?: number;
  /** Of two trees, the node was selected in the upper: the user's own, or the one not taken. */
  isSelectedAbove?: boolean;
  /** A step is drawn beside the choice that it does not take. */
  showsOtherChoice?: boolean;
  /** Every root is listed, and the picture shows their race. */
  showsRoots?: boolean;
  /** How the input was drawn from an earlier one, whose text is `from`. No link holds it. */
  edits?: { from: Text; original: Session["input"]; done: Edit[] };
  /** The page of the lesson, from 1. */
  page?: number;
  /** What the reader has done to that page's figure, which says what the numbers mean. */
  touches?: number[];
  /** What practice asks about in place of the input. */
  exercise?: Text;
  /** The student's answers in practice, which no link holds. */
  picks?: number[][];
  /** A program failed on this input, so the next test tries it first. */
  isFailure?: boolean;
  /** Why the input is empty when it should not be, and the broken link that is to blame, if any. */
  missing?: { why: Fault; link?: string };
}

export interface Workspace extends Record<Problem, Session> {
  problem: Problem;
  mode: Mode;
  /** Outside the sessions, so that no link or saved page can hold one. */
  programs: Record<Problem, Text>;
  /** Tells the contents that this file had as a saved page. */
  savedStamp?: string;
  /** The texts that came from them, which need no address. */
  savedTexts?: string;
}

export interface Opening {
  problem: Problem;
  session: Session;
  /** Undefined to stay in the current one. */
  mode?: Mode;
}

export const otherProblem = (problem: Problem): Problem => (problem === "tree" ? "vote" : "tree");

export const sessionOf = (input: Session["input"]): Session => ({ input, answer: NO_TEXT });

export const missingSession = (why: Fault, link?: string): Session => ({
  ...sessionOf(NO_TEXT),
  missing: { why, link },
});

/** Equal for two sessions just when they have the same input and answer. */
export const textsOf = ({
  input,
  answer,
}: {
  input: { id: string } | Recipe;
  answer: { id: string };
}): string => JSON.stringify(["id" in input ? input.id : input, answer.id]);

export function withOpening(workspace: Workspace, { problem, session, mode }: Opening): Workspace {
  return { ...workspace, problem, mode: mode ?? workspace.mode, [problem]: session };
}

const AT_THE_RESULT: Partial<Session> = {
  step: undefined,
  case: undefined,
  whatIf: undefined,
  selected: undefined,
  isSelectedAbove: undefined,
};

/** An awards night starts so, wherever its rehearsal ended. */
export const beforeFirstBallot = (session: Session): Session => ({ ...session, ...AT_THE_RESULT });

export function withNightUnplayed(workspace: Workspace): Workspace {
  const { mode, problem, vote } = workspace;
  const isAwardsNight = mode === "figure" && problem === "vote" && vote.sheet?.status === "confirmed";
  return isAwardsNight ? { ...workspace, vote: beforeFirstBallot(vote) } : workspace;
}

/** The answer stays: people bring the two in either order. */
export const newInput = (input: Session["input"]): Partial<Session> => ({
  ...AT_THE_RESULT,
  input,
  sheet: undefined,
  edits: undefined,
  isFailure: undefined,
  missing: undefined,
  exercise: undefined,
  picks: undefined,
});

/** A new answer is shown at the result of its first wrong case. */
export const newAnswer = (answer: Text): Partial<Session> => ({ ...AT_THE_RESULT, answer });
