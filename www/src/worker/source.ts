import { PageTreeInput, PageVoteInput } from "../../../pkg/reroot.js";

/** A text as the worker holds it, with what the core has read from it. */
export class Source {
  private asTree?: PageTreeInput;
  private asVote?: PageVoteInput;

  constructor(readonly bytes: Uint8Array) {}

  get tree(): PageTreeInput {
    this.asTree ??= new PageTreeInput(this.bytes);
    return this.asTree;
  }

  get vote(): PageVoteInput {
    this.asVote ??= new PageVoteInput(this.bytes);
    return this.asVote;
  }

  free(): void {
    this.asTree?.free();
    this.asVote?.free();
  }
}
