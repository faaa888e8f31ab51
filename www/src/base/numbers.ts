export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** How many items of an ascending list are below `value`. */
export function countBelow(ascending: ArrayLike<number>, value: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const hasSorted = (ascending: ArrayLike<number>, value: number): boolean =>
  ascending[countBelow(ascending, value)] === value;

/** The whole numbers from `start` up to, but without, `end`. */
export const range = (start: number, end: number): number[] =>
  Array.from({ length: Math.max(0, end - start) }, (_, offset) => start + offset);

/** The share of a glide's way that is left after this share of its time. */
export const remainingAt = (progress: number): number => (1 + Math.cos(Math.PI * progress)) / 2;
