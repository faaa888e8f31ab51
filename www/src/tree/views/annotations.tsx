// What the picture says in words and shading: the compared branches, and the names of pinned nodes.
import type { JSX } from "preact";
import { clamp } from "../../numbers";
import type { Region } from "../model/figure";
import { CALLOUT_HEIGHT, type Callout, tagWidth } from "../scene/callouts";
import { type Camera, xOf } from "../scene/camera";
import type { Point } from "../scene/edges";
import { at, type MarksProps } from "./marks";

export const COMPARISON_HEIGHT = 36;

interface RegionsProps extends MarksProps {
  camera: Camera;
  bottom: number;
}

function edgesOf({ span: [start, end] }: Region, camera: Camera): [number, number] {
  const edge = (rank: number): number => clamp(xOf(camera, rank), -20, camera.width + 20);
  return [edge(start - 0.5), edge(end + 0.5)];
}

export function Regions({ figure, scene, camera, bottom }: RegionsProps): JSX.Element {
  return (
    <g>
      {figure.regions?.map((region) => {
        const [left, right] = edgesOf(region, camera);
        const inside = scene.nodes.filter(({ rank }) => region.span[0] <= rank && rank <= region.span[1]);
        const top = Math.min(...inside.map(({ y }) => y)) - scene.glyph.radius - 9;
        const width = Math.max(2, right - left - 3);
        return (
          top < bottom && (
            <rect
              key={region.tone}
              class={`region ${region.tone}`}
              x={left + 1.5}
              y={top}
              width={width}
              height={bottom - top}
              rx={10}
            />
          )
        );
      })}
    </g>
  );
}

/** The values being compared, side by side at the foot of their regions. */
export function Comparison({ figure, camera, bottom }: RegionsProps): JSX.Element | null {
  const [one, other] = figure.regions ?? [];
  if (!one || !figure.relation) return null;
  const tags = [
    { text: one.label, tone: one.tone },
    { text: figure.relation, tone: "plain" },
    ...(other ? [{ text: other.label, tone: other.tone }] : []),
  ];
  const widths = tags.map(({ text }) => tagWidth(text) + 3);
  const total = widths.reduce((sum, width) => sum + width);
  const [left, right] = edgesOf(one, camera);
  const wanted = other ? right - widths[0] - widths[1] / 2 : (left + right - total) / 2;
  const start = clamp(wanted, 4, camera.width - total - 4);
  return (
    <g>
      {tags.map((tag, index) => {
        const x = widths.slice(0, index).reduce((sum, width) => sum + width, start + widths[index] / 2);
        return <Tag key={index} {...tag} x={x} y={bottom - COMPARISON_HEIGHT / 2} />;
      })}
    </g>
  );
}

export function Callouts({ callouts }: { callouts: Callout[] }): JSX.Element {
  const leaders = callouts.map(({ x, y, node }) => (node ? `M${x} ${y}L${node.x} ${node.y}` : ""));
  return (
    <g>
      <path class="leaders" d={leaders.join("")} />
      {callouts.map(({ pin, text, x, y }) => (
        <Tag key={pin.rank} text={text} tone={pin.tone} x={x} y={y} rank={pin.rank} />
      ))}
    </g>
  );
}

function Tag({
  text,
  tone,
  rank,
  ...point
}: Point & { text: string; tone: string; rank?: number }): JSX.Element {
  const width = tagWidth(text);
  return (
    <g class={`tag ${tone}`} data-pin={rank} transform={at(point)}>
      <rect x={-width / 2} y={-CALLOUT_HEIGHT / 2} width={width} height={CALLOUT_HEIGHT} rx={6} />
      <text>{text}</text>
    </g>
  );
}
