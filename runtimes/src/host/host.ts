// The worker that tests a program: it loads a toolchain, builds the program, and searches for a failing input.
import init, { PageMetered } from "../../../pkg/search/reroot.js";
import type { Diagnostic, Doubt, Outcome, Task, Trace } from "../../../protocol/search";
import { compile } from "../c/compile";
import { OBJECTS } from "../c/flags";
import { commonestLine } from "../c/lines";
import type { CompiledProgram } from "../c/run";
import { loadToolchain } from "../c/toolchain";
import type { PythonProgram } from "../python/run";
import { download } from "./download";
import { Pool } from "./pool";
import { tellPage } from "./sandbox";
import { search } from "./search";

class Unreachable extends Error {}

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

/** Kept between tests. */
const files: Record<string, ArrayBuffer> = {};

/** The toolchain is compiled as it comes, and its files are not kept. */
async function load(names: string[], toolchain: string[] = []): Promise<void> {
  let shown = 0;
  const onShare = (share: number): void => {
    if (share - shown < 0.01) return;
    shown = share;
    tellPage({ activity: { kind: "loading", share } });
  };
  const missing = [...names, "reroot_bg.wasm"].filter((name) => !files[name]);
  try {
    const streams = await download([...toolchain, ...missing], onShare);
    const keep = async (name: string): Promise<void> => {
      files[name] = await new Response(streams[name]).arrayBuffer();
    };
    await Promise.all([toolchain.length > 0 && loadToolchain(streams), ...missing.map(keep)]);
  } catch (error) {
    throw error instanceof TypeError ? new Unreachable() : error;
  }
  await init({ module_or_path: files["reroot_bg.wasm"] });
}

const textOf = (name: string): string => new TextDecoder().decode(files[name]);

async function prebuilt(name: string): Promise<Uint8Array<ArrayBuffer>> {
  if (!files[name]) await load([name]);
  return new Uint8Array(files[name]);
}

const needsMore = (doubts: Doubt[]): boolean => doubts.some(({ cause }) => cause.kind === "lacks");

/** Something that only the browser lacks is no error of the program's. */
const notRun = (errors: Diagnostic[], doubts: Doubt[]): Outcome =>
  needsMore(doubts) ? { kind: "noFailure", rows: [], warnings: [], doubts } : { kind: "notBuilt", errors };

async function testCompiled(task: Task, language: "c" | "cpp"): Promise<Outcome> {
  if (!files["c.js"]) {
    const tools = Object.keys(PACKED).filter((name) => name.startsWith("llvm"));
    await load(["c.js", ...OBJECTS, ...(language === "cpp" ? ["all.pch"] : [])], tools);
  }
  const onErrors = (errors?: Diagnostic[]): void => tellPage({ activity: { kind: "compiling", errors } });
  onErrors();
  const { wasm, catches, errors, warnings, doubts, lateDoubts } = await compile(
    task.source,
    language,
    prebuilt,
    onErrors,
  );
  if (!wasm) return notRun(errors, doubts);

  const metered = new PageMetered(wasm);
  const lineOf = async ({ line, stacks = [] }: Trace): Promise<number | undefined> =>
    line ??
    commonestLine(
      wasm,
      stacks.map((calls) => calls.flatMap((call) => metered.origin(call) ?? [])),
    );
  const program: CompiledProgram = { wasm: metered.wasm() as Uint8Array<ArrayBuffer>, catches };
  const pool = new Pool(textOf("c.js"), program);
  await pool.start();
  const outcome = await search(task, { pool, warnings, doubts, lineOf }).finally(() => metered.free());
  if (outcome.kind === "noFailure") outcome.doubts.push(...(await lateDoubts()));
  return outcome;
}

async function testPython(task: Task): Promise<Outcome> {
  const own = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  await load(["python.js", ...own]);
  const program: PythonProgram = {
    source: task.source,
    files: Object.fromEntries(own.map((name) => [name, files[name]])),
  };
  const pool = new Pool(textOf("python.js"), program);
  const { errors, doubts } = await pool.start();
  if (errors.length > 0 || needsMore(doubts)) return notRun(errors, doubts);
  return search(task, { pool, warnings: [], doubts, lineOf: async ({ line }) => line });
}
