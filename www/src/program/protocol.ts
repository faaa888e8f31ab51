// What passes between the page and the host, which is the worker in `runtimes/` that tests a program.
import type { PageFailure, PageRow } from "../../../pkg/search/reroot.js";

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

/** A compiler's or an interpreter's own words, about a line of the source. */
export interface Remark {
  line?: number;
  text: string;
}

/** A limit of the browser that a judge does not have. */
export type Gap = "deep" | "slow" | "exceptions" | "library" | "memory" | "narrow";

/** What is known of a run that went wrong. */
export interface Trace {
  stderr: string;
  line?: number;
  cause?:
    | { kind: "overrun"; index: number; array: string }
    | { kind: "recursion" | "misuse" }
    | { kind: "said"; text: string };
  /** The calls that were open, innermost first, as offsets in the compiled program. */
  calls?: number[];
}

export interface Tried {
  rows: PageRow[];
  gaps: Gap[];
}

export type Activity =
  | { kind: "loading"; share?: number }
  | { kind: "compiling" }
  | ({ kind: "searching" | "shrinking"; total: number; found?: Failed } & Tried);

export type Failed = { kind: "failed"; warnings: Remark[]; trace: Trace; rows: PageRow[] } & Omit<
  PageFailure,
  "trace"
>;

export type Outcome =
  | ({ kind: "passed"; warnings: Remark[]; givenOutput?: string } & Tried)
  | Failed
  | { kind: "notBuilt"; errors: Remark[] }
  | { kind: "unreachable" }
  | { kind: "broken"; detail: string };

export type HostMessage =
  | { activity: Activity }
  | { outcome: Outcome }
  /** Ends the last sandbox, and starts this script in a new one. The message's port leads to it. */
  | { sandbox: string | undefined };
