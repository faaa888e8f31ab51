// The camera maps rank space to screen space. It has no y: that fits itself to what is in view.
import { clamp } from "../../base/numbers";
import type { Rank } from "../../hanging/hanging";

export interface Camera {
  /** The x of the left edge of rank 0's column. */
  origin: number;
  /** Pixels from one rank to the next. */
  spacing: number;
  width: number;
  /** It is for a file, which need not be quick to draw, so no detail is left out. */
  isUnbounded?: boolean;
}

const ROOMY_SPACING = 84;

const padding = (width: number): number => (width < 500 ? 10 : 24);

export const xOf = ({ origin, spacing }: Camera, rank: Rank): number => origin + spacing * (rank + 0.5);

export const rankAt = ({ origin, spacing }: Camera, x: number): Rank => Math.floor((x - origin) / spacing);

export function fitted(nodes: number, width: number): Camera {
  const spacing = Math.min(ROOMY_SPACING, Math.max(1, width - 2 * padding(width)) / nodes);
  return constrain({ origin: 0, spacing, width }, nodes);
}

export const maxSpacing = (nodes: number, width: number): number =>
  Math.max(130, 3 * fitted(nodes, width).spacing);

/** Keeps the tree on the screen, and centres one that fits. */
export function constrain(camera: Camera, nodes: number): Camera {
  const { width } = camera;
  const slack = width - nodes * camera.spacing;
  const origin =
    slack >= 2 * padding(width) ? slack / 2 : clamp(camera.origin, slack - padding(width), padding(width));
  return { ...camera, origin };
}

export function centredOn(camera: Camera, rank: Rank, nodes: number): Camera {
  return constrain({ ...camera, origin: camera.width / 2 - camera.spacing * (rank + 0.5) }, nodes);
}
