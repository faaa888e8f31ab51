// An instance of a program, with what it imports.
import { WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Trace } from "../../../protocol/search";
import { Flood } from "../output";
import { isStackOverflow, type Run, type Trial } from "../sandbox";
import { Files } from "./files";
import { callsOf, Halt } from "./halt";
import { restore } from "./memory";
import { lineAt, overrunAt } from "./sanitizer";
import { Stacks } from "./stacks";
import { SYSTEM_CALL, Work } from "./work";

type Exports = {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  fuel: WebAssembly.Global;
  reroot_charged: () => number;
  reroot_touched: () => number;
  reroot_range: (start: number, length: number) => number;
};

/** The stack ends here, above the addresses that support/checks.c keeps free. */
const STACK_END = 2 ** 24;
/** A judge's loader leaves about this much of the stack dirty, and a variable with no first value finds that. */
const DIRTY_STACK_BYTES = 4096;

export class Machine {
  private exports!: Exports;
  private readonly stacks = new Stacks();
  private readonly wasi = new WASI(["main"], [], [], { debug: false });
  private trial!: Trial;
  private work!: Work;
  /** The first thing that the run did which a judge may or may not survive. */
  private suspect?: Partial<Trace>;

  private constructor(private readonly catches: boolean) {}

  /** Undefined when the browser cannot give it its memory. */
  static async start(module: WebAssembly.Module, catches: boolean): Promise<Machine | undefined> {
    const machine = new Machine(catches);
    const imports = { wasi_snapshot_preview1: machine.system(), env: machine.checks() };
    try {
      machine.exports = (await WebAssembly.instantiate(module, imports)).exports as Exports;
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
    machine.wasi.inst = { exports: machine.exports };
    return machine;
  }

  /** Makes it as a machine that has never run, unless its memory has grown. */
  restore({ exports: clean }: Machine): boolean {
    const { memory, __stack_pointer } = this.exports;
    if (memory.buffer.byteLength > clean.memory.buffer.byteLength) return false;
    restore(memory, clean.memory);
    __stack_pointer.value = clean.__stack_pointer.value;
    return true;
  }

  async run(trial: Trial): Promise<Run> {
    const { memory, __stack_pointer, fuel, reroot_charged, reroot_touched } = this.exports;
    const files = new Files(trial);
    [this.wasi.fds, this.trial, this.suspect] = [files.descriptors, trial, undefined];
    this.work = new Work(fuel, reroot_charged, trial.cutoffMs);
    new Uint8Array(memory.buffer, __stack_pointer.value - DIRTY_STACK_BYTES, DIRTY_STACK_BYTES).fill(0x55);

    const { ending, trace } = await this.stacks.start(this.exports, trial.isTiny).then(
      () => new Halt("finished"),
      (error) => this.explain(error, files.stderr.text),
    );
    const { ms, samples } = this.work;
    const cause =
      ending === "stopped" ? { stacks: samples } : ending === "library" ? trace : (this.suspect ?? trace);
    return {
      ending,
      ...files.use,
      ms,
      bytes: reroot_touched(),
      trace: { stderr: files.stderr.text, stacks: samples, ...cause },
    };
  }

  private explain(error: Error, stderr: string): Halt {
    const stacks = [callsOf(error)];
    const crash = (text: string): Halt => new Halt("crashed", { stacks, cause: { kind: "said", text } });
    if (error instanceof WASIProcExit)
      return error.code === 0 ? new Halt("finished") : crash(`exit status ${error.code}`);
    if (error instanceof Flood) return new Halt("flooded", { stacks });
    if (isStackOverflow(error) || this.exports.__stack_pointer.value < STACK_END)
      return new Halt("deep", { stacks, cause: { kind: "recursion" } });
    if (error instanceof Halt) return new Halt(error.ending, { stacks, ...error.trace });
    // A judge gives any amount, and counts only what is touched.
    if (/bad_alloc/.test(stderr)) return new Halt("memory");
    if (this.catches && /-fno-exceptions/.test(stderr)) return new Halt("exceptions");
    // x86-64 forgives a call through a pointer of another type, as to a comparison that returns `long long`.
    if (/signature/i.test(error.message)) return new Halt("unfaithful");
    if (/out of bounds/i.test(error.message))
      return new Halt("crashed", { stacks, cause: { kind: "stray" } });
    // An abort has said why on standard error.
    return /unreachable/i.test(error.message) ? new Halt("crashed", { stacks }) : crash(error.message);
  }

  private checks(): WebAssembly.ModuleImports {
    const halt = (ending: Run["ending"], trace?: Partial<Trace>): never => {
      throw new Halt(ending, trace);
    };
    // These may come millions of times.
    const danger = (trace: () => Partial<Trace>): void => {
      this.suspect ??= trace();
    };
    const here = (kind: "misuse" | "pastBlock" | "comparison"): Partial<Trace> => ({
      cause: { kind },
      stacks: [callsOf(new Error())],
    });
    return {
      hop: this.stacks.hop,
      tick: () =>
        this.exports.reroot_touched() > this.trial.mostBytes ? halt("outOfMemory") : this.work.tick(),
      stray: () => halt("crashed", { cause: { kind: "stray" } }),
      pastBlock: () => danger(() => here("pastBlock")),
      reroot_misuse: () => danger(() => here("misuse")),
      reroot_disorder: () => danger(() => here("comparison")),
      __ubsan_handle_out_of_bounds: (site: number, index: number) =>
        danger(() => overrunAt(this.exports.memory, site, index)),
      __ubsan_handle_missing_return: (site: number) =>
        halt("crashed", { line: lineAt(this.exports.memory, site), cause: { kind: "noReturn" } }),
      // The bottom of the stack is free, and nothing reads the exception.
      __cxa_allocate_exception: () => STACK_END,
      __cxa_throw: () => (this.catches ? halt("exceptions") : halt("crashed", { cause: { kind: "thrown" } })),
      __wrap_pthread_create: () => halt("library", { cause: { kind: "lacks", name: "thread" } }),
      system: () => 0,
    };
  }

  /** The calls that move data count as work, and a read is checked as a write by the program would be. */
  private system(): WebAssembly.ModuleImports {
    const { fd_read, fd_write } = this.wasi.wasiImport;
    return {
      ...this.wasi.wasiImport,
      fd_write: (...values: number[]) => {
        this.work.add(SYSTEM_CALL);
        return fd_write(...values);
      },
      fd_read: (descriptor: number, parts: number, count: number, result: number) => {
        const status = fd_read(descriptor, parts, count, result);
        const view = new DataView(this.exports.memory.buffer);
        for (let part = parts, left = status === 0 ? view.getUint32(result, true) : 0; left > 0; part += 8) {
          const length = Math.min(left, view.getUint32(part + 4, true));
          this.work.add(this.exports.reroot_range(view.getUint32(part, true), length));
          left -= length;
        }
        this.work.add(SYSTEM_CALL);
        return status;
      },
    };
  }
}
