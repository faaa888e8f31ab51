import { type PageRefusal, PageTreeInput, PageVoteInput } from "../../../pkg/reroot.js";
import type { SheetChoices } from "../session/sheet-choices";
import { idsOf } from "../sheet/count";
import { readSheet, type Sheet } from "../sheet/sheet";

export interface VoteReading {
  /** Undefined for a sheet that has no result yet. */
  core?: PageVoteInput;
  sheet?: Sheet;
}

export const isRefusal = (error: unknown): error is PageRefusal =>
  error instanceof Object && "reasons" in error;

export const refusesAs = (error: unknown, kind: PageRefusal["reasons"][number]["finding"]["kind"]): boolean =>
  isRefusal(error) && error.reasons.some(({ finding }) => finding.kind === kind);

/** A text as the worker holds it, with what has been read from it. */
export class Source {
  private asTree?: PageTreeInput;
  private asVote?: VoteReading & { said: string };

  constructor(readonly bytes: Uint8Array) {}

  get tree(): PageTreeInput {
    this.asTree ??= new PageTreeInput(this.bytes);
    return this.asTree;
  }

  vote(choices: SheetChoices = {}): VoteReading {
    const said = JSON.stringify(choices);
    if (this.asVote?.said !== said) {
      this.asVote?.core?.free();
      this.asVote = undefined;
    }
    this.asVote ??= { ...this.readVote(choices), said };
    return this.asVote;
  }

  free(): void {
    this.asTree?.free();
    this.asVote?.core?.free();
  }

  private readVote(said: SheetChoices): VoteReading {
    if (said.reading) return this.readSheet(said, false);
    try {
      return { core: new PageVoteInput(this.bytes, false) };
    } catch (error) {
      const mayBeInput = refusesAs(error, "sheetOrInput");
      if (mayBeInput && said.isSheet === false) return { core: new PageVoteInput(this.bytes, true) };
      if (mayBeInput || refusesAs(error, "sheet")) return this.readSheet(said, mayBeInput);
      throw error;
    }
  }

  private readSheet(said: SheetChoices, mayBeInput: boolean): VoteReading {
    const sheet = readSheet(new TextDecoder().decode(this.bytes), said, mayBeInput);
    const {
      choices,
      report: { count },
    } = sheet;
    const hasResult = count && choices.length > 0;
    return {
      sheet,
      core: hasResult ? PageVoteInput.of_sheet(idsOf(choices, count), count.names.length) : undefined,
    };
  }
}
