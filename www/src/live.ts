// The workspace as it is now. Every change passes through here, on to the page, the history and the address.
import { type Arrival, atKeptEntry, atNewEntry } from "./arrival";
import { watchSetting, writeSetting } from "./base/settings";
import { addressWithoutInput, writeLink } from "./link/link";
import { shareable } from "./link/shareable";
import { type Actions, actionsOn, type Change } from "./session/actions";
import { onShow } from "./session/on-show";
import { textsOf, type Workspace, withNightUnplayed, withOpening } from "./session/workspace";
import { Entries, type StorageWarning } from "./storage/entries";
import { wasOpening } from "./storage/reload";
import { removeOldTexts } from "./storage/store";

export interface Live {
  workspace: Workspace;
  /** Counts moves through the history, after which no earlier picture may linger. */
  arrivals: number;
  actions: Actions;
  /** The fragment of a link to the current state; undefined when it can have none. */
  link: () => Promise<string | undefined>;
  warning?: StorageWarning;
  dismissWarning: () => void;
  /** Removes all that is kept, and shows the opening examples. */
  forgetAll: () => void;
}

/** `onChange` first hears once the address has been read, so that a link never flashes another input. */
export function goLive(initial: Workspace, onChange: (live: Live) => void): void {
  let workspace = initial;
  let arrivals = 0;
  let link: Promise<string | undefined>;
  let warning: StorageWarning | undefined = wasOpening() ? "fileLost" : undefined;

  function tell(): void {
    const dismissWarning = (): void => warn(undefined);
    if (arrivals > 0)
      onChange({ workspace, arrivals, actions, link: () => link, warning, dismissWarning, forgetAll });
  }

  function warn(next: StorageWarning | undefined): void {
    warning = next;
    tell();
  }

  function show(next: Workspace): void {
    const isOtherProblem = next.problem !== workspace.problem;
    workspace = next;
    // No slot holds the problem, so a quick Back would lose it.
    if (isOtherProblem) entries.flush();
    const shown = onShow(next, initial);
    const { missing } = shown.session;
    link = Promise.resolve(!missing && shareable(shown)).then((part) => (part ? writeLink(part) : undefined));
    const bare = textsOf(shown.session) === next.savedTexts ? "" : addressWithoutInput(next.problem);
    // A broken link stays in the address, where its owner can see it.
    entries.record(link.then((fragment) => [fragment ?? missing?.link ?? bare, bare]));
    tell();
  }

  const change: Change = (make, entry) => {
    const next = make(workspace);
    if (next === workspace) return;
    // A warning of a lost text goes when the user brings another.
    const isNew = (text: "input" | "answer"): boolean =>
      next[next.problem][text] !== workspace[next.problem][text];
    if (
      (warning === "answerGone" && isNew("answer")) ||
      (warning === "fileLost" && (isNew("input") || isNew("answer")))
    )
      warning = undefined;
    if (entry === "new") entries.push(next, addressWithoutInput(next.problem));
    show(next);
  };

  async function arrive(move?: PopStateEvent): Promise<void> {
    const bare = addressWithoutInput(workspace.problem);
    // Going to the tab's own address again must not drop the input that it does not hold.
    const isOwnAddress = entries.address === bare && location.hash === `#${bare}`;
    const arrival = await entries.arrive(
      async (kept): Promise<Arrival> =>
        kept ? atKeptEntry(kept, arrivals === 0) : isOwnAddress ? { workspace } : atNewEntry(workspace),
    );
    if (!arrival) return;
    const { opening, isSavedOver, isAnswerGone } = arrival;
    if (isAnswerGone || warning === "answerGone") warning = isAnswerGone ? "answerGone" : undefined;
    arrivals++;
    // A reload and a link keep their step. Back and Forward come to an entry that has a state.
    workspace = move?.state ? withNightUnplayed(arrival.workspace) : arrival.workspace;
    const next = opening ? withOpening(workspace, opening) : workspace;
    if (opening && isSavedOver) entries.push(next, addressWithoutInput(next.problem));
    else entries.startSlots(next);
    show(next);
  }

  function forget(): void {
    warning = undefined;
    arrivals++;
    // A store that cannot be opened holds nothing.
    entries.slots.forgetAll().catch(() => {});
    show({ ...workspace, ...initial, problem: workspace.problem });
  }

  function forgetAll(): void {
    writeSetting("forgotten-at", String(Date.now()));
    forget();
  }

  const entries = new Entries(() => workspace, warn);
  const actions = actionsOn(change);
  addEventListener("popstate", arrive);
  watchSetting("forgotten-at", forget);
  arrive().then(() => removeOldTexts().catch(() => {}));
}
