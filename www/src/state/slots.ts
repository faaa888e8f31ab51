// A slot holds one session for every history entry that shows it. Opening something starts a new slot for
// that problem alone, so Back undoes just what was opened, and keeps later work on the other problem.
import type { Recipe } from "./recipe";
import { readSetting, writeSetting } from "./settings";
import { forgetTexts, keep, recall } from "./store";
import { isShort, isText, NO_TEXT, type Text } from "./text";
import { missingSession, type Session, textsOf } from "./workspace";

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

const FORGOTTEN = "This input was forgotten, as you asked.";
const GONE = "This browser no longer has the input. Open or paste it again.";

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

  /** The newest session of the slot that an entry has a copy of. */
  async restore(copy: Slot): Promise<Restored> {
    const known = this.newest.get(copy.id);
    const slot = known && known.revisedAt >= copy.revisedAt ? known : copy;
    this.newest.set(slot.id, slot);
    if (slot.revisedAt < Number(readSetting("forgotten-at"))) return { session: missingSession(FORGOTTEN) };

    const resolve = async (text: Mention): Promise<Text | undefined> =>
      text.value === undefined ? recall(text.id) : text;
    const { session } = slot;
    const [input, answer] = await Promise.all([
      "id" in session.input ? resolve(session.input) : session.input,
      resolve(session.answer),
    ]);
    if (!input) return { session: { ...missingSession(GONE), answer: answer ?? NO_TEXT }, lost: "input" };
    return { session: { ...session, input, answer: answer ?? NO_TEXT }, lost: answer ? undefined : "answer" };
  }

  /** No page can reach its other history entries, so they are told by their age and wiped when visited. */
  forgetAll(): Promise<void> {
    writeSetting("forgotten-at", String(Date.now()));
    this.newest.clear();
    return forgetTexts();
  }
}
