// Tells the browser's limits from the program's faults, so that a right program is never accused, and keeps what
// stands between a program and a green verdict.
import type { PageEnding, PageRow } from "../../../pkg/search/reroot.js";
import type { Cause, Trace } from "../../../protocol/search";
import type { Run, Trial } from "../sandbox";

export class Doubts {
  /** The first run of each kind. */
  private readonly found = new Map<Cause["kind"], Trace>();
  private slowest?: Run;
  /** The length of an input that met the clock. A longer one would only keep the user waiting. */
  private tooLong = Number.POSITIVE_INFINITY;

  isHopeless({ input }: Trial): boolean {
    return input.length > this.tooLong;
  }

  /** How the search is to take the run. */
  judge({ input, isTiny }: Trial, run: Run): PageEnding {
    const { ending, trace } = run;
    if (run.ms >= (this.slowest?.ms ?? 0)) this.slowest = run;
    if (ending === "slow") this.tooLong = Math.min(this.tooLong, input.length);
    switch (ending) {
      case "deep":
        if (isTiny) return "crashed";
        return this.excuse({ stderr: "", cause: { kind: ending } });
      case "slow":
      case "exceptions":
      case "memory":
      case "unfaithful":
        return this.excuse({ stderr: "", cause: { kind: ending } });
      case "library":
        return this.excuse(trace);
      default:
        // It went out of bounds, which a judge may or may not survive.
        if (ending === "finished" && trace.cause) this.excuse(trace);
        return ending;
    }
  }

  all(rows: PageRow[]): Trace[] {
    const traces = [...this.found.values()];
    if (rows.some(({ isNearTime }) => isNearTime)) {
      traces.push(
        { stderr: "", cause: { kind: "nearTime" } },
        { stderr: "", ...this.slowest?.trace, cause: { kind: "hot" } },
      );
    }
    if (rows.some(({ isNearMemory }) => isNearMemory))
      traces.push({ stderr: "", cause: { kind: "nearMemory" } });
    return traces;
  }

  private excuse(trace: Trace): PageEnding {
    if (trace.cause && !this.found.has(trace.cause.kind)) this.found.set(trace.cause.kind, trace);
    return "unjudged";
  }
}
