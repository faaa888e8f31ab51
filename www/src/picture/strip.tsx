// The answer under the tree: a cell for each node, or a bar when the cells would be too narrow.

import type { JSX } from "preact";
import { clamp, range } from "../base/numbers";
import { grouped, isolated } from "../words/sentence";
import type { Labels, Strip } from "./figure";
import { cellLook, colour, Label, LOOKS, ringLook } from "./looks";
import { toneOf } from "./marks";
import { type Camera, rankAt, xOf } from "./scene/camera";
import { labelWidth } from "./scene/glyph";
import type { FigureScene } from "./scene/scene";

const CELL_HEIGHT = 28;
const GAP = 4;
const LABEL_HEIGHT = 16;
const AXIS_HEIGHT = 22;
const AXIS_FONT = 10;

const rowHeight = ({ owner }: Strip): number => CELL_HEIGHT + GAP + (owner ? LABEL_HEIGHT : 0);

export const stripsHeight = (strips: Strip[]): number =>
  strips.reduce((sum, strip) => sum + rowHeight(strip), AXIS_HEIGHT);

/** The strip at a distance below the top of them all. The axis counts as the last. */
export const stripAt = (strips: Strip[], y: number): Strip =>
  strips.find((_, index) => y < stripsHeight(strips.slice(0, index + 1)) - AXIS_HEIGHT) ??
  strips[strips.length - 1];

interface StripsProps extends FigureScene {
  camera: Camera;
  top: number;
}

export function Strips({ top, labels, ...props }: StripsProps & { labels: Labels }): JSX.Element {
  const { figure, camera } = props;
  const { strips } = figure;
  const bottomOf = (index: number): number => top + stripsHeight(strips.slice(0, index + 1)) - AXIS_HEIGHT;
  const Row = props.scene.glyph.fontSize ? Cells : Bar;
  return (
    <g>
      {strips.map((strip, index) => (
        <g key={index} transform={`translate(0 ${bottomOf(index) - CELL_HEIGHT - GAP})`}>
          {strip.owner && (
            <Label {...LOOKS.caption} x={Math.max(10, xOf(camera, -0.5) + 2)} y={-8}>
              {isolated(labels[strip.owner])}
            </Label>
          )}
          <Row {...props} strip={strip} />
        </g>
      ))}
      <RankAxis camera={camera} nodes={strips[0].order.length} y={bottomOf(strips.length - 1) + 7} />
    </g>
  );
}

interface RowProps extends Omit<StripsProps, "top"> {
  strip: Strip;
}

function Cells({ figure, scene, camera, strip: { order, written, wrong, selected } }: RowProps): JSX.Element {
  const width = Math.min(camera.spacing - 2, 2 * scene.glyph.halfWidth + 4);
  return (
    <g font-size={scene.glyph.fontSize}>
      {scene.nodes.map(({ rank }) => {
        const tone = wrong?.includes(rank) ? "wrong" : rank < written ? toneOf(figure, rank) : "waiting";
        return (
          <g
            key={rank}
            class={`cell ${tone}`}
            transform={`translate(${xOf(camera, rank).toFixed(2)} ${CELL_HEIGHT / 2})`}
          >
            <rect
              {...cellLook(tone)}
              {...(rank === selected && { stroke: colour("ink"), "stroke-width": 2 })}
              x={-width / 2}
              y={-CELL_HEIGHT / 2}
              width={width}
              height={CELL_HEIGHT}
              rx={5}
            />
            {rank < written ? <Label>{order[rank]}</Label> : <Label {...LOOKS.muted}>?</Label>}
          </g>
        );
      })}
    </g>
  );
}

function Bar({ camera, strip: { order, written, wrong } }: RowProps): JSX.Element {
  const edge = (rank: number): number => clamp(xOf(camera, rank - 0.5), -8, camera.width + 8);
  const upTo = (rank: number): JSX.Element => (
    <rect x={edge(0)} y={8} width={edge(rank) - edge(0)} height={CELL_HEIGHT - 12} rx={4} />
  );
  return (
    <>
      <g {...cellLook("waiting")}>{upTo(order.length)}</g>
      <g {...cellLook("written")}>{upTo(written)}</g>
      {wrong?.map((rank) => (
        <path key={rank} {...ringLook("wrong")} d={`M${edge(rank + 0.5)} 3v${CELL_HEIGHT - 2}`} />
      ))}
    </>
  );
}

function RankAxis({ camera, nodes, y }: { camera: Camera; nodes: number; y: number }): JSX.Element {
  const tickWidth = labelWidth(grouped(nodes), AXIS_FONT) + 6;
  const least = (tickWidth <= camera.spacing ? tickWidth : 2 * tickWidth) / camera.spacing;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const every = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const [from, to] = [tickWidth / 2, camera.width - tickWidth / 2].map((x) =>
    clamp(rankAt(camera, x) + 1, 1, nodes),
  );
  return (
    <g {...LOOKS.muted} font-size={AXIS_FONT}>
      {range(Math.ceil(from / every), Math.floor(to / every) + 1).map((tick) => (
        <Label key={tick} x={xOf(camera, tick * every - 1)} y={y}>
          {grouped(tick * every)}
        </Label>
      ))}
    </g>
  );
}
