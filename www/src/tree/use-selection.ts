import { useMemo } from "preact/hooks";
import { clamp } from "../base/numbers";
import { useKeys } from "../controls/use-keys";
import { type Id, NO_RANK, type Rank } from "../hanging/hanging";
import { type Figure, withSelection } from "../picture/figure";
import type { Actions } from "../session/actions";
import type { Session } from "../session/workspace";

interface Selection {
  /** With the selected node marked in each. */
  figures: Figure[];
  /** The one that the node was selected in; with no selection, the upper one. */
  active: Figure;
  select: (id: Id | undefined, figure?: Figure) => void;
}

/** The selected node, and the keys that move the selection. */
export function useSelection(plain: Figure[], session: Session, actions: Actions): Selection {
  const nodes = plain[0].pose.hanging.inorder.length;
  const selected = session.selected && session.selected <= nodes ? session.selected : undefined;
  const figures = useMemo(() => plain.map((figure) => withSelection(figure, selected)), [plain, selected]);
  const active = figures[selected === undefined || session.isSelectedAbove ? 0 : figures.length - 1];
  const select: Selection["select"] = (id, figure) =>
    actions.edit({
      selected: id,
      isSelectedAbove: id !== undefined && figures.length > 1 && figure === figures[0],
    });

  const { pose, selectedRank, focus } = active;
  const selectNear = (next: (rank: Rank) => Rank) => (): void =>
    select(
      pose.hanging.inorder[selectedRank === undefined ? focus : clamp(next(selectedRank), 0, nodes - 1)],
      active,
    );
  useKeys({
    "Shift+ArrowLeft": selectNear((rank) => rank - 1),
    "Shift+ArrowRight": selectNear((rank) => rank + 1),
    "Shift+ArrowUp": selectNear((rank) => (pose.parent(rank) === NO_RANK ? rank : pose.parent(rank))),
    Escape: () => select(undefined),
  });
  return { figures, active, select };
}
