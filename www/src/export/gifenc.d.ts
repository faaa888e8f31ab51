// The package has no types. These are the parts that `gif.ts` uses.
declare module "gifenc/src/index.js" {
  type Palette = number[][];

  interface FrameOptions {
    palette?: Palette;
    /** In milliseconds. */
    delay: number;
    transparent?: boolean;
    transparentIndex?: number;
    /** 1 leaves the frame under the next. */
    dispose: number;
  }

  export function nearestColorIndex(palette: Palette, rgb: ArrayLike<number>): number;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
