// The work of one run, which src/meter has the program count in its global `fuel`.
import { callsOf, Halt } from "./halt";

/** docs/performance.md says how this was measured against g++. */
const WORK_IN_A_MS = 5e6;
/** A judge's call of the system, such as a read or the write of an `endl`. */
export const SYSTEM_CALL = 3000;
const TANK = 2 ** 22;
const TICKS_IN_A_SAMPLE = 16;

export class Work {
  /** The open calls, every so often. */
  readonly samples: number[][] = [];
  private given = TANK;
  private ticks = 0;

  constructor(
    private readonly fuel: WebAssembly.Global,
    private readonly charged: () => number,
    private readonly cutoffMs: number,
  ) {
    fuel.value = TANK;
  }

  /** What a judge would have taken. */
  get ms(): number {
    return (this.given - this.fuel.value + this.charged()) / WORK_IN_A_MS;
  }

  add(work: number): void {
    this.fuel.value -= work;
  }

  /** The fuel has run out. */
  tick(): void {
    if (++this.ticks % TICKS_IN_A_SAMPLE === 0) this.samples.push(callsOf(new Error()));
    if (this.ms > this.cutoffMs) throw new Halt("stopped");
    this.given += TANK - this.fuel.value;
    this.fuel.value = TANK;
  }
}
