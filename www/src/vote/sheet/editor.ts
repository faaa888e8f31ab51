// The ways in which the controls of a sheet change what has been said of it.
import type { Answer, Question, Reading, Topic } from "../../base/core";
import type { Actions } from "../../session/actions";
import { chosenAnswer, namesRows, type SheetState } from "../../session/sheet";
import type { Session } from "../../session/workspace";
import type { SheetForm } from "../../worker/source";

export interface SheetEditor {
  form: SheetForm;
  /** The newest, which the form may not show yet. */
  reading: Reading;
  title: string;
  setTitle: (title: string) => void;
  setReading: (reading: Reading) => void;
  change: (change: Reading) => void;
  haveRowsMoved: boolean;
  isSpoiltAside: boolean;
  setSpoiltAside: (isAside: boolean) => void;
  /** What a value counts as: another name, itself, or with undefined no vote. */
  setValue: (value: string, into: string | undefined) => void;
  answer: (question: Question, answer: Answer) => void;
  /** Nothing that was said of the rows or the columns holds after this. */
  transpose: () => void;
  /** Asks for a new proposal. */
  restart: (state: Pick<SheetState, "isSheet" | "separator">) => void;
  setStatus: (status: SheetState["status"]) => void;
}

/** What an answer says. The rest of its reading may be out of date. */
const FIELDS: Record<Exclude<Topic, "vote">, (keyof Reading)[]> = {
  scale: ["scale", "places"],
  weight: ["weight", "unweighted"],
  footer: ["lastRow"],
  repeats: ["repeats"],
};

/** With `isCounted` the board is on show, and a change counts again at once, in an entry that Back undoes. */
export function sheetEditor(
  form: SheetForm,
  said: SheetState | undefined,
  actions: Actions,
  isCounted: boolean,
): SheetEditor {
  // After an edit that changed the headings, the session still has the reading of the old ones.
  const isStale = !form.isKept && said?.headings !== undefined;
  const state =
    (isStale ? { isSheet: said?.isSheet, separator: said?.separator, title: said?.title } : said) ?? {};
  const reading = (state.status && state.reading) || form.reading;
  const withState = (change: SheetState): Partial<Session> => ({
    sheet: { ...state, status: isCounted ? "confirmed" : "draft", reading, headings: undefined, ...change },
    step: undefined,
    selected: undefined,
    picks: undefined,
  });
  const apply = (change: SheetState): void => (isCounted ? actions.replace : actions.edit)(withState(change));
  const change = (fields: Reading): void => apply({ reading: { ...reading, ...fields } });
  const spoilt = form.count?.totals.spoilt ?? 0;
  return {
    form,
    reading,
    title: state.title ?? "",
    setTitle: (title) => actions.edit({ sheet: withState({ title }).sheet }),
    setReading: (reading) => apply({ reading }),
    change,
    haveRowsMoved: Boolean(said?.haveRowsMoved) && !namesRows(reading),
    isSpoiltAside: Boolean(reading.setAsideSpoilt) && spoilt <= (state.agreedSpoilt ?? 0),
    setSpoiltAside: (setAsideSpoilt) =>
      apply({ reading: { ...reading, setAsideSpoilt }, agreedSpoilt: spoilt }),
    setValue: (value, into) =>
      change({ values: [...(reading.values ?? []).filter(([other]) => other !== value), [value, into]] }),
    answer(question, answer): void {
      const { topic, answers } = question;
      if (topic === "vote") {
        const otherVotes = { ...state.otherVotes, [chosenAnswer(question, reading)]: reading };
        apply({ otherVotes, reading: otherVotes[answers.indexOf(answer)] ?? answer.reading });
      } else {
        change(Object.fromEntries(FIELDS[topic].map((field) => [field, answer.reading[field]])));
      }
    },
    transpose: () => apply({ reading: { separator: reading.separator, transposed: !reading.transposed } }),
    restart: (start) => actions.replace({ sheet: { isSheet: state.isSheet, title: state.title, ...start } }),
    setStatus: (status) => actions.replace(withState({ status, haveRowsMoved: false })),
  };
}
