// Keeps the address and the browser's history in step with the workspace.

import { addressWithoutInput, writeLink } from "../link/link";
import { openAddress } from "../link/loose-link";
import { openSavedPage, savedFragment, savedStamp } from "../link/saved-page";
import { behind, type Mode } from "../session/modes";
import { randomId, type Text } from "../session/text";
import {
  type Opening,
  type Problem,
  type StorageWarning,
  sessionOf,
  textsOf,
  type Workspace,
  withOpening,
  withProgram,
} from "../session/workspace";
import { passOnReload, takePassedState } from "./reload";
import { shareable } from "./shareable";
import { type Slot, Slots } from "./slots";
import { Throttle } from "./throttle";

/** A history entry's state, which no other page can read. */
interface Entry extends Record<Problem, Slot> {
  problem: Problem;
  mode: Mode;
  /** Each as the input of a session of its own. */
  programs: Record<Problem, Slot>;
  others: Slot[];
  /** Tells the contents that this file had as a saved page. */
  savedStamp?: string;
  /** The texts that came from them, which need no address. */
  savedTexts?: string;
}

const forBoth = <T>(make: (problem: Problem) => T): Record<Problem, T> => ({
  tree: make("tree"),
  vote: make("vote"),
});

export class WorkspaceHistory {
  private readonly slots: Slots;
  private readonly throttle = new Throttle();
  private slotIds = forBoth(randomId);
  private programIds = forBoth(randomId);
  private savedTexts?: string;
  /** The address that was last written, if it does not hold its input. Going to it again opens nothing. */
  private bareAddress?: string;
  private hasArrived = false;
  /** While an entry is being opened, nothing is written over it. */
  private isArriving = false;
  private isFull = false;
  private newestWork?: AbortController;

  constructor(private readonly onWarning: (warning: StorageWarning) => void) {
    this.slots = new Slots((error) =>
      onWarning(error instanceof Error && error.name === "QuotaExceededError" ? "storeFull" : "storeRefused"),
    );
  }

  /** The workspace of the entry that the browser is on. Undefined if the browser moves on meanwhile. */
  async arrive(current: Workspace): Promise<Workspace | undefined> {
    const arrival = this.restart();
    const passed = takePassedState<Entry>();
    if (passed?.state.programs) {
      // Even another entry's state has the newest copies of the slots.
      const { tree, vote, programs, others } = passed.state;
      for (const slot of [tree, vote, ...Object.values(programs), ...others]) this.slots.meet(slot);
    }
    const state = passed?.isOwn ? passed.state : history.state;
    const entry: Entry | undefined = state?.programs ? state : undefined;
    const wasOverwritten = !this.hasArrived && entry !== undefined && entry.savedStamp !== savedStamp;
    this.isArriving = true;
    this.savedTexts = entry?.savedTexts ?? this.savedTexts;
    const workspace = entry ? await this.restore(entry) : current;
    const opening = entry
      ? wasOverwritten && (await this.openSaved(entry.problem))
      : location.hash.slice(1) !== this.bareAddress && (await this.openAddress(current.problem));
    if (arrival.aborted) return undefined;

    this.hasArrived = true;
    this.isArriving = false;
    if (entry) {
      this.slotIds = forBoth((which) => entry[which].id);
      this.programIds = forBoth((which) => entry.programs[which].id);
    }
    if (!opening) return workspace;
    if (entry) return this.push(workspace, opening);
    this.slotIds[opening.problem] = randomId();
    return withOpening(workspace, opening);
  }

  push(leaving: Workspace, opening: Opening): Workspace {
    return this.startEntry(leaving, withOpening(leaving, opening), this.slotIds);
  }

  pushProgram(leaving: Workspace, program: Text): Workspace {
    return this.startEntry(leaving, withProgram(leaving, program), this.programIds);
  }

  /** Both entries have the same slots, so Back changes the mode and undoes no work. */
  pushMode(leaving: Workspace, next: Workspace): Workspace {
    return this.startEntry(leaving, next);
  }

  /** Records the workspace in the current entry, and returns its link's fragment if it can have one. */
  async record(workspace: Workspace, shown: Opening): Promise<string | undefined> {
    const { problem, session } = shown;
    const entry = this.entry(workspace);
    const writing = this.isArriving ? AbortSignal.abort() : this.restart();
    const shared = session.missing ? undefined : await shareable(shown);
    const link = shared && (await writeLink(shared));

    const short = textsOf(session) === this.savedTexts ? "" : addressWithoutInput(problem);
    // A broken link stays in the address, where its owner can see it.
    const address = link ?? session.missing?.link ?? short;
    const replace = (): void => {
      if (writing.aborted) return;
      const wasFull = this.isFull;
      this.isFull = ![address, short].some((fragment) => this.write("replaceState", entry, fragment));
      if (this.isFull && !wasFull) this.onWarning("historyFull");
    };
    if (!writing.aborted) this.throttle.run(replace);
    return link;
  }

  /** Writes the state without waiting for its link or the throttle. Browsers take this as the page goes, if the address stays. */
  flush(workspace: Workspace): void {
    if (this.isArriving) return;
    this.restart();
    this.writeState(workspace);
  }

  /** Unlike `flush`, it lets the address catch up later, for a page that may come back. */
  writeState(workspace: Workspace): void {
    if (!this.isArriving) this.write("replaceState", this.entry(workspace));
  }

  swapPage(event: PageSwapEvent, workspace: Workspace): void {
    if (!this.isArriving) passOnReload(event, () => this.entry(workspace));
  }

  forgetAll(): Promise<void> {
    return this.slots.forgetAll();
  }

  /** Leaves the current entry as it is, and starts one with a new slot among any `ids`. */
  private startEntry(leaving: Workspace, next: Workspace, ids?: Record<Problem, string>): Workspace {
    this.restart();
    this.flush(leaving);
    this.isArriving = false;
    if (ids) ids[next.problem] = randomId();
    if (!this.write("pushState", this.entry(next), addressWithoutInput(next.problem)))
      this.onWarning("historyFull");
    return next;
  }

  /** False when the browser refuses, as WebKit does past 64 MB of states and addresses. */
  private write(method: "pushState" | "replaceState", entry: Entry, fragment?: string): boolean {
    try {
      history[method](entry, "", fragment === undefined ? undefined : `#${fragment}`);
      if (fragment !== undefined)
        this.bareAddress = fragment === addressWithoutInput(entry.problem) ? fragment : undefined;
      return true;
    } catch {
      return false;
    }
  }

  private restart(): AbortSignal {
    this.newestWork?.abort();
    this.newestWork = new AbortController();
    return this.newestWork.signal;
  }

  private entry(workspace: Workspace): Entry {
    const { problem, mode } = workspace;
    const inView = forBoth((which) => this.slots.fill(this.slotIds[which], workspace[which]));
    const programs = forBoth((which) =>
      this.slots.fill(this.programIds[which], sessionOf(workspace.programs[which])),
    );
    const others = this.slots.others([inView, programs].flatMap(Object.values));
    return { problem, mode, ...inView, programs, others, savedStamp, savedTexts: this.savedTexts };
  }

  private async restore(entry: Entry): Promise<Workspace> {
    const { problem, mode, others } = entry;
    for (const slot of others) this.slots.meet(slot);
    const restored = {
      tree: await this.slots.restore(entry.tree),
      vote: await this.slots.restore(entry.vote),
    };
    // What the store has lost may still be in the address, or in this file. A lesson's or an exercise's holds another input.
    const showsOwn = behind(mode) !== "lesson" && !entry[problem].session.exercise;
    const spare = restored[problem].lost && showsOwn && (await this.openAddress(problem));
    if (spare && !spare.session.missing) restored[problem] = spare;
    if (Object.values(restored).some(({ lost }) => lost === "answer")) this.onWarning("answerGone");
    const program = async (slot: Slot): Promise<Text> =>
      (await this.slots.restore(slot)).session.input as Text;
    const programs = { tree: await program(entry.programs.tree), vote: await program(entry.programs.vote) };
    return { problem, mode, programs, ...forBoth((which) => restored[which].session) };
  }

  private openAddress(problem: Problem): Promise<Opening | undefined> {
    return location.hash ? openAddress(location.hash, problem) : this.openSaved(problem);
  }

  private async openSaved(problem: Problem): Promise<Opening | undefined> {
    if (!savedFragment) return undefined;
    const opening = await openSavedPage(savedFragment, problem);
    this.savedTexts = textsOf(opening.session);
    return opening;
  }
}
