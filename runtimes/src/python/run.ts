// Runs a Python program in Pyodide. Each run starts from a copy of the same memory, so none sees another.
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { fetchFrom } from "../fetch-from";
import { Output, Remarks } from "../output";
import { isStackOverflow, type Run, serve, type Trial } from "../sandbox";
import harness from "./harness.py";

export interface PythonProgram {
  source: string;
  /** Pyodide's own files, by name. */
  files: Record<string, ArrayBuffer>;
}

interface Report {
  hasRead: boolean;
  /** By path, whether the program wrote it. */
  files: Record<string, boolean>;
  error?: string;
  line?: number;
}

/** Objects here are about half their size on a judge, so this is far past every limit. */
const MOST_MEMORY = 2 ** 30;
/** What a judge's Python has and this one lacks: modules, and 64 bits in a C `long`. */
const LACKING =
  /^(ModuleNotFoundError|OverflowError: .*(C long|ssize_t|signed long)|AttributeError: module '(resource|os|signal)')/;
const PAGE = 2 ** 16;

serve(async ({ source, files }: PythonProgram) => {
  const pyodide = await start(files);
  pyodide.runPython(harness);
  const refusal = pyodide.globals.get("prepare")(source);
  if (refusal) return JSON.parse(refusal);

  const runOnce = pyodide.globals.get("run");
  const { _module: memory } = pyodide as unknown as { _module: { HEAPU8: Uint8Array } };
  const clean = memory.HEAPU8.slice();
  return (trial) => {
    memory.HEAPU8.set(clean);
    return run(pyodide, runOnce, trial);
  };
});

function start(files: PythonProgram["files"]): Promise<PyodideAPI> {
  self.fetch = fetchFrom(files);
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
  const lockFileContents = JSON.parse(new TextDecoder().decode(files["pyodide-lock.json"])) as Lockfile;
  return loadPyodide({
    indexURL: "sandbox:/",
    createPyodideModule,
    lockFileContents,
    jsglobals: Object.create(null),
  });
}

function run(pyodide: PyodideAPI, runOnce: () => string, { input, mostOutput }: Trial): Run {
  const { FS } = pyodide;
  const [stdout, stderr] = [new Output(mostOutput), new Remarks()];
  const into = (sink: Output | Remarks) => ({
    write(bytes: Uint8Array): number {
      if (stdout.isFlooded) throw new FS.ErrnoError(pyodide.ERRNO_CODES.EPIPE);
      sink.write(bytes);
      return bytes.length;
    },
  });
  FS.writeFile("/tmp/input", input);
  pyodide.setStdout(into(stdout));
  pyodide.setStderr(into(stderr));

  let report: Report;
  try {
    report = JSON.parse(runOnce());
  } catch (error) {
    const ending = isStackOverflow(error)
      ? "deep"
      : /MemoryError/.test(String(error))
        ? "outOfMemory"
        : undefined;
    if (!ending) throw error;
    const cause = ending === "deep" ? ({ kind: "recursion" } as const) : undefined;
    return { ending, output: stdout.bytes, hasRead: true, trace: { stderr: "", cause }, isSpent: true };
  }

  const outputs = [stdout.bytes];
  for (const stream of (FS as unknown as { streams: never[] }).streams.slice(3)) if (stream) FS.close(stream);
  for (const [path, isWritten] of Object.entries(report.files)) {
    if (!FS.analyzePath(path).exists) continue;
    if (isWritten) outputs.push(FS.readFile(path));
    FS.unlink(path);
  }
  const { error, line, hasRead } = report;
  const output = outputs.find(({ length }) => length > 0) ?? outputs[0];
  return {
    ending: output.length > mostOutput ? "flooded" : endingOf(error),
    output,
    hasRead,
    trace: {
      stderr: stderr.text,
      ...(error && { line: line ?? undefined, cause: { kind: "said", text: error } }),
    },
  };
}

function endingOf(error?: string): Run["ending"] {
  if (!error) return "finished";
  if (error.startsWith("MemoryError")) return "outOfMemory";
  if (LACKING.test(error)) return "library";
  // Python's own limit on recursion is the same on a judge. Its check of the real stack is not.
  return /^RecursionError: Stack overflow/.test(error) ? "deep" : "crashed";
}
