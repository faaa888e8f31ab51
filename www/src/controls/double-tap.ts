const DOUBLE_TAP = { ms: 500, pixels: 30 };

let last: MouseEvent | undefined;

/** For a capturing click: the second of a double tap must not press what the first has brought under the finger. */
export function ignoreSecondTap(event: MouseEvent): void {
  const first = last;
  // A key gives a click too.
  last = event.detail > 0 ? event : undefined;
  if (!first || !last || first.target === event.target) return;
  // A phone may not count its taps.
  const isSecond =
    matchMedia("(pointer: coarse)").matches &&
    event.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP.pixels;
  if (isSecond || event.detail > 1) event.stopPropagation();
}
