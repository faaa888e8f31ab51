// What is drawn around nodes: rings, the race, swap badges, and each node's `first`.
import type { JSX } from "preact";
import { clamp, hasSorted } from "../base/numbers";
import { settledIn } from "./figure";
import { at, type MarksProps, Shape } from "./marks";
import type { Point } from "./scene/edges";
import type { SceneNode } from "./scene/scene";

export function Rings({
  figure: { pose, pins, optimalRoots },
  scene: { nodes, glyph },
}: MarksProps): JSX.Element {
  const isLabelled = glyph.fontSize !== undefined;
  // A labelled root stands out by itself.
  const ringed = pins.filter(({ tone }) => !isLabelled || tone !== "root");
  const toneOf = ({ rank, id }: SceneNode): string | undefined => {
    const isOtherRoot = isLabelled && optimalRoots && rank !== pose.root && hasSorted(optimalRoots, id);
    return ringed.findLast((pin) => pin.rank === rank)?.tone ?? (isOtherRoot ? "optimal" : undefined);
  };
  return (
    <g>
      {nodes.filter(toneOf).map((node) => (
        <Shape key={node.id} class={`ring ${toneOf(node)}`} glyph={glyph} grown={3.5} transform={at(node)} />
      ))}
    </g>
  );
}

export function Cross(): JSX.Element {
  return (
    <g class="cross">
      <circle r={7} />
      <path d="m-3-3 6 6m0-6-6 6" />
    </g>
  );
}

/** A dashed ring on each root that is still in the race, and a cross on each that this step knocks out. */
export function Race({ figure: { race, pins }, scene: { nodes, glyph } }: MarksProps): JSX.Element | null {
  if (!race) return null;
  const inRace = nodes.filter(({ rank }) => race.beatenBy[rank] > race.decision);
  const out = nodes.filter(({ rank }) => race.knocksOut && race.beatenBy[rank] === race.decision);
  const ring = (node: SceneNode): JSX.Element => {
    const isRinged = pins.some((pin) => pin.rank === node.rank && pin.tone !== "root");
    return (
      <Shape
        key={node.id}
        data-in-race={node.id}
        class="ring optimal"
        glyph={glyph}
        grown={isRinged ? 7 : 3.5}
        transform={at(node)}
      />
    );
  };
  const cross = (node: SceneNode): JSX.Element => {
    const { id, x, y } = node;
    const corner = glyph.fontSize ? { x: x + 0.8 * glyph.halfWidth, y: y + 0.7 * glyph.radius } : node;
    return (
      <g
        key={id}
        data-knocked-out={id}
        transform={`${at(corner)} scale(${clamp(glyph.radius / 15, 0.45, 1)})`}
      >
        <Cross />
      </g>
    );
  };
  return (
    <g>
      {glyph.fontSize ? (
        inRace.map(ring)
      ) : (
        <path class="ring optimal is-fine" d={circles(inRace, glyph.radius + 1.5)} />
      )}
      {out.map(cross)}
    </g>
  );
}

/** Hundreds of dots may be ringed, and one path is much quicker to restyle than as many elements. */
const circles = (centres: Point[], radius: number): string =>
  centres
    .map(({ x, y }) => `M${x.toFixed(1)} ${(y - radius).toFixed(1)}a${radius} ${radius} 0 1 0 .01 0`)
    .join("");

export function SwapBadge(): JSX.Element {
  return (
    <g class="swap">
      <circle r={8} />
      <path d="M-4-2h8l-2-2M4 2h-8l2 2" />
    </g>
  );
}

export function Swaps({ figure, scene: { nodes, glyph } }: MarksProps): JSX.Element {
  const { hanging, parent } = figure.pose;
  const settled = settledIn(figure);
  const inset = 0.25 * glyph.radius - 1;
  return (
    <g>
      {nodes
        .filter(({ rank }) => hanging.swapped[rank] === 1 && rank < settled)
        .map(({ id, rank, x, y }) => {
          const awayFromParent = parent(rank) > rank ? -1 : 1;
          const corner = { x: x + awayFromParent * (glyph.halfWidth - inset), y: y - glyph.radius + inset };
          return (
            <g
              key={id}
              data-swapped={id}
              transform={`${at(corner)} scale(${Math.min(1, glyph.radius / 15)})`}
            >
              <SwapBadge />
            </g>
          );
        })}
    </g>
  );
}

export function Firsts({
  figure: { firsts, pose },
  scene: { nodes, glyph },
}: MarksProps): JSX.Element | null {
  if (!firsts || !glyph.fontSize) return null;
  const height = 1.15 * glyph.fontSize;
  const halfWidth = glyph.halfWidth - 0.3 * glyph.radius;
  return (
    <g class="first" font-size={0.85 * glyph.fontSize}>
      {nodes
        .filter(({ rank }) => rank !== pose.root)
        .map(({ id, rank, x, y }) => (
          <g key={id} data-first={id} transform={at({ x, y: y + glyph.radius + 0.3 * height })}>
            <rect x={-halfWidth} y={-height / 2} width={2 * halfWidth} height={height} rx={4} />
            <text>{firsts[rank]}</text>
          </g>
        ))}
    </g>
  );
}
