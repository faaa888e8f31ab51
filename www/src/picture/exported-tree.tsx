// The picture as a file: the whole tree with every id, under its caption and over its legend.

import type { JSX } from "preact";
import { clamp } from "../base/numbers";
import type { Words } from "../words/catalogue";
import { isolated } from "../words/sentence";
import type { Figure } from "./figure";
import { LEGEND_ROW, legendOf, legendRows } from "./legend";
import { Label, LOOKS } from "./looks";
import { at } from "./marks";
import { Pane, placePanes } from "./pane";
import { type Camera, fitted, rankAt } from "./scene/camera";

/** A larger tree is exported as the camera sees it. */
export const MAX_WHOLE_NODES = 999;
const MIN_WIDTH = 720;
const MIN_SPACING = 30;
const CAPTION_HEIGHT = 40;
const MARGIN = 24;

interface ExportedTreeProps {
  t: Words;
  figures: Figure[];
  caption: string[];
  /** The one on the screen, if there is a screen. */
  camera?: Camera;
}

export function ExportedTree({ t, figures, caption, camera: onScreen }: ExportedTreeProps): JSX.Element {
  const nodes = figures[0].pose.hanging.inorder.length;
  const seen = onScreen ?? fitted(nodes, MIN_WIDTH);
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
  const panes = placePanes(figures, camera, { top: CAPTION_HEIGHT, bottom: legendTop });
  const legend = legendRows(legendOf(t.legend, panes), MARGIN, width - MARGIN);
  const height = legendTop + LEGEND_ROW * (legend.length + 1);
  return (
    <svg {...LOOKS.picture} width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>{title}</title>
      <rect {...LOOKS.paper} width={width} height={height} />
      <Label {...LOOKS.title} x={MARGIN} y={MARGIN}>
        {title}
      </Label>
      {panes.map((pane) => (
        <Pane key={pane.top} {...pane} labels={t.picture} />
      ))}
      <g transform={at({ x: 0, y: legendTop + LEGEND_ROW / 2 })}>{legend}</g>
    </svg>
  );
}
