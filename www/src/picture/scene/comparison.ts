// Places the compared branches, and the values being compared at their foot.
import { clamp } from "../../base/numbers";
import type { Figure, Region } from "../figure";
import type { Tag, TagWidth } from "./callouts";
import { type Camera, xOf } from "./camera";
import type { Scene } from "./scene";

export const COMPARISON_HEIGHT = 36;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function edgesOf({ span: [start, end] }: Region, camera: Camera): [number, number] {
  const edge = (rank: number): number => clamp(xOf(camera, rank), -20, camera.width + 20);
  return [edge(start - 0.5), edge(end + 0.5)];
}

/** Undefined when none of its nodes is in view. */
export function placeRegion(region: Region, scene: Scene, camera: Camera, bottom: number): Box | undefined {
  const [left, right] = edgesOf(region, camera);
  const inside = scene.nodes.filter(({ rank }) => region.span[0] <= rank && rank <= region.span[1]);
  const top = Math.min(...inside.map(({ y }) => y)) - scene.glyph.radius - 9;
  return top < bottom
    ? { x: left + 1.5, y: top, width: Math.max(2, right - left - 3), height: bottom - top }
    : undefined;
}

export function placeComparison(
  { regions, relation }: Figure,
  camera: Camera,
  bottom: number,
  widthOf: TagWidth,
): Tag[] {
  const [one, other] = regions ?? [];
  if (!one || !relation) return [];
  const tags: Pick<Tag, "text" | "tone">[] = [
    { text: one.label, tone: one.tone },
    { text: relation, tone: "plain" },
    ...(other ? [{ text: other.label, tone: other.tone }] : []),
  ];
  const slots = tags.map(({ text }) => widthOf(text) + 3);
  const total = slots.reduce((sum, width) => sum + width);
  const [left, right] = edgesOf(one, camera);
  const wanted = other ? right - slots[0] - slots[1] / 2 : (left + right - total) / 2;
  const start = clamp(wanted, 4, camera.width - total - 4);
  return tags.map((tag, index) => ({
    ...tag,
    width: slots[index] - 3,
    x: slots.slice(0, index).reduce((sum, width) => sum + width, start + slots[index] / 2),
    y: bottom - COMPARISON_HEIGHT / 2,
  }));
}
