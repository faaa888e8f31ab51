import type { PageSheetResult, Totals } from "../base/core";
import { chosenAnswer, type SheetState } from "../session/sheet";
import type { SheetForm, Source } from "./source";

export interface SheetResult extends Pick<PageSheetResult, "weights" | "board"> {
  /** The user's, and the vote's own where a form has several. It may be empty. */
  title: string;
  /** By id, from 1. */
  names: string[];
  /** Its `setAside` has the spoilt ballots in it. */
  totals: Omit<Totals, "spoilt" | "repeatVoters">;
}

/** For a sheet that has been counted. */
export function sheetResult(
  input: Source,
  form: SheetForm,
  { title, uncounted }: SheetState = {},
): SheetResult {
  const { names, totals, ...result } = input.sheet.result();
  const { blank = 0, setAside = 0, repeats = 0 } = uncounted ?? {};
  const votes = form.questions.find(({ topic }) => topic === "vote");
  return {
    ...result,
    title: [title?.trim(), votes?.answers[chosenAnswer(votes, form.reading)]?.label]
      .filter(Boolean)
      .join(" · "),
    names: names.split("\n"),
    totals: {
      ...totals,
      rows: totals.rows + blank + setAside + repeats,
      blank: totals.blank + blank,
      setAside: totals.setAside + totals.spoilt + setAside,
      repeats: totals.repeats + repeats,
    },
  };
}
