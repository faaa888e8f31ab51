// The controls that change the tree at its selected node.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import { degree, type Id, type Rank } from "../hanging/hanging";
import type { Pose } from "../hanging/pose";
import { useWords } from "../words/language";
import { run } from "../worker/queue";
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
  const [move, swap] = [() => setPicking("move_branch"), () => setPicking("swap_ids")];
  useKeys({ a: add, Delete: remove, Backspace: remove, m: move, s: swap });

  // On a phone, the keyboard would cover the nodes.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (matchMedia("(hover: hover)").matches && field.current?.focus()), [picking]);

  const button = (label: string, press: () => void): JSX.Element => (
    <button type="button" aria-disabled={isBusy} onClick={press}>
      {label}
    </button>
  );
  if (!picking)
    return (
      <div class="edits">
        {button(t.add, add)}
        {degree(pose.hanging, rank) < 2 && button(t.remove, remove)}
        {button(t.move, move)}
        {button(t.swap, swap)}
      </div>
    );
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const { value: other } = await run("readNumber", field.current?.value ?? "");
    if (other === undefined) field.current?.select();
    else applyToPair(editing, picking, pose, node, other);
  };
  return (
    <div class="edits">
      <form onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && setPicking(undefined)}>
        <label>
          {t.pick[picking]({ node })}
          <input ref={field} placeholder={t.id} inputMode="numeric" autocomplete="off" />
        </label>
        <IconButton icon="close" class="quiet" label={common.cancel} onClick={() => setPicking(undefined)} />
      </form>
    </div>
  );
}
