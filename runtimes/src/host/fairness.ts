// Tells the browser's limits from the program's faults, so that a right program is never accused.
import type { PageEnding, PageTrial } from "../../../pkg/search/reroot.js";
import type { Gap } from "../../../www/src/program/protocol";
import type { Run } from "../sandbox";

/** Up to this length, an input gives a right program next to no work. */
const SMALL_BYTES = 20_000;
/** A loop is called endless only once it has run this many times as long as any run that ended. */
const MARGIN = 50;
/** A program that is slow to start gets this long for each stage of small inputs. */
const STAGE_MS = 30_000;
const LARGE_STAGES = ["judgeTests", "arrangedTrees"];

export class Fairness {
  readonly gaps = new Set<Gap>();
  private slowestMs = 0;
  /** The length of an input that was too slow here. */
  private tooLong = Number.POSITIVE_INFINITY;
  private stage = { name: "", ms: 0 };

  constructor(private readonly patienceMs: number) {}

  /** Whether the trial would only keep the user waiting. */
  skips({ input, stage }: PageTrial): boolean {
    if (!stage) return false;
    const name = JSON.stringify(stage);
    if (name !== this.stage.name) this.stage = { name, ms: 0 };
    const isSkipped =
      input.length >= this.tooLong || (!LARGE_STAGES.includes(stage.name) && this.stage.ms > STAGE_MS);
    if (isSkipped) this.gaps.add("slow");
    return isSkipped;
  }

  /** How the search is to take the run. */
  judge({ input }: PageTrial, run: Run & { ms: number }): PageEnding {
    const isSmall = input.length <= SMALL_BYTES;
    this.stage.ms += run.ms;
    switch (run.ending) {
      case "stopped":
        if (isSmall && this.slowestMs * MARGIN < this.patienceMs) return "stopped";
        this.tooLong = Math.min(this.tooLong, input.length);
        return this.excuse("slow");
      case "deep":
        // Thousands of open calls cannot come from numbers below 100.
        return isSmall && !/\d{3}/.test(new TextDecoder().decode(input)) ? "crashed" : this.excuse("deep");
      case "exceptions":
      case "library":
      case "memory":
      case "narrow":
        return this.excuse(run.ending);
      default:
        if (isSmall) this.slowestMs = Math.max(this.slowestMs, run.ms);
        return run.ending;
    }
  }

  private excuse(gap: Gap): PageEnding {
    this.gaps.add(gap);
    return "unjudged";
  }
}
