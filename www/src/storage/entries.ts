// Keeps the workspace in the browser's history entries, which no other page can read.
import { randomId, type Text } from "../session/text";
import { type Problem, type Session, sessionOf, type Workspace } from "../session/workspace";
import { passOnReload, takePassedState } from "./reload";
import { type Restored, type Slot, Slots } from "./slots";
import { Throttle } from "./throttle";

/** Why some work may not last, or has not. */
export type StorageWarning = "storeFull" | "storeRefused" | "historyFull" | "fileLost" | "answerGone";

interface Entry extends Omit<Workspace, Problem | "programs"> {
  /** One for each of the workspace's parts, and then some that other entries show. */
  slots: Slot[];
}

export interface Kept {
  workspace: Workspace;
  /** What the store no longer has. */
  lost: Record<Problem, Restored["lost"]>;
}

const PARTS = 4;
const partsOf = ({ tree, vote, programs }: Workspace): (Session | Text)[] => [
  tree,
  vote,
  programs.tree,
  programs.vote,
];

export class Entries {
  /** The fragment that was last written. */
  address?: string;
  readonly slots: Slots;
  private slotIds = Array.from({ length: PARTS }, randomId);
  private readonly throttle = new Throttle();
  /** While an entry is being opened, nothing is written over it. */
  private isArriving = false;
  private isFull = false;
  private newestWork?: AbortController;

  constructor(
    private readonly workspace: () => Workspace,
    private readonly onWarning: (warning: StorageWarning) => void,
  ) {
    this.slots = new Slots((error) =>
      onWarning(error instanceof Error && error.name === "QuotaExceededError" ? "storeFull" : "storeRefused"),
    );
    addEventListener("beforeunload", () => this.flush());
    // iOS may end a hidden page with no later event. If the page comes back, its address catches up.
    document.addEventListener("visibilitychange", () => this.isArriving || this.write("replaceState"));
    addEventListener("pageswap", (event) => this.isArriving || passOnReload(event, () => this.entry()));
  }

  /** Gives `open` what the browser's entry holds, if it is not new. Undefined if the browser moves on meanwhile. */
  async arrive<Opened>(open: (kept?: Kept) => Promise<Opened>): Promise<Opened | undefined> {
    const arrival = this.restart();
    this.isArriving = true;
    const passed = takePassedState<Partial<Entry>>();
    const state: Partial<Entry> | null = passed?.isOwn ? passed.state : history.state;
    // Even another entry's state has the newest copies of the slots.
    for (const slot of [passed?.state, state].flatMap((each) => each?.slots ?? [])) this.slots.meet(slot);
    const ids = state?.slots?.slice(0, PARTS).map(({ id }) => id);
    const opened = await open(ids && (await this.restore(state as Entry, ids)));
    if (arrival.aborted) return undefined;
    this.isArriving = false;
    this.slotIds = ids ?? this.slotIds;
    return opened;
  }

  /** Leaves the current entry as it is, and starts one for `next`. */
  push(next: Workspace, address: string): void {
    this.restart();
    this.flush();
    this.isArriving = false;
    this.startSlots(next);
    if (!this.write("pushState", this.entry(next), address)) this.onWarning("historyFull");
  }

  /** The parts that `next` replaces get new slots, so that other entries keep what they had. */
  startSlots(next: Workspace): void {
    const before = partsOf(this.workspace());
    this.slotIds = partsOf(next).map((part, at) => (part === before[at] ? this.slotIds[at] : randomId()));
  }

  /** Writes the current entry, with the first of the addresses that the browser takes. */
  async record(addresses: Promise<string[]>): Promise<void> {
    if (this.isArriving) return;
    const [entry, writing] = [this.entry(), this.restart()];
    const fragments = await addresses;
    const replace = (): void => {
      if (writing.aborted) return;
      const wasFull = this.isFull;
      this.isFull = !fragments.some((fragment) => this.write("replaceState", entry, fragment));
      if (this.isFull && !wasFull) this.onWarning("historyFull");
    };
    if (!writing.aborted) this.throttle.run(replace);
  }

  /** Waits for neither the address nor the throttle. Browsers take this as the page goes, if the address stays. */
  flush(): void {
    if (this.isArriving) return;
    this.restart();
    this.write("replaceState");
  }

  /** False when the browser refuses, as WebKit does past 64 MB of states and addresses. */
  private write(method: "pushState" | "replaceState", entry = this.entry(), fragment?: string): boolean {
    try {
      history[method](entry, "", fragment === undefined ? undefined : `#${fragment}`);
      this.address = fragment ?? this.address;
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

  private entry(workspace = this.workspace()): Entry {
    const { tree, vote, programs, ...rest } = workspace;
    const inView = partsOf(workspace).map((part, at) =>
      this.slots.fill(this.slotIds[at], "input" in part ? part : sessionOf(part)),
    );
    return { ...rest, slots: [...inView, ...this.slots.others(inView)] };
  }

  private async restore({ slots, ...rest }: Entry, ids: string[]): Promise<Kept> {
    const [tree, vote, ...others] = await Promise.all(ids.map((id) => this.slots.restore(id)));
    const [forTree, forVote] = others.map(({ session }) => session.input as Text);
    const programs = { tree: forTree, vote: forVote };
    return {
      workspace: { ...rest, tree: tree.session, vote: vote.session, programs },
      lost: { tree: tree.lost, vote: vote.lost },
    };
  }
}
