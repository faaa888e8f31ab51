import type { JSX } from "preact";
import { grouped } from "../../sentence";
import type { Figure } from "../model/figure";
import type { Camera } from "../scene/camera";
import { ranksPerColumn } from "../scene/columns";
import { hasRoomForIds } from "../scene/glyph";
import { SwapBadge } from "./adornments";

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
export function legendOf(figure: Figure, camera: Camera): LegendEntry[] {
  const columnSize = ranksPerColumn(camera);
  const isSummary = columnSize > 1;
  const isLabelled = hasRoomForIds(camera, figure.pose.hanging.inorder.length);
  const entries: [isShown: unknown, mark: JSX.Element, meaning: string][] = [
    [true, dot("node root"), figure.owner ? "root" : "root for now"],
    [isLabelled && figure.regions?.length, dot("ring selected"), "lowest start of a branch"],
    [(figure.climbed?.length ?? 0) > 1, line("climbed"), "climb"],
    [isSummary, line("skipping"), "skips nodes"],
    [
      isSummary,
      <path class="silhouette" d="M-8-6h16v12h-16z" />,
      `how deep each group of ${grouped(columnSize)} nodes goes`,
    ],
    [isLabelled && figure.barsDegreeThree, dot("node barred"), "three neighbours: never first"],
    [isLabelled && figure.firsts, dot("first"), "first: the lowest id its branch can start with"],
    [isLabelled && figure.strips[0].written > 1, <SwapBadge />, "swapped from the input"],
    [isLabelled && (figure.optimalRoots?.length ?? 0) > 1, dot("ring optimal"), "equally good root"],
    [figure.losesAt !== undefined, dot("ring wrong"), "first difference"],
    [figure.strips[1]?.owner === "yours", dot("ring wrong"), "shows that your order is impossible"],
  ];
  return entries.filter(([isShown]) => isShown).map(([, mark, meaning]) => ({ mark, meaning }));
}

export function Legend({ figure, camera }: { figure: Figure; camera: Camera }): JSX.Element {
  return (
    <ul class="legend">
      {legendOf(figure, camera).map(({ mark, meaning }) => (
        <li key={meaning}>
          <svg viewBox="-10 -10 20 20" aria-hidden="true">
            {mark}
          </svg>
          {meaning}
        </li>
      ))}
      {!hasRoomForIds(camera, figure.pose.hanging.inorder.length) && <li>Zoom in to read the ids</li>}
    </ul>
  );
}
