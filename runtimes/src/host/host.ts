// The worker that tests a program: it loads a toolchain, builds the program, and searches for a failing input.
import init from "../../../pkg/search/reroot.js";
import type { Outcome, Task } from "../../../www/src/program/protocol";
import { compile } from "../c/compile";
import { lineOf } from "../c/lines";
import { loadToolchain } from "../c/toolchain";
import type { PythonProgram } from "../python/run";
import { download, Unreachable } from "./download";
import { Sandbox, tellPage } from "./sandbox";
import { search } from "./search";

self.onmessage = async ({ data: task }: MessageEvent<Task>): Promise<void> => {
  const outcome = await (task.language === "python"
    ? testPython(task)
    : testCompiled(task, task.language)
  ).catch(
    (error): Outcome =>
      error instanceof Unreachable ? { kind: "unreachable" } : { kind: "broken", detail: String(error) },
  );
  tellPage({ outcome });
};

async function load(names: string[]): Promise<Record<string, ArrayBuffer>> {
  let shown = 0;
  const files = await download([...names, "reroot_bg.wasm"], (share) => {
    if (share - shown < 0.01) return;
    shown = share;
    tellPage({ activity: { kind: "loading", share } });
  });
  await init({ module_or_path: files["reroot_bg.wasm"] });
  return files;
}

let compiledRunner: string | undefined;

async function testCompiled(task: Task, language: "c" | "cpp"): Promise<Outcome> {
  if (!compiledRunner) {
    const files = await load(["c.js", ...Object.keys(PACKED).filter((name) => name.startsWith("llvm"))]);
    await loadToolchain(files);
    compiledRunner = new TextDecoder().decode(files["c.js"]);
  }
  tellPage({ activity: { kind: "compiling" } });
  const { compiled, errors, warnings } = await compile(task.source, language);
  if (!compiled) return { kind: "notBuilt", errors };

  const outcome = await search(task, new Sandbox(compiledRunner, compiled), warnings);
  if (outcome.kind === "failed" && outcome.trace.calls?.length)
    outcome.trace.line = await lineOf(compiled.wasm, outcome.trace.calls);
  return outcome;
}

async function testPython(task: Task): Promise<Outcome> {
  const { "python.js": runner, ...files } = await load([
    "python.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
  ]);
  const sandbox = new Sandbox(new TextDecoder().decode(runner), {
    source: task.source,
    files,
  } satisfies PythonProgram);
  const refusal = await sandbox.start();
  return refusal ? { kind: "notBuilt", errors: [refusal] } : search(task, sandbox, []);
}
