// Runs the tools of `@yowasp/clang` on files in memory.
import type { Tree } from "@yowasp/clang";
import { fetchFrom } from "../fetch-from";
import { Output } from "../output";

let tools: typeof import("@yowasp/clang");

/** The package keeps the `fetch` that it finds as it loads, and asks that for these files. */
export async function loadToolchain(files: Record<string, BodyInit>): Promise<void> {
  const { fetch } = globalThis;
  globalThis.fetch = fetchFrom(files);
  tools = await import("@yowasp/clang");
  globalThis.fetch = fetch;
  WebAssembly.instantiate = withQuickOutput(WebAssembly.instantiate) as typeof WebAssembly.instantiate;
  await tools.runLLVM(undefined, {}, { fetchProgress() {} });
}

/** Of the tool that is running. */
let stdout = new Output(Number.POSITIVE_INFINITY);

/**
 * The package takes longer for each write than clang does, and copies a whole file at each. So every tool writes to
 * its standard output: a syntax tree comes a few bytes at a time, and an object file spells out every static array.
 */
const withQuickOutput =
  (instantiate: typeof WebAssembly.instantiate) =>
  async (module: WebAssembly.Module, imports: WebAssembly.Imports = {}): Promise<WebAssembly.Instance> => {
    const system = imports.wasi_snapshot_preview1;
    if (!system) return instantiate(module, imports);
    let [bytes, words] = [new Uint8Array(), new Uint32Array()];
    const fd_write = (descriptor: number, parts: number, count: number, result: number): number => {
      if (descriptor !== 1 || count !== 1)
        return (system.fd_write as CallableFunction)(descriptor, parts, count, result);
      // Views are empty once the memory has grown.
      if (bytes.length === 0) {
        const { buffer } = instance.exports.memory as WebAssembly.Memory;
        [bytes, words] = [new Uint8Array(buffer), new Uint32Array(buffer)];
      }
      const [start, length] = [words[parts >>> 2], words[(parts >>> 2) + 1]];
      stdout.write(bytes.subarray(start, start + length));
      words[result >>> 2] = length;
      return 0;
    };
    const instance = await instantiate(module, {
      ...imports,
      wasi_snapshot_preview1: { ...system, fd_write },
    });
    return instance;
  };

export interface ToolResult {
  hasFailed: boolean;
  /** Its standard output. */
  made: Uint8Array<ArrayBuffer>;
  /** Its standard error. */
  printed: string;
}

/** One at a time. */
export async function runTool(command: string[], files: Tree): Promise<ToolResult> {
  stdout = new Output(Number.POSITIVE_INFINITY);
  const stderr = new Output(Number.POSITIVE_INFINITY);
  const into = (output: Output) => (bytes: Uint8Array | null) => bytes && output.write(bytes);
  const options = { stdout: into(stdout), stderr: into(stderr), decodeASCII: false };
  let hasFailed = false;
  try {
    await tools.runLLVM(command, files, options);
  } catch (error) {
    if (!(error instanceof tools.Exit)) throw error;
    hasFailed = true;
  }
  return { hasFailed, made: stdout.bytes, printed: new TextDecoder().decode(stderr.bytes) };
}
