const BURST = 20;
const REFILL_MS = 400;

/**
 * Runs tasks at once, until they come too fast; then only the newest, a few times a second.
 * Browsers refuse history updates past 100 in 10 s.
 */
export class Throttle {
  /** When the allowance will be full again. */
  private fullAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  run(task: () => void): void {
    clearTimeout(this.timer);
    const now = performance.now();
    const wait = this.fullAt - now - BURST * REFILL_MS;
    if (wait > 0) {
      this.timer = setTimeout(() => this.run(task), wait + 1);
    } else {
      this.fullAt = Math.max(this.fullAt, now) + REFILL_MS;
      task();
    }
  }
}
