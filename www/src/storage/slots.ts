// A slot holds one session for every history entry that shows it. Opening something starts a new slot for
// that problem alone, so Back undoes just what was opened, and keeps later work on the other problem.

import { readSetting } from "../base/settings";
import type { Recipe } from "../session/recipe";
import { isShort, isText, NO_TEXT, type Text } from "../session/text";
import { missingSession, type Session, textsOf } from "../session/workspace";
import { forgetTexts, keep, recall } from "./store";

/** A long text is only named. A short one comes along, which no reload can be too quick for. */
type Mention = Text | { id: string; value?: undefined };

/** Plain data for a history entry. Only the entry in view can be written, so other entries' copies grow old. */
export interface Slot {
  id: string;
  /** When a text last changed. */
  revisedAt: number;
  session: Omit<Session, "input" | "answer"> & { input: Mention | Recipe; answer: Mention };
}

export interface Restored {
  session: Session;
  /** The store no longer has one of its texts. */
  lost?: "input" | "answer";
}

/** How many slots of other entries an entry carries too. */
const CARRIED = 8;

/** No page can reach its other history entries, so they are told by their age, and wiped when visited. */
const isForgotten = ({ revisedAt }: Slot): boolean => revisedAt < Number(readSetting("forgotten-at"));

export class Slots {
  private readonly newest = new Map<string, Slot>();

  constructor(private readonly onRefused: (error: unknown) => void) {}

  fill(id: string, session: Session): Slot {
    const mention = (text: Text): Mention => {
      if (isShort(text.value)) return text;
      keep(text, this.onRefused);
      return { id: text.id };
    };
    const { input, answer } = session;
    const old = this.newest.get(id);
    const slot = {
      id,
      revisedAt: old && textsOf(old.session) === textsOf(session) ? old.revisedAt : Date.now(),
      session: { ...session, input: isText(input) ? mention(input) : input, answer: mention(answer) },
    };
    this.newest.set(id, slot);
    return slot;
  }

  /** The last revised of the slots that are not in view, for a jump through the history after a reload. */
  others(inView: Slot[]): Slot[] {
    const others = [...this.newest.values()].filter((slot) => !inView.includes(slot) && !isForgotten(slot));
    return others.sort((a, b) => b.revisedAt - a.revisedAt).slice(0, CARRIED);
  }

  /** Takes note of an entry's copy of a slot, unless a newer one is known. */
  meet(copy: Slot): void {
    const known = this.newest.get(copy.id);
    if (!known || known.revisedAt < copy.revisedAt) this.newest.set(copy.id, copy);
  }

  /** One that has been met. */
  async restore(id: string): Promise<Restored> {
    const slot = this.newest.get(id) as Slot;
    if (isForgotten(slot)) return { session: missingSession({ kind: "forgotten" }) };

    const resolve = async (text: Mention): Promise<Text | undefined> =>
      text.value === undefined ? recall(text.id) : text;
    const { session } = slot;
    const [input, answer] = await Promise.all([
      "id" in session.input ? resolve(session.input) : session.input,
      resolve(session.answer),
    ]);
    if (!input)
      return {
        session: { ...missingSession({ kind: "inputGone" }), answer: answer ?? NO_TEXT },
        lost: "input",
      };
    return { session: { ...session, input, answer: answer ?? NO_TEXT }, lost: answer ? undefined : "answer" };
  }

  forgetAll(): Promise<void> {
    this.newest.clear();
    return forgetTexts();
  }
}
