// Drives the core's search, with sandboxes for a runner.
import { PageSearch } from "../../../pkg/search/reroot.js";
import type { Diagnostic, Doubt, Failed, Outcome, Task, Trace } from "../../../protocol/search";
import { emptyRun, type Run, type Trial } from "../sandbox";
import { Doubts } from "./doubts";
import type { Pool } from "./pool";
import { tellPage } from "./sandbox";

const REPORT_EVERY_MS = 100;

/** A program that is ready to run, and what building it showed. */
export interface Built {
  pool: Pool;
  warnings: Diagnostic[];
  doubts: Doubt[];
  lineOf: (trace: Trace) => Promise<number | undefined>;
}

export async function search(task: Task, built: Built): Promise<Outcome> {
  const search = new PageSearch(task.problem === "tree", task.given, task.isOnly);
  const { warnings, lineOf } = built;
  const found = (): Failed | undefined => {
    const failure = search.failure();
    return (
      failure && {
        kind: "failed",
        ...failure,
        trace: failure.trace as Trace,
        warnings,
        doubts: built.doubts,
        rows: search.rows(),
      }
    );
  };
  try {
    const doubts = new Doubts();
    await drive(search, built.pool, doubts, found);
    const [failure, rows] = [found(), search.rows()];
    if (failure) return { ...failure, trace: { ...failure.trace, line: await lineOf(failure.trace) } };
    const located: Doubt[] = [];
    for (const trace of doubts.all(rows))
      located.push({ cause: trace.cause, line: await lineOf(trace) } as Doubt);
    const seen = { givenOutput: search.given_answer(), usesFiles: search.uses_files() };
    return { kind: "noFailure", rows, warnings, doubts: [...located, ...built.doubts], ...seen };
  } finally {
    search.free();
  }
}

async function drive(
  search: PageSearch,
  pool: Pool,
  doubts: Doubts,
  found: () => Failed | undefined,
): Promise<void> {
  let going: [Trial, Promise<Run>][] = [];
  let reported = { at: 0, kind: "" };
  for (;;) {
    while (going.length < pool.capacity) {
      const next = search.next_trial();
      if (!next) break;
      const trial = { ...next, mostBytes: search.limit_bytes() } as Trial;
      going.push([trial, doubts.isHopeless(trial) ? Promise.resolve(emptyRun("slow")) : pool.run(trial)]);
    }
    const [trial, pending] = going.shift() ?? [];
    if (!trial || !pending) return;

    const [isInPlan, now] = [search.is_in_plan(), performance.now()];
    const kind = search.is_shrinking() ? "shrinking" : "searching";
    if (now - reported.at > REPORT_EVERY_MS || kind !== reported.kind) {
      tellPage({ activity: { kind, total: search.total(), rows: search.rows(), found: found() } });
      reported = { at: now, kind };
    }

    const run = await pending;
    const { output, written, ms, bytes, hasRead, hasReadFile, trace } = run;
    // Outside the plan, a run leaves nothing unjudged.
    const ending = (isInPlan ? doubts : new Doubts()).judge(trial, run);
    search.tell(ending, output, ms, bytes, hasRead, hasReadFile, written, trace);
    if (search.awaited() < going.length) {
      going = [];
      await pool.drop();
    }
    search.tell_time(performance.now());
  }
}
