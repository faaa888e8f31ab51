// The controls that change the tree at its selected node.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import { degree, type Id, type Rank } from "../hanging/hanging";
import type { Pose } from "../hanging/pose";
import { useWords } from "../words/language";
import { faultText } from "../words/messages";
import type { Editing, Picking } from "./use-editing";

/** A branch is what hangs under its top in the picture. A leaf moves alone, even when it is the root. */
export function applyToPair(
  { apply }: Editing,
  kind: Picking,
  { hanging, root }: Pose,
  node: Id,
  other: Id,
): void {
  const isLeaf = degree(hanging, hanging.inorder.indexOf(node)) === 1;
  if (kind === "swap_ids") apply([kind, node, other], node);
  else apply([kind, node, other, isLeaf ? other : hanging.inorder[root]], node);
}

interface EditBarProps {
  editing: Editing;
  pose: Pose;
  rank: Rank;
}

export function EditBar({ editing, pose, rank }: EditBarProps): JSX.Element {
  const { edit: t, common } = useWords();
  const { isBusy, picking, setPicking, apply } = editing;
  const node = pose.hanging.inorder[rank];
  const add = (): void => apply(["add_leaf", node], node);
  const remove = (): void => apply(["remove_leaf", node], undefined);
  const isTapped = useRef(false);
  const pick =
    (kind: Picking) =>
    (event?: MouseEvent): void => {
      isTapped.current = Boolean(event?.detail) && matchMedia("(hover: none)").matches;
      setPicking(kind);
    };
  const [move, swap] = [pick("move_branch"), pick("swap_ids")];
  useKeys({ a: add, Delete: remove, Backspace: remove, m: move, s: swap });

  // A phone's keyboard would cover the nodes.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (isTapped.current || field.current?.focus()), [picking]);

  const button = (label: string, press: (event?: MouseEvent) => void): JSX.Element => (
    <button type="button" aria-disabled={isBusy} onClick={press}>
      {label}
    </button>
  );
  if (!picking)
    return (
      <div class="edits">
        {button(t.add, add)}
        {button(t.move, move)}
        {button(t.swap, swap)}
        {degree(pose.hanging, rank) < 2 && button(t.remove, remove)}
      </div>
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    applyToPair(editing, picking, pose, node, Number(field.current?.value));
  };
  return (
    <div class="edits">
      <form onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && setPicking(undefined)}>
        <label>
          {t.pick[picking]({ node })}
          <input
            ref={field}
            placeholder={t.id}
            type="number"
            required
            min={1}
            max={pose.hanging.inorder.length}
          />
        </label>
        <IconButton icon="close" class="quiet" label={common.cancel} onClick={() => setPicking(undefined)} />
      </form>
    </div>
  );
}

/** What the last edit did, or why it was refused. */
export function EditNote({ editing: { fault, latest } }: { editing: Editing }): JSX.Element {
  const t = useWords();
  const [kind, node = 0, other = 0] = latest ?? [];
  return (
    <div class="edit-note" aria-live="polite">
      {fault ? (
        <p class="refusal" role="alert">
          {faultText(t, fault)}
        </p>
      ) : (
        kind && <p class="card">{t.edit.done[kind]({ node, other })}</p>
      )}
    </div>
  );
}
