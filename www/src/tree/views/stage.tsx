import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Find } from "../../controls/find";
import { IconButton } from "../../controls/icon";
import { useKeys } from "../../controls/use-keys";
import { useSize } from "../../controls/use-size";
import { ExportMenu } from "../../export/export-menu";
import { grouped, plural } from "../../sentence";
import type { Figure } from "../model/figure";
import type { Id, Rank, SolvedTree } from "../model/hanging";
import { fitted } from "../scene/camera";
import { hasRoomForIds } from "../scene/glyph";
import { Legend } from "./legend";
import { MINIMAP_HEIGHT, Minimap } from "./minimap";
import { Pane } from "./pane";
import { useCamera } from "./use-camera";

const ZOOM_STEP = 2;

interface StageProps {
  tree: SolvedTree;
  /** Drawn one above the other. */
  figures: Figure[];
  onSelect: (id: Id | undefined) => void;
  /** Further controls for the toolbar. */
  children: ComponentChildren;
}

/** The picture, with its toolbar, legend and minimap. */
export function Stage({ tree, figures, onSelect, children }: StageProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(box);
  const [main] = figures;
  const { inorder } = main.pose.hanging;
  const { selectedRank } = main;
  const nodes = inorder.length;

  const width = size?.width ?? 1;
  const hasMinimap = !hasRoomForIds(fitted(nodes, width), nodes);
  const height = Math.max(0, (size?.height ?? 0) - (hasMinimap ? MINIMAP_HEIGHT : 0));
  const [camera, move] = useCamera(svg, tree, nodes, width);

  useLayoutEffect(() => move.follow(main.focus), [main.focus]);
  useLayoutEffect(() => void (selectedRank !== undefined && move.follow(selectedRank)), [selectedRank]);
  const zoomIn = (): void => move.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => move.zoomBy(1 / ZOOM_STEP);
  useKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: move.fit });

  const goTo = (rank: Rank): void => {
    onSelect(inorder[rank]);
    // After the selection has been followed, so that this move is the one that lasts.
    requestAnimationFrame(() => move.closeIn(rank));
  };
  const find = (query: string): string | undefined => {
    const [, byRank, digits] = query.replaceAll(",", "").match(/^(#|rank)?\s*(\d+)$/i) ?? [];
    const number = Number(digits);
    if (!(number >= 1 && number <= nodes)) return `Give an id, or # and a rank, from 1 to ${grouped(nodes)}.`;
    goTo(byRank ? number - 1 : inorder.indexOf(number));
  };

  return (
    <>
      <div class="toolbar">
        <p class="summary">
          <b>{plural(nodes, "node")}</b> hung from {inorder[main.pose.root]}
        </p>
        {children}
        <Find label="Find a node by id, or by # and rank" placeholder="id or #rank" onFind={find} />
        <div class="buttons">
          <IconButton icon="minus" label="Zoom out" onClick={zoomOut} />
          <button type="button" onClick={move.fit}>
            Fit
          </button>
          <IconButton icon="plus" label="Zoom in" onClick={zoomIn} />
        </div>
        <ExportMenu name="reroot-tree" withPicture={(save) => svg.current && save(svg.current)} />
      </div>
      <div class="canvas" ref={box}>
        <svg
          ref={svg}
          class="picture"
          data-testid="tree"
          role="img"
          aria-label={`A tree of ${plural(nodes, "node")}, hung from node ${inorder[main.pose.root]}`}
          width={width}
          height={height}
          viewBox={`0 0 ${width} ${height}`}
        >
          {size &&
            figures.map((figure, index) => (
              <Pane
                key={index === 0 ? tree : index}
                figure={figure}
                camera={camera}
                top={(index * height) / figures.length}
                bottom={((index + 1) * height) / figures.length}
                onSelect={onSelect}
                onPin={move.closeIn}
              />
            ))}
        </svg>
        {size && hasMinimap && <Minimap figure={main} camera={camera} onJump={move.jumpTo} />}
      </div>
      <Legend figure={main} camera={camera} />
    </>
  );
}
