// The inside of a sandbox: a worker with no origin and no network, which is handed a program and its inputs.
import type { PageEnding } from "../../pkg/search/reroot.js";
import type { Gap, Remark, Trace } from "../../www/src/program/protocol";

export interface Trial {
  input: Uint8Array<ArrayBuffer>;
  mostOutput: number;
}

export interface Run {
  ending: Exclude<PageEnding, "unjudged"> | Exclude<Gap, "slow">;
  output: Uint8Array;
  hasRead: boolean;
  trace: Trace;
  /** The sandbox cannot be used again. */
  isSpent?: boolean;
}

/** Without it, the program cannot run here. */
export type Refusal = Remark;

export type Reply = { run: Run } | { refusal?: Refusal } | { broken: string };

/** The first message brings the program, and each later one a trial. */
export function serve<Program>(
  load: (program: Program) => Promise<Refusal | ((trial: Trial) => Run | Promise<Run>)>,
): void {
  let run: (trial: Trial) => Run | Promise<Run>;
  const answer = async (data: Program & Trial): Promise<Reply> => {
    if (run) return { run: await run(data) };
    const loaded = await load(data);
    if (typeof loaded !== "function") return { refusal: loaded };
    run = loaded;
    return {};
  };
  self.onmessage = ({ ports: [port] }): void => {
    port.onmessage = async ({ data }): Promise<void> =>
      port.postMessage(await answer(data).catch((error) => ({ broken: String(error) })));
  };
}

/** Chromium and WebKit throw the first, and Firefox the second. */
export const isStackOverflow = (error: unknown): boolean =>
  /Maximum call stack|too much recursion/.test(String(error));
