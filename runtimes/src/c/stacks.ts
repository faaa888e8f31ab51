// Gives a deep recursion one fresh stack after another. With JSPI, each call of a promising export gets its own.
import { Halt } from "./halt";

type Call = (...values: number[]) => unknown;

const { promising, Suspending } = WebAssembly as unknown as {
  promising?: (call: Call) => () => Promise<void>;
  Suspending: new (call: Call) => Call;
};

/** What the meter may use of each. Browsers give about 1 MB. */
const STACK_BYTES = 400_000;
/** On a tiny input, more than this is a recursion with no end. Any other gets more than a judge would give. */
const MOST_STACKS = { tiny: 40, other: 4000 };

export class Stacks {
  private depth = 0;
  private most = 0;
  private exports!: WebAssembly.Exports;
  private readonly entries = new Map<string, () => unknown>();

  /** The import that calls a function on a fresh stack. Without JSPI it is never called. */
  readonly hop = promising ? new Suspending((index) => this.enter(`resume${index}`)) : (): void => {};

  start(exports: WebAssembly.Exports, isTiny: boolean): Promise<void> {
    [this.exports, this.depth, this.most] = [exports, 0, MOST_STACKS[isTiny ? "tiny" : "other"]];
    return this.enter("_start");
  }

  private async enter(name: string): Promise<void> {
    if (++this.depth > this.most) throw new Halt("deep", { cause: { kind: "recursion" } });
    // Until this awaits, the new stack would stand on the frames of the last.
    await undefined;
    const call = this.exports[name] as Call;
    if (!this.entries.has(name)) this.entries.set(name, promising?.(call) ?? call);
    const room = this.exports.room as WebAssembly.Global;
    const left = room.value;
    room.value = promising ? STACK_BYTES : 2 ** 30;
    await this.entries.get(name)?.();
    room.value = left;
    this.depth--;
  }
}
