// What passes between the page and the host, which is the worker in `runtimes/` that tests a program.
import type { PageFailure, PageRow, SearchFinding, Stage, Symptom } from "../pkg/search/reroot.js";

/** All that the core says of a program. */
export type ReportFinding = Symptom | SearchFinding | Stage;

export type ProgramLanguage = "c" | "cpp" | "python";

export interface Task {
  problem: "tree" | "vote";
  language: ProgramLanguage;
  source: string;
  /** A valid input to try first. */
  given?: string;
  /** Nothing else is tried. */
  isOnly: boolean;
}

/** What is said about a line of the source. */
export interface Diagnostic {
  line?: number;
  text: string;
}

/** A limit of the browser that a judge does not have. */
export type NotJudged = "deep" | "slow" | "exceptions" | "library" | "memory" | "unfaithful";

/** Why a run went wrong, or why a program cannot be called right. */
export type Cause =
  | { kind: "overrun"; index: number; array: string }
  | { kind: "lacks"; name: string }
  | { kind: "said"; text: string }
  | { kind: "recursion" | "misuse" | "stray" | "pastBlock" | "comparison" | "noReturn" | "thrown" | "hot" }
  | {
      kind:
        | Exclude<NotJudged, "library">
        | "nearTime"
        | "nearMemory"
        | "header"
        | "macro"
        | "types"
        | "newPython";
    };

export interface Doubt {
  line?: number;
  cause: Cause;
}

/** What is known of a run beyond its output. */
export interface Trace extends Partial<Doubt> {
  stderr: string;
  /** Where the line is not known: the calls that were open, as offsets in the compiled program. */
  stacks?: number[][];
}

export interface Tried {
  rows: PageRow[];
}

export type Activity =
  | { kind: "loading"; share?: number }
  | { kind: "compiling"; errors?: Diagnostic[] }
  | ({ kind: "searching" | "shrinking"; total: number; found?: Failed } & Tried);

interface Tested extends Tried {
  warnings: Diagnostic[];
  /** With any of these, no pass is green. */
  doubts: Doubt[];
}

export type Failed = { kind: "failed"; trace: Trace } & Tested & Omit<PageFailure, "trace">;

export type Outcome =
  | ({ kind: "noFailure"; givenOutput?: string; usesFiles?: boolean } & Tested)
  | Failed
  | { kind: "notBuilt"; errors: Diagnostic[] }
  | { kind: "unreachable" }
  | { kind: "broken"; detail: string };

export type HostMessage =
  | { activity: Activity }
  | { outcome: Outcome }
  /** Ends the sandbox of this number, and starts any script in its place. The message's port leads to that. */
  | { sandbox: number; script?: string };
