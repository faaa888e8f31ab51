// Everything that the worker can do. Jobs keep no state, so a worker can be replaced at any time.
import * as core from "../../../pkg/reroot.js";
import { MAX_SAVED_BYTES, MIB } from "../link/limits";
import type { Recipe } from "../state/recipe";
import type { WhatIf } from "../state/workspace";
import { type Hanging, indexHanging, indexTree, type SolvedTree } from "../tree/model/hanging";

export interface Alternative {
  hanging: Hanging;
  /** The first rank that differs from the best inorder. */
  losesAt: number | undefined;
}

export interface TreeCheck extends Omit<core.PageTreeCheck, "mistake"> {
  mistake?: Alternative & { node: number; climbIndex: number | undefined };
}

/** Workers have this, but TypeScript cannot load their types beside the page's. */
declare const FileReaderSync: new () => { readAsText: (file: Blob) => string };

export const jobs = {
  readFile(file: File): string {
    if (file.size > MAX_SAVED_BYTES)
      throw new Error(`${file.name} is larger than the limit of ${MAX_SAVED_BYTES / MIB} MiB.`);
    // Unlike `Blob.text`, this honours a UTF-16 byte-order mark.
    return new FileReaderSync().readAsText(file);
  },
  generate: (recipe: Recipe): string =>
    recipe.problem === "tree"
      ? core.generate_tree(recipe.shape, recipe.nodes, recipe.seed)
      : core.generate_vote(recipe.shape, recipe.ballots, recipe.cases, recipe.seed),

  tree: (input: string): SolvedTree => indexTree(core.page_tree(input)),
  whatIf(input: string, { root, asListed, flips }: WhatIf): Alternative {
    const { layout, losesAt } = core.page_what_if(input, root, asListed, Uint32Array.from(flips));
    return { hanging: indexHanging(layout), losesAt };
  },
  checkTree(input: string, answer: string): TreeCheck {
    const { mistake, ...check } = core.page_check_tree(input, answer);
    if (!mistake) return check;
    const { layout, ...where } = mistake;
    return { ...check, mistake: { ...where, hanging: indexHanging(layout) } };
  },
  placeOfNode: core.page_place_of_node,

  vote: core.page_votes,
  tally: core.page_tally,
  checkVote: core.check_vote,
};

export type JobName = keyof typeof jobs;
export type JobArgs<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type JobValue<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

/** Why a job gave no value. It has a place when the core refused the input. */
export type Failure = { message: string; mayPassAgain?: boolean } & Partial<Omit<core.Refusal, keyof Error>>;

export interface Request {
  name: JobName;
  args: unknown[];
}
export type Reply = { value: unknown } | { failure: Failure } | { crash: string };
