// How large a node is drawn, and whether it carries its id.
import { clamp } from "../../base/numbers";
import type { Camera } from "./camera";
import type { NodeSize } from "./edges";

/** With more ranks in view, ids and bent edges cost more than they clear up. */
const MAX_DETAILED_RANKS = 110;
const MIN_FONT = 9;
/** The width of a digit, as a share of the font size. */
const DIGIT_WIDTH = 0.64;

export interface Glyph extends NodeSize {
  /** Undefined when nodes are too small to carry their ids. */
  fontSize?: number;
}

/** A spacing at which the ids of a tree this large are easy to read. */
export const labelledSpacing = (nodes: number): number => 24 + 12 * DIGIT_WIDTH * String(nodes).length;

export const isDetailed = ({ spacing, width, isUnbounded }: Camera): boolean =>
  isUnbounded || width / spacing <= MAX_DETAILED_RANKS;

export function glyphFor(camera: Camera, rowHeight: number, nodes: number): Glyph {
  const { spacing } = camera;
  const digits = String(nodes).length;
  // Nodes never share a column, so they keep their ids however low the rows are.
  const radius = Math.min(20, spacing / 2 - 1, Math.max(8, Math.min(0.43 * spacing, 0.7 * rowHeight)));
  const fontSize = Math.min(
    clamp(0.8 * radius, clamp(radius, MIN_FONT, 11), digits > 3 ? 12 : 15),
    (spacing - 2 - digits) / (digits * DIGIT_WIDTH),
  );
  if (radius < 6.5 || fontSize < MIN_FONT || !isDetailed(camera)) {
    const dot = clamp(0.3 * spacing, 1.8, 4.5);
    return { radius: dot, halfWidth: dot };
  }
  const textWidth = digits * DIGIT_WIDTH * fontSize;
  // Long ids get a pill, and one as tall as a circle would look swollen.
  if (textWidth + 2 <= 2 * radius) return { radius, halfWidth: radius, fontSize };
  return {
    radius: Math.min(radius, fontSize + 1),
    halfWidth: Math.min(spacing / 2 - 1, textWidth / 2 + 6),
    fontSize,
  };
}

export const hasRoomForIds = (camera: Camera, nodes: number): boolean =>
  glyphFor(camera, Number.POSITIVE_INFINITY, nodes).fontSize !== undefined;

/** An estimate, since a picture may be drawn with no browser, and shown in any font. */
export function labelWidth(label: string, fontSize: number): number {
  const count = (letters: RegExp): number => label.match(letters)?.length ?? 0;
  const [wide, narrow] = [count(/[\u3000-\uffff]/g), count(/[ (),.:fijlrt]/g)];
  return fontSize * (wide + 0.4 * narrow + DIGIT_WIDTH * (count(/\P{Cf}/gu) - wide - narrow));
}
