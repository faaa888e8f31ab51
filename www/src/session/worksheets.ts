// The sheets of a workbook, each with what the user has done to it. They last until the page is closed.
import type { Text } from "./text";
import { type Session, sessionOf } from "./workspace";

export interface Worksheet {
  name: string;
  session: Session;
}

/** By the text of one of them, before or after any edit. */
export const worksheetsBeside = new WeakMap<Text, { own: Worksheet; all: Worksheet[] }>();

/** The session of the first. */
export function openWorksheets(sheets: { name: string; text: Text }[]): Session {
  const all: Worksheet[] = [];
  for (const { name, text } of sheets) {
    const own = { name, session: { ...sessionOf(text), sheet: { isSheet: true, separator: "," } } };
    all.push(own);
    worksheetsBeside.set(text, { own, all });
  }
  return all[0].session;
}

export function keepWorksheets(before: Text | undefined, after: Text): void {
  const beside = before && worksheetsBeside.get(before);
  if (beside) worksheetsBeside.set(after, beside);
}

/** If the session is a worksheet's, that is how it opens next time. */
export function noteWorksheet(session: Session): void {
  const beside = worksheetsBeside.get(session.input as Text);
  if (beside) beside.own.session = session;
}
