// The nodes and edges of a scene.
import type { JSX } from "preact";
import { hasSorted } from "../base/numbers";
import { degree, type Rank } from "../hanging/hanging";
import type { Figure } from "./figure";
import { colour, edgeLook, idLook, Label, LOOKS, nodeLook, strong, type Tone } from "./looks";
import { edgePath, type Point } from "./scene/edges";
import type { Glyph } from "./scene/glyph";
import type { FigureScene, SceneEdge } from "./scene/scene";

export const at = ({ x, y }: Point): string => `translate(${x.toFixed(2)} ${y.toFixed(2)})`;

export const outline = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;

export function isClimbed({ climbed }: Figure, { upper, lower }: SceneEdge): boolean {
  return climbed !== undefined && hasSorted(climbed, upper.rank) && hasSorted(climbed, lower.rank);
}

export function Edges({ figure, scene }: FigureScene): JSX.Element {
  // One path for each look keeps the element count down. The climb lies on top.
  const paths = [false, true].flatMap((climbs) => [true, false].map((skips) => ({ climbs, skips, d: "" })));
  for (const edge of scene.edges) {
    const path = paths[2 * Number(isClimbed(figure, edge)) + Number(!edge.skipsNodes)];
    path.d += edgePath(edge.upper, edge.lower, edge.bend);
  }
  return (
    <g>
      {scene.silhouette.length > 0 && <path {...LOOKS.silhouette} d={outline(scene.silhouette)} />}
      {paths.map(
        ({ climbs, skips, d }, at) =>
          d && <path key={at} {...edgeLook(climbs, skips, !scene.glyph.fontSize)} d={d} />,
      )}
    </g>
  );
}

/** How far the story has got with a rank, and which compared branch it is in. */
export function toneOf({ regions, strips }: Figure, rank: Rank): Tone {
  const region = regions?.find(({ span: [start, end] }) => start <= rank && rank <= end);
  return region?.tone ?? (rank < strips[0].written ? "written" : "waiting");
}

export function nodeTone(figure: Figure, rank: Rank): Tone {
  const { pose, barsDegreeThree } = figure;
  if (rank === pose.root) return "root";
  return barsDegreeThree && degree(pose.hanging, rank) === 3 ? "barred" : toneOf(figure, rank);
}

export function Nodes({ figure, scene: { nodes, glyph } }: FigureScene): JSX.Element {
  return (
    <g font-size={glyph.fontSize}>
      {nodes.map((node) => {
        const { id, rank, x, y } = node;
        const tone = nodeTone(figure, rank);
        // It stands out from the shade of its branch.
        const inRegion = (tone === "hung" || tone === "next") && { fill: colour("paper") };
        return glyph.fontSize ? (
          <g key={id} data-node={id} class={`node ${tone}`} transform={at(node)}>
            <Shape glyph={glyph} {...nodeLook(tone)} {...inRegion} />
            <Label {...idLook(tone)}>{id}</Label>
          </g>
        ) : (
          <circle key={id} data-node={id} fill={strong(tone)} cx={x} cy={y} r={glyph.radius} />
        );
      })}
    </g>
  );
}

export function Shape({
  glyph,
  grown = 0,
  ...rest
}: {
  glyph: Glyph;
  grown?: number;
  transform?: string;
}): JSX.Element {
  const [halfWidth, radius] = [glyph.halfWidth + grown, glyph.radius + grown];
  return <rect x={-halfWidth} y={-radius} width={2 * halfWidth} height={2 * radius} rx={radius} {...rest} />;
}

/** The nail and string that the tree hangs from. */
export function Hook({ figure, scene }: FigureScene): JSX.Element | null {
  const root = scene.nodes.find(({ rank }) => rank === figure.pose.root);
  if (!root || !scene.glyph.fontSize) return null;
  return <path {...LOOKS.hook} transform={at(root)} d={`M0 ${-scene.glyph.radius}v-11a3 3 0 1 1 .01 0`} />;
}
