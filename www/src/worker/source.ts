import {
  type PageForm,
  type PageRefusal,
  PageSheet,
  PageTreeInput,
  type PageVoteInput,
  type Reading,
} from "../../../pkg/reroot.js";
import type { SheetState } from "../session/sheet";

export interface SheetForm extends PageForm {
  /** Its reading is the user's, and not a new proposal. */
  isKept: boolean;
  /** The text is a valid input of a judge too, and the user has not said which it is. */
  mayBeInput: boolean;
}

export interface VoteInput {
  /** Undefined for a sheet that has not been counted. */
  core?: PageVoteInput;
  form?: SheetForm;
}

export const isRefusal = (error: unknown): error is PageRefusal =>
  error instanceof Object && "reasons" in error;

export const refusesAs = (
  error: unknown,
  ...kinds: PageRefusal["reasons"][number]["finding"]["kind"][]
): boolean => isRefusal(error) && error.reasons.some(({ finding }) => kinds.includes(finding.kind));

/** A text as the worker holds it, with what has been read from it. */
export class Source {
  private asTree?: PageTreeInput;
  private asSheet?: PageSheet;
  private asVote?: VoteInput & { key: string };
  /** The last one that the sheet gave, whose count it holds. */
  private lastForm?: { key: string; form: PageForm };

  constructor(readonly bytes: Uint8Array) {}

  get tree(): PageTreeInput {
    this.asTree ??= new PageTreeInput(this.bytes);
    return this.asTree;
  }

  get sheet(): PageSheet {
    this.asSheet ??= new PageSheet(this.bytes);
    return this.asSheet;
  }

  vote(state: SheetState = {}): VoteInput {
    const key = JSON.stringify({ ...state, title: undefined });
    if (this.asVote?.key !== key) {
      this.asVote?.core?.free();
      this.asVote = undefined;
    }
    this.asVote ??= { ...this.readVote(state), key };
    return this.asVote;
  }

  free(): void {
    for (const read of [this.asTree, this.asSheet, this.asVote?.core]) read?.free();
  }

  private readVote({
    isSheet,
    separator,
    status,
    reading,
    headings,
    agreedSpoilt = 0,
  }: SheetState): VoteInput {
    if (status && reading && (!headings || headings.join("\n") === this.sheet.headings(reading).join("\n"))) {
      const form = { ...this.form(reading, false), isKept: true, mayBeInput: false };
      form.isReady &&= (form.count?.totals.spoilt ?? 0) <= agreedSpoilt;
      return { form, core: status === "confirmed" && form.isReady ? this.sheet.votes() : undefined };
    }
    const proposal = (mayBeInput: boolean): { form: SheetForm } => ({
      form: { ...this.form({ separator }, true), isKept: false, mayBeInput },
    });
    if (isSheet) return proposal(false);
    try {
      return this.readAsInput(false);
    } catch (error) {
      if (refusesAs(error, "sheetOrInput"))
        return isSheet === false ? this.readAsInput(true) : proposal(true);
      if (refusesAs(error, "sheet", "voteSheet", "otherFile")) return proposal(false);
      throw error;
    }
  }

  private readAsInput(isNoSheet: boolean): VoteInput {
    const core = this.sheet.as_input(isNoSheet);
    this.asSheet = this.lastForm = void this.sheet.free();
    return { core };
  }

  /** So the press that confirms a proposal counts nothing again. */
  private form(reading: Reading, proposes: boolean): PageForm {
    if (proposes || this.lastForm?.key !== JSON.stringify(reading)) {
      const form = this.sheet.form(reading, proposes);
      this.lastForm = { key: JSON.stringify(form.reading), form };
    }
    return this.lastForm.form;
  }
}
