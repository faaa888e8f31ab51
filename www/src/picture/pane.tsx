import { pointer } from "d3-selection";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Id, Rank } from "../hanging/hanging";
import { useWords } from "../words/language";
import { isolated } from "../words/sentence";
import { Firsts, Race, Rings, Swaps } from "./adornments";
import { Regions, Tags } from "./annotations";
import type { Figure } from "./figure";
import { Edges, Hook, Nodes } from "./marks";
import { type Camera, xOf } from "./scene/camera";
import { COMPARISON_HEIGHT } from "./scene/comparison";
import type { Band } from "./scene/depth-scale";
import { buildScene, type Scene, type SceneNode } from "./scene/scene";
import { Strips, stripAt, stripsHeight } from "./strip";
import { useMorph } from "./use-morph";

interface SharedProps extends Band {
  camera: Camera;
  onSelect?: (id: Id | undefined, figure: Figure) => void;
  onPin?: (rank: Rank) => void;
}

/** The figures one above the other, in equal shares of the height. */
export function Panes({ figures, top, bottom, ...shared }: SharedProps & { figures: Figure[] }): JSX.Element {
  const t = useWords();
  const edge = (index: number): number => top + (index * (bottom - top)) / figures.length;
  return (
    <>
      {figures.map((figure, index) => (
        <Pane
          key={index}
          figure={figure}
          title={figures.length > 1 && figure.owner ? t.picture[figure.owner] : undefined}
          top={edge(index)}
          bottom={edge(index + 1)}
          {...shared}
        />
      ))}
    </>
  );
}

/** One tree over its strips. */
function Pane({
  figure,
  title,
  camera,
  top,
  bottom,
  onSelect,
  onPin,
}: SharedProps & { figure: Figure; title?: string }): JSX.Element {
  const { pose, pins, losesAt } = figure;
  const stripTop = bottom - stripsHeight(figure.strips);
  const nodeRoom = Math.min(20, camera.spacing / 2) + 6;
  const treeBottom = stripTop - nodeRoom - (figure.climbed ? COMPARISON_HEIGHT + 4 : 0);
  const target = useMemo(
    () =>
      buildScene(
        pose,
        camera,
        { top: top + 44, bottom: treeBottom },
        pins.map(({ rank }) => rank),
      ),
    [pose, camera, top, treeBottom, pins],
  );
  const scene = useMorph(target, pose);
  const marks = { figure, scene };
  const annotated = { ...marks, camera, top: top + (title ? 24 : 0), bottom: stripTop - 6 };

  const onClick = (event: MouseEvent): void => {
    const element = event.target as SVGElement;
    const pin = element.closest<SVGElement>("[data-pin]")?.dataset.pin;
    const [x, y] = pointer(event, element.ownerSVGElement);
    const node = nearest(scene, x, y < stripTop ? y : undefined);
    // A second strip holds other ids than the nodes above it.
    const id = node && y >= stripTop ? stripAt(figure.strips, y - stripTop).order[node.rank] : node?.id;
    if (pin) onPin?.(Number(pin));
    else onSelect?.(id, figure);
  };

  const guides = scene.glyph.fontSize
    ? scene.nodes.filter(({ rank }) => rank < figure.strips[0].written)
    : [];
  const lossWidth = Math.max(3, 2 * scene.glyph.halfWidth + 12);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard selects nodes through shortcuts and the find box
    <g onClick={onClick}>
      <rect class="paper" y={top} width={camera.width} height={bottom - top} />
      {losesAt !== undefined && Math.abs(xOf(camera, losesAt)) < 2 * camera.width && (
        <rect
          class="region wrong"
          x={xOf(camera, losesAt) - lossWidth / 2}
          y={top + 8}
          width={lossWidth}
          height={bottom - top - 10}
          rx={8}
        />
      )}
      <Regions {...annotated} />
      <path
        class="guides"
        d={guides.map(({ x, y }) => `M${x.toFixed(1)} ${stripTop}V${y.toFixed(1)}`).join("")}
      />
      <Edges {...marks} />
      <Hook {...marks} />
      <Nodes {...marks} />
      <Rings {...marks} />
      <Race {...marks} />
      {scene.glyph.fontSize && <Swaps {...marks} />}
      <Firsts {...marks} />
      <Strips {...marks} camera={camera} top={stripTop} />
      <Tags {...annotated} />
      {title && (
        <text class="title start" x={14} y={top + 18}>
          {isolated(title)}
        </text>
      )}
    </g>
  );
}

/** The node near a point; in the strip, where there is no `y`, the one above it. */
function nearest({ nodes, glyph }: Scene, x: number, y: number | undefined): SceneNode | undefined {
  const distance = (node: SceneNode): number => Math.hypot(node.x - x, node.y - (y ?? node.y));
  const [closest] = nodes.toSorted((a, b) => distance(a) - distance(b));
  return closest && distance(closest) <= Math.max(20, glyph.halfWidth + 6) ? closest : undefined;
}
