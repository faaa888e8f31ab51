// Drawing a tree by hand. The core makes each edit, and Undo replays all but the last.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Progress } from "../base/fault";
import { useIsFigure } from "../controls/figure";
import { useTask } from "../controls/use-task";
import type { Id } from "../hanging/hanging";
import { MAX_WHOLE_NODES } from "../picture/exported-tree";
import type { Actions } from "../session/actions";
import { isShort, textOf } from "../session/text";
import { type Edit, newInput } from "../session/workspace";
import type { Shown } from "../shell/use-solving";
import { run } from "../worker/queue";

const NOTE_MS = 5000;

/** An edit that waits for its second node. */
export type Picking = "move_branch" | "swap_ids";

export interface Editing extends Pick<Progress, "fault"> {
  /** The picture is about to change. */
  isBusy: boolean;
  /** The edit that was made a moment ago. */
  latest?: Edit | ["undo"];
  picking?: Picking;
  setPicking: (picking: Picking | undefined) => void;
  /** `selected` is the node to select afterwards. */
  apply: (edit: Edit, selected: Id | undefined) => void;
  undo?: () => void;
}

/** A number for a node that stays the same when a removal lowers its id. */
export const keyAfter = (edits: Edit[], id: Id): number =>
  edits.reduceRight((key, [kind, leaf]) => (kind === "remove_leaf" && key >= leaf ? key + 1 : key), id);

/** Undefined where the tree cannot be edited. */
export function useEditing(shown: Shown<"tree">, actions: Actions): Editing | undefined {
  const { text, session, isOutOfDate } = shown;
  const { from, original, done } = session.edits ?? { from: text, original: session.input, done: [] };
  const [start, progress] = useTask();
  const [picking, setPicking] = useState<Picking>();
  useLayoutEffect(() => {
    progress.cancel();
    setPicking(undefined);
  }, [text, isOutOfDate, session.selected, session.step]);

  const [latest, setLatest] = useState<Editing["latest"]>();
  useLayoutEffect(() => {
    if (!latest) return;
    const timer = setTimeout(setLatest, NOTE_MS, undefined);
    return () => clearTimeout(timer);
  }, [latest]);

  const isBusy = progress.isPending || isOutOfDate;
  const show = (edits: Edit[], selected: Id | undefined): void => {
    if (isBusy) return;
    start(async ({ signal }) => {
      const made = edits.length > 0 ? await run("edited", from, edits) : undefined;
      if (made?.fault || signal.aborted) return made?.fault;
      setPicking(undefined);
      setLatest(edits[done.length] ?? ["undo"]);
      const input = made?.value ? textOf(made.value) : original;
      // Back returns to the tree as it came.
      const entry = session.edits ? "same" : "new";
      actions.edit({ ...newInput(input), edits: { from, original, done: edits }, selected }, entry);
    });
  };
  const isSmall = shown.solution.best.inorder.length <= MAX_WHOLE_NODES && isShort(text.value);
  if (useIsFigure() || !(isSmall || session.edits)) return undefined;
  return {
    isBusy,
    fault: progress.fault,
    latest,
    picking,
    setPicking(next): void {
      progress.cancel();
      setPicking(next);
    },
    apply: (edit, selected) => show([...done, edit], selected),
    undo: done.length > 0 ? () => show(done.slice(0, -1), done.at(-1)?.[1]) : undefined,
  };
}
