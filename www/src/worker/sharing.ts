// What the core could read of a text, which is all that a link may hold of it.
import { page_reads_answer } from "../../../pkg/reroot.js";
import type { Recipe } from "../session/recipe";
import type { SheetState } from "../session/sheet";
import type { Problem } from "../session/workspace";
import { type SheetResult, sheetResult } from "./sheet-result";
import { isRefusal, refusesAs, Source } from "./source";

export type ReadInput =
  | { kind: "whole" | "refused" | "uncountedSheet" }
  | ({ kind: "ballots"; isWeighted: boolean } & ReturnType<Source["sheet"]["shared"]> &
      Pick<SheetResult, "title" | "totals">);

export function readInput(input: Source, problem: Problem, state?: SheetState): ReadInput {
  try {
    // Either reading throws its refusal.
    if (problem === "tree" && input.tree) return { kind: "whole" };
    const { core, form } = input.vote(state);
    if (!form) return { kind: "whole" };
    if (!core) return { kind: "uncountedSheet" };
    const { title, totals, weights } = sheetResult(input, form, state);
    return { kind: "ballots", ...input.sheet.shared(), title, totals, isWeighted: weights.length > 0 };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { kind: refusesAs(error, "voteSheet") ? "uncountedSheet" : "refused" };
  }
}

/** It throws the input's refusal, since then nothing says how many numbers to look for. */
export function readsAnswer(
  input: Source | Recipe,
  answer: Source,
  problem: Problem,
  state?: SheetState,
): boolean {
  const ofRecipe = (recipe: Recipe): number => (recipe.problem === "tree" ? recipe.nodes : recipe.cases);
  const ofText = (text: Source): number =>
    problem === "tree" ? text.tree.nodes() : (text.vote(state).core?.cases() ?? 1);
  return page_reads_answer(
    answer.bytes,
    problem === "tree",
    input instanceof Source ? ofText(input) : ofRecipe(input),
  );
}
