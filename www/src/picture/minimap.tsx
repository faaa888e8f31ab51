import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { clamp } from "../base/numbers";
import type { Rank } from "../hanging/hanging";
import { useWords } from "../words/language";
import type { Figure } from "./figure";
import { colour, LOOKS, ringLook } from "./looks";
import { outline } from "./marks";
import { type Camera, fitted, rankAt, xOf } from "./scene/camera";
import { edgePath } from "./scene/edges";
import { buildScene } from "./scene/scene";

export const MINIMAP_HEIGHT = 44;

interface MinimapProps {
  figure: Figure;
  camera: Camera;
  onJump: (rank: Rank) => void;
}

/** The whole tree in small, with a frame around what is in view. Drag on it to pan. */
export function Minimap({ figure: { pose, pins }, camera, onJump }: MinimapProps): JSX.Element {
  const t = useWords();
  const { width } = camera;
  const nodes = pose.hanging.inorder.length;
  const whole = fitted(nodes, width);
  const shape = useMemo(() => {
    const { silhouette, edges } = buildScene(
      pose,
      fitted(nodes, width),
      { top: 7, bottom: MINIMAP_HEIGHT - 7 },
      [],
    );
    return silhouette.length > 0
      ? outline(silhouette)
      : edges.map(({ upper, lower }) => edgePath(upper, lower, 0)).join("");
  }, [pose, nodes, width]);

  const [left, right] = [0, width].map((x) => xOf(whole, clamp(rankAt(camera, x), -0.5, nodes - 0.5)));
  const drag = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    const map = event.currentTarget as SVGSVGElement;
    map.setPointerCapture(event.pointerId);
    onJump(rankAt(whole, event.clientX - map.getBoundingClientRect().left));
  };
  return (
    <svg
      class="minimap"
      role="img"
      aria-label={t.picture.minimap}
      width={width}
      height={MINIMAP_HEIGHT}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      <path {...LOOKS.silhouette} d={shape} />
      <rect
        fill={colour("accent")}
        fill-opacity={0.06}
        stroke={colour("accent")}
        x={left - 2}
        y={2}
        width={right - left + 4}
        height={MINIMAP_HEIGHT - 4}
        rx={4}
      />
      {pins.map(({ rank, tone }, index) => (
        <path key={index} {...ringLook(tone)} d={`M${xOf(whole, rank)} 5v8`} />
      ))}
    </svg>
  );
}
