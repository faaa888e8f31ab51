// Writes pictures in the theme's colours as the frames of a GIF.

// gifenc's main entry is not a module, so all of it would be bundled.
import { GIFEncoder, nearestColorIndex } from "gifenc/src/index.js";
import { range } from "../base/numbers";
import { themeColour } from "./picture";

const GROUNDS = ["paper", "panel", "accent-soft", "hung-soft", "next-soft"];
const INKS = ["ink", "accent", "hung", "next", "edge"];
const OTHERS = ["accent-mid", "accent-faint", "border", "line", "muted"];
const SHADES = 9;
/** It lets the frame before show through, which keeps the file small. */
const UNCHANGED = 255;

/** One for all frames, so that no colour flickers: each ground, and each ink's smoothed edge on it. */
function themePalette(): number[][] {
  const rgb = (name: string): number[] => Array.from(themeColour(`--${name}`).match(/\d+/g) ?? [], Number);
  const shades = (ground: number[], ink: number[]): number[][] =>
    range(1, SHADES + 1).map((shade) =>
      ground.map((part, at) => Math.round(part + ((ink[at] - part) * shade) / SHADES)),
    );
  const [grounds, inks] = [GROUNDS.map(rgb), INKS.map(rgb)];
  return [
    ...grounds,
    ...OTHERS.map(rgb),
    ...grounds.flatMap((ground) => inks.flatMap((ink) => shades(ground, ink))),
  ];
}

export class Gif {
  private readonly encoder = GIFEncoder();
  private readonly palette = themePalette();
  private readonly indexOfColour = new Map<number, number>();
  private before?: Uint32Array;

  add({ data, width, height }: ImageData, ms: number): void {
    const { before, palette, indexOfColour } = this;
    const pixels = new Uint32Array(data.buffer);
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      const colour = pixels[at];
      if (before && before[at] === colour) continue;
      if (!indexOfColour.has(colour))
        indexOfColour.set(colour, nearestColorIndex(palette, data.subarray(4 * at, 4 * at + 3)));
      indices[at] = indexOfColour.get(colour) as number;
    }
    const frame = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette };
    this.encoder.writeFrame(indices, width, height, { ...frame, delay: ms, dispose: 1 });
    this.before = pixels;
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: "image/gif" });
  }
}
