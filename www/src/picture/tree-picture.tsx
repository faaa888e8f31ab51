// The picture of a tree. It takes figures, and knows nothing of the page around it.
import type { JSX, Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useSize } from "../base/use-size";
import type { Rank } from "../hanging/hanging";
import type { Words } from "../words/catalogue";
import { useWords } from "../words/language";
import type { Figure } from "./figure";
import { Legend } from "./legend";
import { LivePane, type NodeEvents } from "./live-pane";
import { LOOKS } from "./looks";
import { MINIMAP_HEIGHT, Minimap } from "./minimap";
import { placePanes } from "./pane";
import { type Camera, fitted } from "./scene/camera";
import { hasRoomForIds } from "./scene/glyph";
import { type CameraControls, useCamera } from "./use-camera";

export interface PictureHandle extends CameraControls {
  camera: Camera;
}

interface TreePictureProps extends NodeEvents {
  /** Hangings of one tree, drawn one above the other. */
  figures: Figure[];
  /** Stands for that tree. A new one is fitted afresh, while new figures of the same one glide into place. */
  subject: object;
  /** Stands for what the figures tell. At a new one, the camera comes back to their focus. */
  moment: unknown;
  /** It then also comes close enough to read the ids there. */
  closesIn?: boolean;
  /** The camera follows this rank too, when it changes. */
  follows?: Rank;
  handle?: Ref<PictureHandle>;
  /** Told whether all of the tree is in view, with its ids. */
  onReadable?: (isReadable: boolean) => void;
}

export function describeFigures({ picture: t }: Words, figures: Figure[]): string {
  const nodes = figures[0].pose.hanging.inorder.length;
  const [root, best] = figures.map(({ pose }) => pose.hanging.inorder[pose.root]);
  if (!best) return t.oneTree({ nodes, root });
  return figures[0].owner === "yours" ? t.twoTrees({ nodes, yours: root, best }) : t.nodes({ nodes });
}

/** With its minimap and legend. */
export function TreePicture({
  figures,
  subject,
  moment,
  closesIn,
  follows,
  handle,
  onReadable,
  ...events
}: TreePictureProps): JSX.Element {
  const t = useWords();
  const box = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(box);
  const [main] = figures;
  const nodes = main.pose.hanging.inorder.length;

  const width = size?.width ?? 1;
  const hasMinimap = !hasRoomForIds(fitted(nodes, width), nodes);
  const height = Math.max(0, (size?.height ?? 0) - (hasMinimap ? MINIMAP_HEIGHT : 0));
  const [camera, move] = useCamera(svg, subject, nodes, width);
  useImperativeHandle(handle ?? null, () => ({ ...move, camera }));
  const isReadable = !size || (!hasMinimap && camera.spacing <= fitted(nodes, width).spacing);
  useLayoutEffect(() => onReadable?.(isReadable), [isReadable]);
  const isClose = closesIn && hasMinimap && size !== undefined;
  useLayoutEffect(() => move[isClose ? "closeIn" : "follow"](main.focus), [moment, isClose]);
  useLayoutEffect(() => void (follows !== undefined && move.follow(follows)), [follows]);
  const panes = useMemo(
    () => placePanes(figures, camera, { top: 0, bottom: height }),
    [figures, camera, height],
  );

  return (
    <>
      <div class="canvas" dir="ltr" ref={box}>
        <svg
          ref={svg}
          class="picture"
          {...LOOKS.picture}
          data-testid="tree"
          role="img"
          aria-label={describeFigures(t, figures)}
          width={width}
          height={height}
          viewBox={`0 0 ${width} ${height}`}
        >
          <g key={subject}>
            {size &&
              panes.map((pane, index) => (
                <LivePane key={index} {...pane} {...events} labels={t.picture} onPin={move.closeIn} />
              ))}
          </g>
        </svg>
        {size && hasMinimap && <Minimap figure={main} camera={camera} onJump={move.jumpTo} />}
      </div>
      {size ? <Legend t={t.legend} panes={panes} /> : <ul class="legend" />}
    </>
  );
}
