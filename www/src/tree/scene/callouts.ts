// Places the names of pinned nodes so that they stay on the screen and off each other.
import { clamp } from "../../numbers";
import type { Pin } from "../model/figure";
import { type Camera, xOf } from "./camera";
import type { Point } from "./edges";
import type { Scene } from "./scene";

export const CALLOUT_HEIGHT = 22;

export interface Callout extends Point {
  pin: Pin;
  text: string;
  width: number;
  /** Undefined when the node is out of view. */
  node?: Point;
}

export const tagWidth = (text: string): number => 7 * text.length + 14;

export function placeCallouts(pins: Pin[], scene: Scene, camera: Camera, top: number): Callout[] {
  const placed: Callout[] = [];
  const pinned = scene.nodes.filter(({ rank }) => pins.some((pin) => pin.rank === rank));
  for (const pin of pins) {
    const node = pinned.find(({ rank }) => rank === pin.rank);
    if ((node && scene.glyph.fontSize) || placed.some((other) => other.pin.rank === pin.rank)) continue;

    const nodeX = xOf(camera, pin.rank);
    const text = node ? pin.label : nodeX < 0 ? `‹ ${pin.label}` : `${pin.label} ›`;
    const width = tagWidth(text);
    const x = clamp(nodeX, width / 2 + 6, camera.width - width / 2 - 6);
    let y = Math.max(top + CALLOUT_HEIGHT / 2 + 4, node ? node.y - CALLOUT_HEIGHT : top);
    const overlaps = (other: Callout): boolean =>
      Math.abs(other.x - x) < (other.width + width) / 2 + 2 && Math.abs(other.y - y) < CALLOUT_HEIGHT + 2;
    const hidesNode = (): boolean =>
      pinned.some(
        (other) => Math.abs(other.x - x) < width / 2 + 6 && Math.abs(other.y - y) < CALLOUT_HEIGHT - 4,
      );
    while (placed.some(overlaps) || hidesNode()) y += 6;
    placed.push({ pin, text, width, x, y, node });
  }
  return placed;
}
