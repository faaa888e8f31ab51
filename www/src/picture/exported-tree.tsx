// The picture as a file: the whole tree with every id, under its caption and over its legend.

import type { JSX } from "preact";
import { clamp } from "../base/numbers";
import { useWords } from "../words/language";
import { isolated } from "../words/sentence";
import type { Figure } from "./figure";
import { legendOf } from "./legend";
import { at } from "./marks";
import { Panes } from "./pane";
import { type Camera, fitted, rankAt } from "./scene/camera";

/** A larger tree is exported as the camera sees it. */
const MAX_WHOLE_NODES = 999;
const MIN_WIDTH = 720;
const MIN_SPACING = 30;
const CAPTION_HEIGHT = 40;
const LEGEND_ROW = 24;
const MARGIN = 24;

interface ExportedTreeProps {
  figures: Figure[];
  caption: string[];
  /** The one on the screen. */
  camera: Camera;
}

export function ExportedTree({ figures, caption, camera: seen }: ExportedTreeProps): JSX.Element {
  const t = useWords();
  const nodes = figures[0].pose.hanging.inorder.length;
  const isWhole = nodes <= MAX_WHOLE_NODES;
  const width = Math.max(MIN_WIDTH, seen.width, isWhole ? nodes * MIN_SPACING + 2 * MARGIN : 0);
  const stretch = width / seen.width;
  const camera = isWhole
    ? { ...fitted(nodes, width), isUnbounded: true }
    : { width, origin: seen.origin * stretch, spacing: seen.spacing * stretch };
  const [from, to] = [0, width].map((x) => clamp(rankAt(camera, x) + 1, 1, nodes));
  const size = to - from + 1 < nodes ? t.picture.ranks({ from, to, nodes }) : t.picture.nodes({ nodes });
  const title = isolated([...caption, size].join(" · "));

  const paneHeight = ({ pose }: Figure): number =>
    clamp(180 + 36 * pose.extremes(0, nodes - 1).deepest, 360, 900);
  const legendTop = CAPTION_HEIGHT + figures.length * Math.max(...figures.map(paneHeight));
  const legend = legendOf(t, figures[0], camera);
  const height = legendTop + LEGEND_ROW * (legend.length + 1);
  return (
    <svg class="picture" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>{title}</title>
      <rect class="paper" width={width} height={height} />
      <text class="title start" x={MARGIN} y={MARGIN}>
        {title}
      </text>
      <Panes figures={figures} camera={camera} top={CAPTION_HEIGHT} bottom={legendTop} />
      {legend.map(({ mark, meaning }, row) => (
        <g key={meaning} transform={at({ x: MARGIN + 10, y: legendTop + LEGEND_ROW * (row + 0.75) })}>
          {mark}
          <text class="caption start" x={18}>
            {isolated(meaning)}
          </text>
        </g>
      ))}
    </svg>
  );
}
