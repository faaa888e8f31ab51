// Names the marks that are in view, and no others.
import type { JSX } from "preact";
import type { Words } from "../words/catalogue";
import { isolated } from "../words/sentence";
import { Cross, FirstBadge, inRace, knockedOut, ringOf, SwapBadge, swapped } from "./adornments";
import { edgeLook, Label, LOOKS, nodeLook, ringLook, type Tone } from "./looks";
import { at, isClimbed, nodeTone } from "./marks";
import { labelWidth } from "./scene/glyph";
import type { FigureScene } from "./scene/scene";

export const LEGEND_ROW = 22;
const MARK_WIDTH = 24;
const GAP = 16;

const line = (look: object): JSX.Element => <path {...look} d="M-8 0h16" />;
const dot = (look: object): JSX.Element => <circle r={6} {...look} />;

interface LegendEntry {
  /** Drawn around the origin, 20 wide. */
  mark: JSX.Element;
  meaning: string;
}

export function legendOf(t: Words["legend"], panes: FigureScene[]): LegendEntry[] {
  const [{ figure, scene }] = panes;
  const isLabelled = scene.glyph.fontSize !== undefined;
  const hasNode = (tone: Tone): boolean =>
    panes.some(({ figure, scene }) => scene.nodes.some(({ rank }) => nodeTone(figure, rank) === tone));
  const rings = new Set(panes.flatMap((pane) => pane.scene.nodes.map((node) => ringOf(pane, node))));
  const entries: [isShown: unknown, mark: JSX.Element, meaning: string][] = [
    [hasNode("root"), dot(nodeLook("root")), figure.owner ? t.root : t.rootForNow],
    [isLabelled && (rings.has("hung") || rings.has("next")), dot(ringLook("selected")), t.lowestStart],
    [scene.edges.some((edge) => isClimbed(figure, edge)), line(edgeLook(true)), t.climb],
    [scene.edges.some(({ skipsNodes }) => skipsNodes), line(edgeLook(false, true)), t.skips],
    [
      scene.ranksPerColumn > 1,
      <path {...LOOKS.silhouette} d="M-8-6h16v12h-16z" />,
      t.depths({ size: scene.ranksPerColumn }),
    ],
    [isLabelled && hasNode("barred"), dot(nodeLook("barred")), t.barred],
    [isLabelled && figure.firsts && scene.nodes[1], <FirstBadge width={14} height={12} />, t.first],
    [panes.flatMap(swapped)[0], <SwapBadge />, t.swapped],
    [rings.has("optimal"), dot(ringLook("optimal")), t.optimal],
    [panes.flatMap(inRace)[0], dot(ringLook("optimal")), t.inRace],
    [panes.flatMap(knockedOut)[0], <Cross />, t.knockedOut],
    [rings.has("wrong"), dot(ringLook("wrong")), figure.losesAt === undefined ? t.impossible : t.difference],
  ];
  return entries.filter(([isShown]) => isShown).map(([, mark, meaning]) => ({ mark, meaning }));
}

export function Legend({ t, panes }: { t: Words["legend"]; panes: FigureScene[] }): JSX.Element {
  return (
    <ul class="legend">
      {legendOf(t, panes).map(({ mark, meaning }) => (
        <li key={meaning}>
          <svg {...LOOKS.picture} viewBox="-10 -10 20 20" aria-hidden="true">
            {mark}
          </svg>
          {meaning}
        </li>
      ))}
      {!panes[0].scene.glyph.fontSize && <li>{t.zoomIn}</li>}
    </ul>
  );
}

/** The same inside a picture, in as many rows as it needs between `left` and `right`. */
export function legendRows(entries: LegendEntry[], left: number, right: number): JSX.Element[][] {
  const rows: JSX.Element[][] = [];
  let x = Number.POSITIVE_INFINITY;
  for (const { mark, meaning } of entries) {
    const width = MARK_WIDTH + labelWidth(meaning, 11);
    if (x + width > right) {
      rows.push([]);
      x = left;
    }
    rows[rows.length - 1].push(
      <g key={meaning} transform={at({ x: x + 10, y: LEGEND_ROW * (rows.length - 0.5) })}>
        {mark}
        <Label {...LOOKS.caption} x={MARK_WIDTH - 10}>
          {isolated(meaning)}
        </Label>
      </g>,
    );
    x += width + GAP;
  }
  return rows;
}
