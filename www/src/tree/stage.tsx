import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Find } from "../controls/find";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import { PictureExports } from "../export/menu";
import type { Id, SolvedTree } from "../hanging/hanging";
import { ExportedTree } from "../picture/exported-tree";
import type { Figure } from "../picture/figure";
import { describeFigures, type PictureHandle, TreePicture } from "../picture/tree-picture";
import { showStage } from "../shell/intro";
import { useWords } from "../words/language";
import { run } from "../worker/queue";
import { FILE_NAME, treeAnimation } from "./animation";
import { applyToPair, EditBar, EditNote } from "./edit-bar";
import type { Editing } from "./use-editing";

const ZOOM_STEP = 2;

interface StageProps {
  tree: SolvedTree;
  /** Stands for it through any edits. */
  subject: object;
  figures: Figure[];
  /** The one of them that keys and searches are about. */
  active: Figure;
  /** The step, what-if or verdict that they show. */
  moment: unknown;
  /** What is shown, for an exported picture. */
  caption: string[];
  /** They show a mistake that a test has found, so the camera goes close to it. */
  closesIn?: boolean;
  isOutOfDate: boolean;
  onSelect: (id: Id | undefined, figure: Figure) => void;
  editing?: Editing;
}

/** The picture, with the toolbar and the keys that edit it and move its camera. */
export function Stage({
  tree,
  subject,
  figures,
  active,
  moment,
  caption,
  closesIn,
  isOutOfDate,
  onSelect,
  editing,
}: StageProps): JSX.Element {
  const t = useWords();
  const handle = useRef<PictureHandle>(null);
  const [isReadable, setReadable] = useState(true);
  const picture = (): PictureHandle => handle.current as PictureHandle;
  const zoomIn = (): void => picture().zoomBy(ZOOM_STEP);
  const zoomOut = (): void => picture().zoomBy(1 / ZOOM_STEP);
  const fit = (): void => picture().fit();
  useKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: fit, "Ctrl+z": () => editing?.undo?.() });

  const find = async (query: string): Promise<string | undefined> => {
    const order = active.pose.hanging.inorder;
    const digits = query.replace(/^(#|rank)/i, "");
    // Ranks are shown with thousands separators, so they may be typed so.
    const { value: number } = await run("readNumber", digits.replaceAll(",", ""));
    if (!number || number > order.length) return t.tree.notFound({ nodes: order.length });
    const rank = digits === query ? order.indexOf(number) : number - 1;
    onSelect(order[rank], active);
    handle.current?.closeIn(rank);
  };

  const { pose, selectedRank } = active;
  const choose: StageProps["onSelect"] = (id, figure) => {
    const selected = pose.hanging.inorder[selectedRank ?? -1];
    if (id !== undefined) showStage();
    if (!editing?.picking) onSelect(id, figure);
    else if (id === undefined || id === selected) editing.setPicking(undefined);
    else applyToPair(editing, editing.picking, pose, selected, id);
  };

  return (
    <>
      <div class="toolbar">
        {editing && selectedRank !== undefined ? (
          <EditBar editing={editing} pose={pose} rank={selectedRank} />
        ) : (
          <p class="summary">
            {describeFigures(t, figures)}
            {editing && isReadable && <span> · {t.edit.select}</span>}
          </p>
        )}
        <Find
          label={t.tree.find}
          placeholder={t.tree.findPlaceholder}
          subject={tree}
          isNeeded={!isReadable}
          onFind={find}
        />
        <div class="buttons" hidden={isReadable}>
          <IconButton icon="minus" label={t.tree.zoomOut} onClick={zoomOut} />
          <button type="button" onClick={fit}>
            {t.tree.fit}
          </button>
          <IconButton icon="plus" label={t.tree.zoomIn} onClick={zoomIn} />
        </div>
        {editing?.undo && (
          <IconButton icon="undo" label={t.edit.undo} isOff={editing.isBusy} onClick={editing.undo} />
        )}
      </div>
      <PictureExports
        name={FILE_NAME}
        isOff={isOutOfDate}
        picture={() => <ExportedTree t={t} figures={figures} caption={caption} camera={picture().camera} />}
        animation={treeAnimation(t, tree)}
      />
      <TreePicture
        figures={figures}
        subject={subject}
        moment={moment}
        closesIn={closesIn}
        follows={selectedRank}
        handle={handle}
        onReadable={setReadable}
        onSelect={choose}
        onDrop={
          editing && ((node, other, { pose }) => applyToPair(editing, "move_branch", pose, node, other))
        }
      />
      {editing && <EditNote editing={editing} />}
    </>
  );
}
