// Everything that the worker can do. A job's result depends on its arguments alone, so a worker can be
// replaced at any time. The input comes first among them, and the answer second.

import * as core from "../../../pkg/reroot.js";
import type { Fault } from "../base/fault";
import { type Hanging, indexHanging, indexTree, type SolvedTree } from "../hanging/hanging";
import type { Recipe } from "../session/recipe";
import type { SheetState } from "../session/sheet";
import type { Text } from "../session/text";
import type { Edit, WhatIf } from "../session/workspace";
import { readInput, readsAnswer } from "./sharing";
import { type SheetResult, sheetResult } from "./sheet-result";
import type { SheetForm, Source } from "./source";

export interface Alternative {
  hanging: Hanging;
  /** The first rank that differs from the best inorder. */
  losesAt: number | undefined;
}

export interface TreeCheck extends Omit<core.PageTreeCheck, "mistake"> {
  mistake?: Alternative & Omit<core.PageMistake, "layout">;
}

export interface Votes extends core.PageVotes {
  /** What the user had said of the input when it was read. */
  said?: SheetState;
  /** Only a sheet has one. */
  count?: SheetResult;
}

/** A moment of a replay, and what to tell of it. The case and the rows count from 0. */
export interface Question {
  said?: SheetState;
  case: number;
  /** How many ballots are in. Only a sheet may be asked about none. */
  counted: number;
  /** Logos share a rank until one of the first so many rules parts them. */
  rules: number;
  rows: [start: number, end: number];
  selected?: number;
}

/** For a job that is asked only of an input with a result. */
const counted = (input: Source, said?: SheetState): core.PageVoteInput =>
  input.vote(said).core as core.PageVoteInput;

export const jobs = {
  checkRecipe: (recipe: Recipe): void =>
    recipe.problem === "tree"
      ? core.page_check_tree_recipe(recipe.shape, recipe.nodes, recipe.seed)
      : core.page_check_vote_recipe(recipe.shape, recipe.ballots, recipe.cases, recipe.seed),
  generate(recipe: Recipe): string {
    // The module's own errors are only words, and would pass for a crash.
    jobs.checkRecipe(recipe);
    return recipe.problem === "tree"
      ? core.generate_tree(recipe.shape, recipe.nodes, recipe.seed)
      : core.generate_vote(recipe.shape, recipe.ballots, recipe.cases, recipe.seed);
  },
  exercise: core.page_exercise,
  readNumber: core.page_read_number,

  tree: (input: Source): SolvedTree => indexTree(input.tree.solve()),
  whatIf(input: Source, { root, asListed, flips }: WhatIf): Alternative {
    const { layout, losesAt } = input.tree.what_if(root, asListed, Uint32Array.from(flips));
    return { hanging: indexHanging(layout), losesAt };
  },
  race: (input: Source): core.PageRace => input.tree.race(),
  bestStartingWith: (input: Source, start: number): Uint32Array | undefined =>
    input.tree.best_starting_with(start),
  checkTree(input: Source, answer: Source): TreeCheck {
    const { mistake, ...check } = input.tree.check(answer.bytes);
    if (!mistake) return check;
    const { layout, ...where } = mistake;
    return { ...check, mistake: { ...where, hanging: indexHanging(layout) } };
  },
  edited(input: Source, edits: Edit[]): string {
    const draft = new core.PageDraft(input.tree);
    for (const [kind, ...ids] of edits) Reflect.apply(draft[kind], draft, ids);
    return draft.into_input(input.bytes);
  },
  edgeListSizes: (input: Source): Uint32Array => core.page_edge_list_sizes(input.bytes),
  convertEdges: (input: Source, nodes: number): string | undefined =>
    core.page_convert_edges(input.bytes, nodes),
  placeOfNode: (input: Source, node: number): core.Place | undefined =>
    core.page_place_of_node(input.bytes, node),

  vote(input: Source, said?: SheetState): { votes?: Votes; form?: SheetForm } {
    const { core, form } = input.vote(said);
    const count = core && form && sheetResult(input, form, said);
    // A reply's arrays leave this thread, and the form is needed again.
    return { votes: core && { ...core.solve(), said, count }, form: structuredClone(form) };
  },
  tally: (input: Source, question: Question): core.PageTally =>
    counted(input, question.said).tally(
      question.case,
      question.counted,
      question.rules,
      ...question.rows,
      question.selected,
    ),
  checkVote: (input: Source, answer: Source, said?: SheetState): core.PageVoteCheck =>
    counted(input, said).check(answer.bytes),

  readInput,
  readsAnswer,
};

type AsThePageHasIt<Arg> = Arg extends Source ? Text : Arg;
type AsThePageHasThem<Args> = { [At in keyof Args]: AsThePageHasIt<Args[At]> };

export type JobName = keyof typeof jobs;
export type JobArgs<Name extends JobName> = AsThePageHasThem<Parameters<(typeof jobs)[Name]>>;
export type JobValue<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface Request {
  name: JobName;
  /** A text comes with its bytes, unless the worker already holds it for that position. */
  args: ({ value: unknown } | { bytes?: Uint8Array })[];
}
export type Reply = { value: unknown } | { fault: Fault };
