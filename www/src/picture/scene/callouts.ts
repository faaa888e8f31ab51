// Places the names of pinned nodes so that they stay on the screen and off each other.

import { clamp } from "../../base/numbers";
import type { Rank } from "../../hanging/hanging";
import { isolated } from "../../words/sentence";
import type { Pin } from "../figure";
import { type Camera, xOf } from "./camera";
import type { Point } from "./edges";
import type { Scene } from "./scene";

export const TAG_HEIGHT = 22;

/** A few words in a box, placed by its centre. */
export interface Tag extends Point {
  text: string;
  tone: Pin["tone"] | "plain";
  width: number;
  /** The node that it names. */
  rank?: Rank;
}

export type TagWidth = (text: string) => number;

export interface Callout extends Tag {
  /** Undefined when the node is out of view. */
  node?: Point;
}

export function placeCallouts(
  pins: Pin[],
  scene: Scene,
  camera: Camera,
  top: number,
  widthOf: TagWidth,
): Callout[] {
  const placed: Callout[] = [];
  const pinned = scene.nodes.filter(({ rank }) => pins.some((pin) => pin.rank === rank));
  for (const pin of pins) {
    const node = pinned.find(({ rank }) => rank === pin.rank);
    if ((node && scene.glyph.fontSize) || placed.some((other) => other.rank === pin.rank)) continue;

    const nodeX = xOf(camera, pin.rank);
    const label = isolated(pin.label);
    const text = node ? label : nodeX < 0 ? `‹ ${label}` : `${label} ›`;
    const width = widthOf(text);
    const x = clamp(nodeX, width / 2 + 6, camera.width - width / 2 - 6);
    let y = Math.max(top + TAG_HEIGHT / 2 + 4, node ? node.y - TAG_HEIGHT : top);
    const overlaps = (other: Callout): boolean =>
      Math.abs(other.x - x) < (other.width + width) / 2 + 2 && Math.abs(other.y - y) < TAG_HEIGHT + 2;
    const hidesNode = (): boolean =>
      pinned.some((other) => Math.abs(other.x - x) < width / 2 + 6 && Math.abs(other.y - y) < TAG_HEIGHT - 4);
    while (placed.some(overlaps) || hidesNode()) y += 6;
    placed.push({ rank: pin.rank, tone: pin.tone, text, width, x, y, node });
  }
  return placed;
}
