// Runs trials on several sandboxes. Work is counted and not timed, so they do not disturb each other's verdicts.
import type { Loaded, Run, Trial } from "../sandbox";
import { Sandbox } from "./sandbox";

/** A deep recursion may take a gigabyte in each. */
const MOST_SANDBOXES = Math.min(navigator.hardwareConcurrency, 4);
/** Most mistakes are found sooner than a second sandbox would pay for its start. */
const ALONE_MS = 1000;

export class Pool {
  private readonly idle: Sandbox[] = [];
  private readonly busy = new Set<Sandbox>();
  private waiting: ((sandbox: Sandbox) => Promise<void>)[] = [];
  private count = 0;
  private started = 0;

  constructor(
    private readonly script: string,
    private readonly program: unknown,
  ) {}

  /** How many trials keep it busy. */
  get capacity(): number {
    return 2 * this.count;
  }

  async start(): Promise<Loaded> {
    const first = new Sandbox(this.count++, this.script, this.program);
    const loaded = (await first.start()) as Loaded;
    this.idle.push(first);
    this.started = performance.now();
    return loaded;
  }

  run(trial: Trial): Promise<Run> {
    return new Promise((resolve, reject) => {
      this.waiting.push((sandbox) => sandbox.run(trial).then(resolve, reject));
      const needsMore = this.idle.length === 0 && performance.now() - this.started > ALONE_MS;
      if (needsMore && this.count < MOST_SANDBOXES)
        this.idle.push(new Sandbox(this.count++, this.script, this.program));
      this.dispatch();
    });
  }

  /** No trial so far is wanted any more. Most end in a moment, and the others are ended. */
  async drop(): Promise<void> {
    this.waiting = [];
    for (let waits = 0; waits < 20 && this.busy.size > 0; waits++)
      await new Promise((go) => setTimeout(go, 10));
    for (const sandbox of this.busy) sandbox.end();
  }

  private dispatch(): void {
    while (this.idle.length > 0 && this.waiting.length > 0) {
      const sandbox = this.idle.pop() as Sandbox;
      this.busy.add(sandbox);
      this.waiting
        .shift()?.(sandbox)
        .then(() => {
          this.busy.delete(sandbox);
          this.idle.push(sandbox);
          this.dispatch();
        });
    }
  }
}
