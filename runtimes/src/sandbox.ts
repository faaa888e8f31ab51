// The inside of a sandbox: a worker with no origin and no network, which is handed a program and its inputs.
import type { PageEnding, PageTrial } from "../../pkg/search/reroot.js";
import type { Diagnostic, Doubt, NotJudged, Trace } from "../../protocol/search";

export interface Trial extends PageTrial {
  input: Uint8Array<ArrayBuffer>;
  mostBytes: number;
}

export interface Run {
  ending: Exclude<PageEnding, "unjudged"> | NotJudged;
  output: Uint8Array;
  /** The files that it wrote. */
  written: Uint8Array[];
  /** Its standard input. */
  hasRead: boolean;
  hasReadFile: boolean;
  /** What a judge would measure, as far as that can be told from here. */
  ms: number;
  bytes: number;
  trace: Trace;
  /** The sandbox cannot be used again. */
  isSpent?: boolean;
}

export function emptyRun(ending: Run["ending"]): Run {
  const nothing = { output: new Uint8Array(), written: [], hasReadFile: false, ms: 0, bytes: 0 };
  return { ...nothing, ending, hasRead: true, trace: { stderr: "" } };
}

/** What came of loading a program. With an error, or a doubt of the kind `lacks`, it cannot run. */
export interface Loaded {
  errors: Diagnostic[];
  doubts: Doubt[];
}

export type Reply = { run: Run } | { loaded: Loaded } | { broken: string };

/** The first message brings the program, and each later one a trial. */
export function serve<Program>(
  load: (program: Program, loaded: Loaded) => Promise<((trial: Trial) => Run | Promise<Run>) | undefined>,
): void {
  let run: Awaited<ReturnType<typeof load>>;
  const answer = async (data: Program & Trial): Promise<Reply> => {
    if (run) return { run: await run(data) };
    const loaded = { errors: [], doubts: [] };
    run = await load(data, loaded);
    return { loaded };
  };
  self.onmessage = ({ ports: [port] }): void => {
    port.onmessage = async ({ data }): Promise<void> =>
      port.postMessage(await answer(data).catch((error) => ({ broken: String(error) })));
  };
}

/** Chromium and WebKit throw the first, and Firefox the second. */
export const isStackOverflow = (error: unknown): boolean =>
  /Maximum call stack|too much recursion/.test(String(error));
