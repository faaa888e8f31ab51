import type { JSX } from "preact";
import type { Words } from "../words/catalogue";
import { useWords } from "../words/language";
import { Cross, SwapBadge } from "./adornments";
import type { Figure } from "./figure";
import type { Camera } from "./scene/camera";
import { ranksPerColumn } from "./scene/columns";
import { hasRoomForIds } from "./scene/glyph";

const line = (look: string): JSX.Element => <path class={`edges ${look}`} d="M-9 0h18" />;
const dot = (look: string): JSX.Element => (
  <g class={look}>
    <rect x={-6} y={-6} width={12} height={12} rx={look === "first" ? 2 : 6} />
  </g>
);

export interface LegendEntry {
  /** Drawn around the origin, 20 wide. */
  mark: JSX.Element;
  meaning: string;
}

/** Names the marks that the picture has now. */
export function legendOf({ legend: t }: Words, figure: Figure, camera: Camera): LegendEntry[] {
  const columnSize = ranksPerColumn(camera);
  const isSummary = columnSize > 1;
  const isLabelled = hasRoomForIds(camera, figure.pose.hanging.inorder.length);
  const entries: [isShown: unknown, mark: JSX.Element, meaning: string][] = [
    [true, dot("node root"), figure.owner ? t.root : t.rootForNow],
    [isLabelled && figure.regions?.length, dot("ring selected"), t.lowestStart],
    [(figure.climbed?.length ?? 0) > 1, line("climbed"), t.climb],
    [isSummary, line("skipping"), t.skips],
    [isSummary, <path class="silhouette" d="M-8-6h16v12h-16z" />, t.depths({ size: columnSize })],
    [isLabelled && figure.barsDegreeThree, dot("node barred"), t.barred],
    [isLabelled && figure.firsts, dot("first"), t.first],
    [isLabelled && figure.strips[0].written > 1, <SwapBadge />, t.swapped],
    [isLabelled && (figure.optimalRoots?.length ?? 0) > 1, dot("ring optimal"), t.optimal],
    [figure.race, dot("ring optimal"), t.inRace],
    [figure.race?.knocksOut, <Cross />, t.knockedOut],
    [figure.losesAt !== undefined, dot("ring wrong"), t.difference],
    [figure.strips[1]?.owner === "yours", dot("ring wrong"), t.impossible],
  ];
  return entries.filter(([isShown]) => isShown).map(([, mark, meaning]) => ({ mark, meaning }));
}

export function Legend({ figure, camera }: { figure: Figure; camera: Camera }): JSX.Element {
  const t = useWords();
  return (
    <ul class="legend">
      {legendOf(t, figure, camera).map(({ mark, meaning }) => (
        <li key={meaning}>
          <svg viewBox="-10 -10 20 20" aria-hidden="true">
            {mark}
          </svg>
          {meaning}
        </li>
      ))}
      {!hasRoomForIds(camera, figure.pose.hanging.inorder.length) && <li>{t.legend.zoomIn}</li>}
    </ul>
  );
}
