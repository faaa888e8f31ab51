// Ends a run from inside one of its imports.
import type { Trace } from "../../../protocol/search";
import type { Run } from "../sandbox";

// Enough to reach the user's own line from inside the standard library.
Object.assign(Error, { stackTraceLimit: 40 });

export class Halt extends Error {
  constructor(
    readonly ending: Run["ending"],
    readonly trace: Partial<Trace> = {},
  ) {
    super();
  }
}

/** The calls that were open, innermost first, as offsets in the program. */
export const callsOf = ({ stack = "" }: Error): number[] =>
  Array.from(stack.matchAll(/\[\d+\]:(0x\w+)/g), ([, at]) => Number(at));
