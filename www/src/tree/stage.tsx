import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Find } from "../controls/find";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import { ExportMenu } from "../export/export-menu";
import type { Id, SolvedTree } from "../hanging/hanging";
import { ExportedTree } from "../picture/exported-tree";
import type { Figure } from "../picture/figure";
import { describeFigures, type PictureHandle, TreePicture } from "../picture/tree-picture";
import { useWords } from "../words/language";
import { run } from "../worker/queue";

const ZOOM_STEP = 2;

interface StageProps {
  tree: SolvedTree;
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
  /** Further controls for the toolbar. */
  children: ComponentChildren;
}

/** The picture, with the toolbar and the keys that move its camera. */
export function Stage({
  tree,
  figures,
  active,
  moment,
  caption,
  closesIn,
  isOutOfDate,
  onSelect,
  children,
}: StageProps): JSX.Element {
  const t = useWords();
  const handle = useRef<PictureHandle>(null);
  const [isReadable, setReadable] = useState(true);
  const picture = (): PictureHandle => handle.current as PictureHandle;
  const zoomIn = (): void => picture().zoomBy(ZOOM_STEP);
  const zoomOut = (): void => picture().zoomBy(1 / ZOOM_STEP);
  const fit = (): void => picture().fit();
  useKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: fit });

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

  return (
    <>
      <div class="toolbar">
        <p class="summary">{describeFigures(t, figures)}</p>
        {children}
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
        <ExportMenu
          name="reroot-tree"
          isOff={isOutOfDate}
          picture={() => <ExportedTree figures={figures} caption={caption} camera={picture().camera} />}
        />
      </div>
      <TreePicture
        figures={figures}
        subject={tree}
        moment={moment}
        closesIn={closesIn}
        follows={active.selectedRank}
        handle={handle}
        onReadable={setReadable}
        onSelect={onSelect}
      />
    </>
  );
}
