// One tree over its strips. It only draws, so the page, a file and the module all use it.
import type { JSX } from "preact";
import { isolated } from "../words/sentence";
import { Firsts, Race, Rings, Swaps } from "./adornments";
import { Regions, Tags } from "./annotations";
import type { Figure, Labels } from "./figure";
import { Label, LOOKS, soft } from "./looks";
import { Edges, Hook, Nodes } from "./marks";
import { type Camera, xOf } from "./scene/camera";
import { COMPARISON_HEIGHT } from "./scene/comparison";
import type { Band } from "./scene/depth-scale";
import type { FigureScene } from "./scene/scene";
import { buildScene } from "./scene/scene";
import { Strips, stripsHeight } from "./strip";

export interface PlacedPane extends FigureScene, Band {
  camera: Camera;
  stripTop: number;
  /** There is another, so each is named. */
  hasTitle: boolean;
}

/** The figures one above the other, in equal shares of the band. */
export function placePanes(figures: Figure[], camera: Camera, band: Band): PlacedPane[] {
  const edge = (index: number): number => band.top + (index * (band.bottom - band.top)) / figures.length;
  return figures.map((figure, index) => {
    const [top, bottom] = [edge(index), edge(index + 1)];
    const stripTop = bottom - stripsHeight(figure.strips);
    const nodeRoom = Math.min(20, camera.spacing / 2) + 6;
    const treeBottom = stripTop - nodeRoom - (figure.climbed ? COMPARISON_HEIGHT + 4 : 0);
    const pinned = figure.pins.map(({ rank }) => rank);
    const scene = buildScene(figure.pose, camera, { top: top + 44, bottom: treeBottom }, pinned);
    return { figure, scene, camera, top, bottom, stripTop, hasTitle: figures.length > 1 };
  });
}

export function Pane(props: PlacedPane & { labels: Labels }): JSX.Element {
  const { figure, scene, camera, top, bottom, stripTop, labels } = props;
  const { owner, losesAt } = figure;
  const title = props.hasTitle && owner && labels[owner];
  const marks = { figure, scene };
  const annotated = { ...marks, camera, top: top + (title ? 24 : 0), bottom: stripTop - 6 };
  const guides = scene.glyph.fontSize
    ? scene.nodes.filter(({ rank }) => rank < figure.strips[0].written)
    : [];
  const lossWidth = Math.max(3, 2 * scene.glyph.halfWidth + 12);
  return (
    <>
      <rect {...LOOKS.paper} y={top} width={camera.width} height={bottom - top} />
      {losesAt !== undefined && Math.abs(xOf(camera, losesAt)) < 2 * camera.width && (
        <rect
          fill={soft("wrong")}
          x={xOf(camera, losesAt) - lossWidth / 2}
          y={top + 8}
          width={lossWidth}
          height={bottom - top - 10}
          rx={8}
        />
      )}
      <Regions {...annotated} />
      <path
        {...LOOKS.guides}
        d={guides.map(({ x, y }) => `M${x.toFixed(1)} ${stripTop}V${y.toFixed(1)}`).join("") || undefined}
      />
      <Edges {...marks} />
      <Hook {...marks} />
      <Nodes {...marks} />
      <Rings {...marks} />
      <Race {...marks} />
      <Swaps {...marks} />
      <Firsts {...marks} />
      <Strips {...marks} camera={camera} top={stripTop} labels={labels} />
      <Tags {...annotated} />
      {title && (
        <Label {...LOOKS.title} x={14} y={top + 18}>
          {isolated(title)}
        </Label>
      )}
    </>
  );
}
