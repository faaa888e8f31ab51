// Runs a compiled C or C++ program, in a new instance each time.
import { WASI } from "@bjorn3/browser_wasi_shim";
import type { Trace } from "../../../www/src/program/protocol";
import { Flood } from "../output";
import { isStackOverflow, type Run, serve, type Trial } from "../sandbox";
import type { Compiled } from "./compile";
import { Files } from "./files";
import { isNarrowAt, OVERFLOW_HANDLERS, overrunAt } from "./sanitizer";

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start: () => void;
}

class Thrown extends Error {}

class TooNarrow extends Error {}

class Overrun extends Error {
  constructor(readonly trace: Partial<Trace>) {
    super();
  }
}

// Enough to reach the user's own line from inside the standard library.
Object.assign(Error, { stackTraceLimit: 40 });

serve(async ({ wasm, catches }: Compiled) => {
  const module = await WebAssembly.compile(wasm);
  return (trial) => run(module, catches, trial);
});

async function run(module: WebAssembly.Module, catches: boolean, trial: Trial): Promise<Run> {
  const files = new Files(trial);
  const wasi = new WASI(["main"], [], files.descriptors, { debug: false });
  let misuse: Partial<Trace> | undefined;
  const ended = (ending: Run["ending"], trace?: Partial<Trace>): Run => ({
    ending: files.output?.isFlooded ? "flooded" : ending,
    output: files.output?.bytes ?? new Uint8Array(),
    hasRead: files.hasRead,
    trace: { stderr: files.stderr.text, ...misuse, ...trace },
  });
  // Any other overflow happens on a judge too. It may come millions of times, so each place is looked at once.
  const harmless = new Set<number>();
  const overflowed =
    (handler: string) =>
    (site: number): void => {
      if (!harmless.has(site) && isNarrowAt(exports.memory, site, handler)) throw new TooNarrow();
      harmless.add(site);
    };
  const env = {
    ...Object.fromEntries(OVERFLOW_HANDLERS.map((name) => [name, overflowed(name)])),
    system: () => 0,
    reroot_misuse(): void {
      misuse ??= { cause: { kind: "misuse" }, calls: callsOf(new Error()) };
    },
    // The bottom of the stack is free, and nothing reads the exception.
    __cxa_allocate_exception: () => 1024,
    __cxa_throw(): never {
      throw new Thrown("an exception that nothing catches");
    },
    __ubsan_handle_out_of_bounds_abort(site: number, index: number): never {
      throw new Overrun(overrunAt(exports.memory, site, index));
    },
  };
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env,
  }).catch(() => {});
  if (!instance) return ended("memory");
  const exports = instance.exports as unknown as Exports;
  const memoryAtStart = exports.memory.buffer.byteLength;

  try {
    const status = wasi.start({ exports });
    return status === 0 ? ended("finished") : ended("crashed", said(`exit status ${status}`));
  } catch (error) {
    const { text } = files.stderr;
    const calls = callsOf(error as Error);
    if (error instanceof Flood) return ended("flooded");
    if (error instanceof TooNarrow) return ended("narrow");
    if (error instanceof Overrun) return ended("crashed", error.trace);
    // The stack comes first in memory, so it overflows past address 0.
    if (isStackOverflow(error) || exports.__stack_pointer.value < 0)
      return ended("deep", { calls, cause: { kind: "recursion" } });
    const hasGrown = exports.memory.buffer.byteLength - memoryAtStart > 2 ** 29;
    if (/bad_alloc/.test(text)) return ended(hasGrown ? "outOfMemory" : "memory");
    if (catches && (error instanceof Thrown || /-fno-exceptions/.test(text))) return ended("exceptions");
    if (misuse && /out of bounds/i.test(String(error))) return ended("crashed");
    // An abort has said why on standard error.
    const { message } = error as Error;
    return ended("crashed", { calls, ...(!/unreachable/i.test(message) && said(message)) });
  }
}

const callsOf = ({ stack = "" }: Error): number[] =>
  Array.from(stack.matchAll(/\[\d+\]:(0x\w+)/g), ([, at]) => Number(at));

const said = (text: string): Partial<Trace> => ({ cause: { kind: "said", text } });
