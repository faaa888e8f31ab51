// Keeps the address and the browser's history in step with the workspace.

import { MAX_LINK_LENGTH, MAX_SAVED_BYTES } from "../link/limits";
import { openLink, writeLink } from "../link/link";
import { savedFragment } from "../link/saved-page";
import { Throttle } from "./throttle";
import {
  missingSession,
  type Opening,
  type Problem,
  type Session,
  type Workspace,
  withOpening,
} from "./workspace";

/** What an entry keeps through a reload, besides its link. */
interface Entry extends Partial<Record<Problem, Session>> {
  key: number;
  problem: Problem;
  /** The current session is still the one inside this saved page. */
  isSaved: boolean;
}

/** An entry in memory. Entries share the slot of a session that did not change between them, so that
 * Back undoes only what was opened, and keeps later work on the other problem. */
interface Visit extends Record<Problem, { session: Session }> {
  problem: Problem;
}

/** Longer texts would make every step of a replay pay for copying them. */
const MAX_KEPT_LENGTH = 200_000;
const TOO_LARGE = "This input was too large to keep through a reload. Open or paste it again.";

const isKept = ({ input, answer }: Session): boolean =>
  String(input).length + answer.length <= MAX_KEPT_LENGTH;

/** Whether leaving the page could lose text that is in no file. */
export const isAtRisk = ({ tree, vote }: Workspace): boolean =>
  [tree, vote].some((session) => session.hasLongPaste && !isKept(session));

export class WorkspaceHistory {
  /** Every entry visited since the page loaded, whatever its size. */
  private readonly visited = new Map<number, Visit>();
  private lastVisit?: Visit;
  private readonly throttle = new Throttle();
  /** Undefined while an entry is being opened, so that nothing is written over it. */
  private key?: number;
  private savedInput?: Session["input"];
  private writing?: AbortController;

  /** The workspace of the entry that the browser is on. Undefined if the browser moves on meanwhile. */
  async arrive(current: Workspace): Promise<Workspace | undefined> {
    const arrival = this.restart();
    const entry: Entry | null = history.state;
    const key = entry?.key ?? Math.random();
    this.key = undefined;
    const visit = this.visited.get(key);
    const workspace = visit
      ? { problem: visit.problem, tree: visit.tree.session, vote: visit.vote.session }
      : await this.restore(current, entry);
    if (arrival.aborted) return undefined;
    this.key = key;
    return workspace;
  }

  /** Leaves the current entry as it is, and starts a new one. */
  push(leaving: Workspace): void {
    this.restart();
    history.replaceState(this.entry(leaving), "");
    history.pushState(null, "");
    this.key = Math.random();
  }

  /** Records the workspace in the current entry, and returns its link's fragment unless that is too long. */
  async record(workspace: Workspace): Promise<string | undefined> {
    const { problem, [problem]: session } = workspace;
    const fragment = writeLink({ problem, session }, MAX_LINK_LENGTH);
    if (this.key === undefined) return fragment;

    this.remember(this.key, workspace);
    const writing = this.restart();
    // A broken link stays in the address, where its owner can see it.
    const hash = session.missing ? location.hash : `#${(await fragment) ?? ""}`;
    if (!writing.aborted) {
      this.throttle.run(() => writing.aborted || history.replaceState(this.entry(workspace), "", hash));
    }
    return fragment;
  }

  private remember(key: number, workspace: Workspace): void {
    const slot = (problem: Problem): Visit[Problem] => {
      const session = workspace[problem];
      const before = this.lastVisit?.[problem];
      const own = this.visited.get(key)?.[problem] ?? (before?.session === session ? before : {});
      return Object.assign(own, { session });
    };
    this.lastVisit = { problem: workspace.problem, tree: slot("tree"), vote: slot("vote") };
    this.visited.set(key, this.lastVisit);
  }

  private restart(): AbortSignal {
    this.writing?.abort();
    this.writing = new AbortController();
    return this.writing.signal;
  }

  private entry(workspace: Workspace): Entry {
    const kept = (session: Session): Session | undefined => (isKept(session) ? session : undefined);
    const { problem, tree, vote } = workspace;
    const isSaved = workspace[problem].input === this.savedInput;
    return { key: this.key ?? Math.random(), problem, isSaved, tree: kept(tree), vote: kept(vote) };
  }

  private async restore(current: Workspace, entry: Entry | null): Promise<Workspace> {
    const lost = missingSession(TOO_LARGE);
    const restored = entry
      ? { problem: entry.problem, tree: entry.tree ?? lost, vote: entry.vote ?? lost }
      : current;
    const opening = entry?.[entry.problem] ? undefined : await this.stored(restored.problem, entry);
    return opening ? withOpening(restored, opening) : restored;
  }

  private async stored(problem: Problem, entry: Entry | null): Promise<Opening | undefined> {
    if (location.hash) return openLink(location.hash.slice(1), problem);
    if (!savedFragment || entry?.isSaved === false) return undefined;
    const opening = await openLink(savedFragment, problem, MAX_SAVED_BYTES);
    this.savedInput = opening.session.input;
    return opening;
  }
}
