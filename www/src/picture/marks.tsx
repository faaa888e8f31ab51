// The nodes and edges of a scene.
import type { JSX } from "preact";
import { hasSorted } from "../base/numbers";
import { degree, type Rank } from "../hanging/hanging";
import type { Figure } from "./figure";
import { edgePath, type Point } from "./scene/edges";
import type { Glyph } from "./scene/glyph";
import type { Scene, SceneEdge } from "./scene/scene";

export interface MarksProps {
  figure: Figure;
  scene: Scene;
}

export const at = ({ x, y }: Point): string => `translate(${x.toFixed(2)} ${y.toFixed(2)})`;

export const outline = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;

export function Edges({ figure, scene }: MarksProps): JSX.Element {
  const { climbed = [] } = figure;
  const isClimbed = (rank: Rank): boolean => hasSorted(climbed, rank);
  const classOf = ({ upper, lower, skipsNodes }: SceneEdge): string =>
    `edges${isClimbed(upper.rank) && isClimbed(lower.rank) ? " climbed" : ""}${skipsNodes ? " skipping" : ""}`;
  // One path for each look keeps the element count down.
  const groups = [...Map.groupBy(scene.edges, classOf)].sort(([a], [b]) => a.length - b.length);
  return (
    <g class={scene.glyph.fontSize ? undefined : "fine"}>
      {scene.silhouette.length > 0 && <path class="silhouette" d={outline(scene.silhouette)} />}
      {groups.map(([look, edges]) => (
        <path
          key={look}
          class={look}
          d={edges.map(({ upper, lower, bend }) => edgePath(upper, lower, bend)).join("")}
        />
      ))}
    </g>
  );
}

/** How far the story has got with a rank, and which compared branch it is in. */
export function toneOf({ regions, strips }: Figure, rank: Rank): string {
  const region = regions?.find(({ span: [start, end] }) => start <= rank && rank <= end);
  return region?.tone ?? (rank < strips[0].written ? "written" : "waiting");
}

export function Nodes({ figure, scene: { nodes, glyph } }: MarksProps): JSX.Element {
  const { pose, barsDegreeThree } = figure;
  const classOf = (rank: Rank): string => {
    if (rank === pose.root) return "node root";
    return `node ${barsDegreeThree && degree(pose.hanging, rank) === 3 ? "barred" : toneOf(figure, rank)}`;
  };
  return (
    <g font-size={glyph.fontSize}>
      {nodes.map((node) =>
        glyph.fontSize ? (
          <g key={node.id} data-node={node.id} class={classOf(node.rank)} transform={at(node)}>
            <Shape glyph={glyph} />
            <text>{node.id}</text>
          </g>
        ) : (
          <circle
            key={node.id}
            data-node={node.id}
            class={classOf(node.rank)}
            cx={node.x}
            cy={node.y}
            r={glyph.radius}
          />
        ),
      )}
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
  class?: string;
  transform?: string;
}): JSX.Element {
  const [halfWidth, radius] = [glyph.halfWidth + grown, glyph.radius + grown];
  return <rect x={-halfWidth} y={-radius} width={2 * halfWidth} height={2 * radius} rx={radius} {...rest} />;
}

/** The nail and string that the tree hangs from. */
export function Hook({ figure, scene }: MarksProps): JSX.Element | null {
  const root = scene.nodes.find(({ rank }) => rank === figure.pose.root);
  if (!root || !scene.glyph.fontSize) return null;
  return <path class="hook" transform={at(root)} d={`M0 ${-scene.glyph.radius}v-11a3 3 0 1 1 .01 0`} />;
}
