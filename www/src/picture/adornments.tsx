// What is drawn around nodes: rings, the race, swap badges, and each node's `first`.
import type { JSX } from "preact";
import { clamp, hasSorted } from "../base/numbers";
import type { Id } from "../hanging/hanging";
import { colour, Label, LOOKS, ringLook, type Tone } from "./looks";
import { at, Shape } from "./marks";
import type { Point } from "./scene/edges";
import type { FigureScene, SceneNode } from "./scene/scene";

export function ringOf({ figure, scene }: FigureScene, { rank, id }: SceneNode): Tone | undefined {
  const { pose, pins, optimalRoots } = figure;
  const isLabelled = scene.glyph.fontSize !== undefined;
  // A labelled root stands out by itself.
  const pin = pins.findLast((pin) => pin.rank === rank && (!isLabelled || pin.tone !== "root"));
  const isOtherRoot = isLabelled && optimalRoots && rank !== pose.root && hasSorted(optimalRoots, id);
  return pin?.tone ?? (isOtherRoot ? "optimal" : undefined);
}

export function Rings(marks: FigureScene): JSX.Element {
  const { nodes, glyph } = marks.scene;
  return (
    <g>
      {nodes.flatMap((node) => {
        const tone = ringOf(marks, node);
        return tone ? (
          <Shape key={node.id} {...ringLook(tone)} glyph={glyph} grown={3.5} transform={at(node)} />
        ) : (
          []
        );
      })}
    </g>
  );
}

export function Cross(): JSX.Element {
  return (
    <g stroke={colour("paper")}>
      <circle r={7} fill={colour("wrong")} />
      <path d="m-3-3 6 6m0-6-6 6" stroke-width={1.6} />
    </g>
  );
}

export const inRace = ({ figure: { race }, scene: { nodes } }: FigureScene): SceneNode[] =>
  race ? nodes.filter(({ rank }) => race.beatenBy[rank] > race.decision) : [];

export const knockedOut = ({ figure: { race }, scene: { nodes } }: FigureScene): SceneNode[] =>
  race?.knocksOut ? nodes.filter(({ rank }) => race.beatenBy[rank] === race.decision) : [];

/** A dashed ring on each root that is still in the race, and a cross on each that this step knocks out. */
export function Race(marks: FigureScene): JSX.Element | null {
  const { glyph } = marks.scene;
  if (!marks.figure.race) return null;
  const ring = (node: SceneNode): JSX.Element => (
    <Shape
      key={node.id}
      data-in-race={node.id}
      {...ringLook("optimal")}
      glyph={glyph}
      grown={ringOf(marks, node) ? 7 : 3.5}
      transform={at(node)}
    />
  );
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
        inRace(marks).map(ring)
      ) : (
        <path fill="none" stroke={colour("accent")} d={circles(inRace(marks), glyph.radius + 1.5)} />
      )}
      {knockedOut(marks).map(cross)}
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
    <>
      <circle r={8} {...LOOKS.paper} stroke={colour("edge")} />
      <path
        d="M-4-2h8l-2-2M4 2h-8l2 2"
        fill="none"
        stroke={colour("muted")}
        stroke-width={1.2}
        stroke-linejoin="round"
      />
    </>
  );
}

/** Only a finished hanging shows them, since no step speaks of the input's order. */
export const swapped = ({ figure: { owner, pose }, scene: { nodes, glyph } }: FigureScene): SceneNode[] =>
  owner && glyph.fontSize ? nodes.filter(({ rank }) => pose.hanging.swapped[rank] === 1) : [];

export function Swaps(marks: FigureScene): JSX.Element {
  const { glyph } = marks.scene;
  const inset = 0.25 * glyph.radius - 1;
  return (
    <g>
      {swapped(marks).map(({ id, rank, x, y }) => {
        const awayFromParent = marks.figure.pose.parent(rank) > rank ? -1 : 1;
        const corner = { x: x + awayFromParent * (glyph.halfWidth - inset), y: y - glyph.radius + inset };
        return (
          <g key={id} data-swapped={id} transform={`${at(corner)} scale(${Math.min(1, glyph.radius / 15)})`}>
            <SwapBadge />
          </g>
        );
      })}
    </g>
  );
}

export function FirstBadge({
  first,
  width,
  height,
}: {
  first?: Id;
  width: number;
  height: number;
}): JSX.Element {
  return (
    <>
      <rect fill={colour("hung")} x={-width / 2} y={-height / 2} width={width} height={height} rx={4} />
      <Label {...LOOKS.paper}>{first}</Label>
    </>
  );
}

export function Firsts({
  figure: { firsts, pose },
  scene: { nodes, glyph },
}: FigureScene): JSX.Element | null {
  if (!firsts || !glyph.fontSize) return null;
  const height = 1.15 * glyph.fontSize;
  return (
    <g font-size={0.85 * glyph.fontSize}>
      {nodes
        .filter(({ rank }) => rank !== pose.root)
        .map(({ id, rank, x, y }) => (
          <g key={id} data-first={id} transform={at({ x, y: y + glyph.radius + 0.3 * height })}>
            <FirstBadge
              first={firsts[rank]}
              width={2 * glyph.halfWidth - 0.6 * glyph.radius}
              height={height}
            />
          </g>
        ))}
    </g>
  );
}
