// Runs a Python program in Pyodide. Each run starts from a copy of the same memory, so none sees another.
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { fetchFrom } from "../fetch-from";
import { Output, StderrExcerpt } from "../output";
import { emptyRun, isStackOverflow, type Loaded, type Run, serve, type Trial } from "../sandbox";
import harness from "./harness.py";
import versions from "./versions.py";

export interface PythonProgram {
  source: string;
  /** Pyodide's own files, by name. */
  files: Record<string, ArrayBuffer>;
}

interface Report {
  hasRead: boolean;
  isStopped: boolean;
  /** By path, whether the program wrote it. */
  files: Record<string, boolean>;
  error?: string;
  line?: number;
}

/** Objects here are about half their size on a judge, so this is far past every limit. */
const MOST_MEMORY = 2 ** 30;
/** What a judge's Python has and this one lacks: modules, and 64 bits in a C `long`. */
const LACKING =
  /^(?:ModuleNotFoundError: No module named '(.*)'|OverflowError: .*(C long|ssize_t|signed long)|AttributeError: module '(?:resource|os|signal)' has no attribute '(\w+)')/;
const PAGE = 2 ** 16;
/** The interpreter looks for a signal once in 50 jumps and calls. docs/performance.md says how this was measured. */
const MS_IN_A_TICK = 0.003;
const TICKS_IN_A_SAMPLE = 2000;
/** The harness notes the line at the one, and stops the program at the other. */
const [SIGINT, SIGTERM] = [2, 15];
/** Built-in functions do work that is not counted. By the clock, a run here takes up to this many times a judge's. */
const MOST_SLOWDOWN = 4;

interface Heap {
  HEAPU8: Uint8Array;
  _sbrk: (bytes: number) => number;
}

serve(async ({ source, files }: PythonProgram, loaded) => {
  const pyodide = await start(files);
  pyodide.runPython(versions);
  pyodide.runPython(harness);
  const { canRun, ...prepared }: Loaded & { canRun: boolean } = JSON.parse(
    pyodide.globals.get("prepare")(source),
  );
  Object.assign(loaded, prepared);
  if (!canRun) return undefined;

  const runOnce = pyodide.globals.get("run");
  const { _module: heap } = pyodide as unknown as { _module: Heap };
  let [ticks, started, cutoffMs] = [0, 0, 0];
  // Some built-in functions look for a signal too, which overcounts. But nothing is quicker here than on a judge.
  const countedMs = (): number => Math.min(ticks * MS_IN_A_TICK, performance.now() - started);
  const signal = (): number => (++ticks % TICKS_IN_A_SAMPLE ? 0 : countedMs() > cutoffMs ? SIGTERM : SIGINT);
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set() {} }) as Int32Array);
  const [clean, heapStart] = [heap.HEAPU8.slice(), heap._sbrk(0)];
  return (trial) => {
    heap.HEAPU8.set(clean);
    [ticks, started, cutoffMs] = [0, performance.now(), trial.cutoffMs];
    const result = run(pyodide, runOnce, trial);
    // The clock may make a run doubtful, but never fails it.
    const byClock = Math.min((performance.now() - started) / MOST_SLOWDOWN, trial.cutoffMs);
    return {
      ...result,
      ms: Math.max(countedMs(), byClock),
      bytes: result.isSpent ? 0 : heap._sbrk(0) - heapStart,
    };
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

function run(
  pyodide: PyodideAPI,
  runOnce: (hasFiles: boolean) => string,
  { input, mostOutput, hasFiles }: Trial,
): Run {
  const { FS } = pyodide;
  const [stdout, stderr] = [new Output(mostOutput), new StderrExcerpt()];
  const into = (sink: Output | StderrExcerpt) => ({
    write(bytes: Uint8Array): number {
      try {
        sink.write(bytes);
      } catch {
        throw new FS.ErrnoError(pyodide.ERRNO_CODES.EPIPE);
      }
      return bytes.length;
    },
  });
  FS.writeFile("/tmp/input", input);
  pyodide.setStdout(into(stdout));
  pyodide.setStderr(into(stderr));

  let report: Report;
  try {
    report = JSON.parse(runOnce(hasFiles));
  } catch (error) {
    const ending = isStackOverflow(error)
      ? "deep"
      : /MemoryError/.test(String(error))
        ? "outOfMemory"
        : undefined;
    if (!ending) throw error;
    const cause = ending === "deep" ? ({ kind: "recursion" } as const) : undefined;
    return { ...emptyRun(ending), trace: { stderr: "", cause }, isSpent: true };
  }

  const written: Uint8Array[] = [];
  for (const stream of (FS as unknown as { streams: never[] }).streams.slice(3)) if (stream) FS.close(stream);
  for (const [path, isWritten] of Object.entries(report.files)) {
    if (!FS.analyzePath(path).exists) continue;
    if (isWritten) written.push(FS.readFile(path));
    FS.unlink(path);
  }
  const { error, line, hasRead, isStopped } = report;
  const ending = stdout.isFlooded ? "flooded" : isStopped ? "stopped" : endingOf(error);
  const name = error?.match(LACKING)?.slice(1).join("");
  const cause = name
    ? ({ kind: "lacks", name } as const)
    : error
      ? ({ kind: "said", text: error } as const)
      : undefined;
  return {
    ...emptyRun(ending),
    output: stdout.bytes,
    written,
    hasRead,
    hasReadFile: Object.values(report.files).includes(false),
    trace: { stderr: stderr.text, line: line ?? undefined, cause: isStopped ? undefined : cause },
  };
}

function endingOf(error?: string): Run["ending"] {
  if (!error) return "finished";
  if (error.startsWith("MemoryError")) return "outOfMemory";
  if (LACKING.test(error)) return "library";
  // Python's own limit on recursion is the same on a judge. Its check of the real stack is not.
  return /^RecursionError: Stack overflow/.test(error) ? "deep" : "crashed";
}
