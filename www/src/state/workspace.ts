// The page's state is the few things that a link holds. All else is derived from them.
import type { Recipe } from "./recipe";

export type Problem = "tree" | "vote";

export interface WhatIf {
  /** Undefined for the best root. */
  root?: number;
  asListed: boolean;
  flips: number[];
}

export interface Session {
  input: string | Recipe;
  answer: string;
  /** Counted from 1. Undefined for the result. */
  step?: number;
  /** Counted from 1. */
  case?: number;
  whatIf?: WhatIf;
  /** Why the input is empty when it should not be, such as a cut link. Never part of a link. */
  missing?: string;
  /** A text too long for its box was pasted. Never part of a link. */
  hasLongPaste?: boolean;
}

export interface Workspace extends Record<Problem, Session> {
  problem: Problem;
}

export interface Opening {
  problem: Problem;
  session: Session;
}

export interface Actions {
  /** Changes the current session in place. */
  edit: (change: Partial<Session>) => void;
  /** Replaces a session as a new entry in the browser's history, so that Back returns to the old one. */
  open: (opening: Opening) => void;
  switchTo: (problem: Problem) => void;
}

export const otherProblem = (problem: Problem): Problem => (problem === "tree" ? "vote" : "tree");

export const sessionOf = (input: Session["input"]): Session => ({ input, answer: "" });

export const missingSession = (why: string): Session => ({ ...sessionOf(""), missing: why });

export function withOpening(workspace: Workspace, { problem, session }: Opening): Workspace {
  return { ...workspace, problem, [problem]: session };
}

/** A new answer is shown at the result of its first wrong case. */
export const newAnswer = (answer: string): Partial<Session> => ({
  answer,
  step: undefined,
  case: undefined,
  whatIf: undefined,
});
