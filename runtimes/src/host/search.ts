// Drives the core's search, with a sandbox for a runner.
import { PageSearch } from "../../../pkg/search/reroot.js";
import type { Failed, Outcome, Remark, Task, Trace, Tried } from "../../../www/src/program/protocol";
import { Fairness } from "./fairness";
import { type Sandbox, tellPage } from "./sandbox";

/** How long a small input may run. Both are far above a judge's limits, since wasm is slower. */
const PATIENCE_MS = { c: 4_000, cpp: 4_000, python: 12_000 };
const SHRINK_MS = 6_000;
const REPORT_EVERY_MS = 100;

export async function search(task: Task, sandbox: Sandbox, warnings: Remark[]): Promise<Outcome> {
  const patienceMs = PATIENCE_MS[task.language];
  const search = new PageSearch(task.problem === "tree", patienceMs, task.given, task.isOnly);
  const fairness = new Fairness(patienceMs);
  const tried = (): Tried => ({ rows: search.rows(), gaps: [...fairness.gaps] });
  const found = (): Failed | undefined => {
    const failure = search.failure();
    return (
      failure && { kind: "failed", ...failure, trace: failure.trace as Trace, warnings, rows: search.rows() }
    );
  };
  let givenOutput: string | undefined;
  let reported = { at: 0, kind: "" };
  let shrinkingSince = 0;
  try {
    for (let trial = search.next_trial(); trial; trial = search.next_trial()) {
      const now = performance.now();
      const isShrinking = search.is_shrinking();
      const kind = trial.stage ? "searching" : "shrinking";
      if (now - reported.at > REPORT_EVERY_MS || kind !== reported.kind || trial.cutoffMs > patienceMs) {
        tellPage({ activity: { kind, total: search.total(), ...tried(), found: found() } });
        reported = { at: now, kind };
      }
      if (fairness.skips(trial)) {
        search.tell("unjudged", new Uint8Array(), 0, true, undefined);
        continue;
      }
      const { input, mostOutput, cutoffMs } = trial;
      const run = await sandbox.run({ input: input as Uint8Array<ArrayBuffer>, mostOutput }, cutoffMs);
      const ending = fairness.judge(trial, run);
      if (trial.stage?.name === "given" && ending === "finished")
        givenOutput = new TextDecoder().decode(run.output);
      // Time in a browser says nothing of time on a judge, so a run that ends is never too slow.
      search.tell(ending, run.output, Math.min(run.ms, patienceMs), run.hasRead, run.trace);

      shrinkingSince = isShrinking ? shrinkingSince || now : 0;
      if (isShrinking && performance.now() - shrinkingSince > SHRINK_MS) search.stop_shrinking();
    }
    return found() ?? { kind: "passed", ...tried(), givenOutput, warnings };
  } finally {
    search.free();
  }
}
