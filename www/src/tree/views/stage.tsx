import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Find } from "../../controls/find";
import { IconButton } from "../../controls/icon";
import { useKeys } from "../../controls/use-keys";
import { useSize } from "../../controls/use-size";
import { ExportMenu } from "../../export/export-menu";
import { grouped, plural } from "../../sentence";
import { run } from "../../worker/queue";
import type { Figure } from "../model/figure";
import type { Id, SolvedTree } from "../model/hanging";
import { fitted } from "../scene/camera";
import { hasRoomForIds } from "../scene/glyph";
import { ExportedTree } from "./exported";
import { Legend } from "./legend";
import { MINIMAP_HEIGHT, Minimap } from "./minimap";
import { Panes } from "./pane";
import { useCamera } from "./use-camera";

const ZOOM_STEP = 2;

interface StageProps {
  tree: SolvedTree;
  /** Drawn one above the other. */
  figures: Figure[];
  /** The one of them that keys and searches are about. */
  active: Figure;
  /** What is shown, for an exported picture. */
  caption: string;
  isOutOfDate: boolean;
  onSelect: (id: Id | undefined, figure: Figure) => void;
  /** Further controls for the toolbar. */
  children: ComponentChildren;
}

/** The picture, with its toolbar, legend and minimap. */
export function Stage({
  tree,
  figures,
  active,
  caption,
  isOutOfDate,
  onSelect,
  children,
}: StageProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(box);
  const [main] = figures;
  const { inorder } = main.pose.hanging;
  const { selectedRank } = active;
  const nodes = inorder.length;

  const width = size?.width ?? 1;
  const hasMinimap = !hasRoomForIds(fitted(nodes, width), nodes);
  const height = Math.max(0, (size?.height ?? 0) - (hasMinimap ? MINIMAP_HEIGHT : 0));
  const [camera, move] = useCamera(svg, tree, nodes, width);

  useLayoutEffect(() => move.follow(main.focus), [main.pose]);
  useLayoutEffect(() => void (selectedRank !== undefined && move.follow(selectedRank)), [selectedRank]);
  const zoomIn = (): void => move.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => move.zoomBy(1 / ZOOM_STEP);
  useKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: move.fit });

  const find = async (query: string): Promise<string | undefined> => {
    const digits = query.replace(/^(#|rank)/i, "");
    // Ranks are shown with thousands separators, so they may be typed so.
    const { value: number } = await run("readNumber", digits.replaceAll(",", ""));
    if (!number || number > nodes) return `Give an id, or # and a rank, from 1 to ${grouped(nodes)}.`;
    const order = active.pose.hanging.inorder;
    const rank = digits === query ? order.indexOf(number) : number - 1;
    onSelect(order[rank], active);
    move.closeIn(rank);
  };
  const [root, bestRoot] = figures.map(({ pose }) => pose.hanging.inorder[pose.root]);
  const hungFrom = bestRoot ? `yours hung from ${root}, the best from ${bestRoot}` : `hung from ${root}`;

  return (
    <>
      <div class="toolbar">
        <p class="summary">
          <b>{plural(nodes, "node")}</b> {hungFrom}
        </p>
        {children}
        <Find
          label="Find a node by id, or by # and rank"
          placeholder="id or #rank"
          subject={tree}
          onFind={find}
        />
        <div class="buttons">
          <IconButton icon="minus" label="Zoom out" onClick={zoomOut} />
          <button type="button" onClick={move.fit}>
            Fit
          </button>
          <IconButton icon="plus" label="Zoom in" onClick={zoomIn} />
        </div>
        <ExportMenu
          name="reroot-tree"
          isOff={isOutOfDate}
          picture={() => <ExportedTree figures={figures} caption={caption} camera={camera} />}
        />
      </div>
      <div class="canvas" ref={box}>
        <svg
          ref={svg}
          class="picture"
          data-testid="tree"
          role="img"
          aria-label={`A tree of ${plural(nodes, "node")}, ${hungFrom}`}
          width={width}
          height={height}
          viewBox={`0 0 ${width} ${height}`}
        >
          {size && (
            <Panes
              key={tree}
              figures={figures}
              camera={camera}
              top={0}
              bottom={height}
              onSelect={onSelect}
              onPin={move.closeIn}
            />
          )}
        </svg>
        {size && hasMinimap && <Minimap figure={main} camera={camera} onJump={move.jumpTo} />}
      </div>
      <Legend figure={main} camera={camera} />
    </>
  );
}
