import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { watchSetting, writeSetting } from "../base/settings";
import { onShow } from "../session/on-show";
import { removeOldTexts } from "../session/store";
import {
  type Actions,
  type Opening,
  type Session,
  type StorageWarning,
  type Workspace,
  withNightUnplayed,
  withOpening,
  withProgram,
} from "../session/workspace";
import { WorkspaceHistory } from "./history";
import { wasOpening } from "./reload";

export interface Live {
  /** Undefined until the address has been read, so that a link never flashes another input. */
  workspace?: Workspace;
  /** Counts moves through the history, after which no earlier picture may linger. */
  arrivals: number;
  actions: Actions;
  /** The fragment of a link to the current state; undefined when it can have none. */
  link: () => Promise<string | undefined>;
  warning?: StorageWarning;
  dismissWarning: () => void;
}

const unlessAboutTheAnswer = (warning?: StorageWarning): StorageWarning | undefined =>
  warning === "answerGone" ? undefined : warning;

export function useWorkspace(initial: Workspace): Live {
  const [warning, setWarning] = useState<StorageWarning | undefined>(() =>
    wasOpening() ? "fileLost" : undefined,
  );
  const [entries] = useState(() => new WorkspaceHistory(setWarning));
  const [workspace, setWorkspace] = useState<Workspace>();
  const [arrivals, setArrivals] = useState(0);
  // Actions read these, so that two in one event see each other.
  const current = useRef(initial);
  const link = useRef<Promise<string | undefined>>(Promise.resolve(undefined));

  const { showAfresh, forget, actions } = useMemo(() => {
    const show = (next: Workspace): void => {
      current.current = next;
      link.current = entries.record(next, onShow(next, initial));
      setWorkspace(next);
    };
    const showAfresh = (next: Workspace): void => {
      show(next);
      setArrivals((count) => count + 1);
    };
    const forget = (): void => {
      setWarning(undefined);
      // A store that cannot be opened holds nothing.
      entries.forgetAll().catch(() => {});
      showAfresh({ ...initial, problem: current.current.problem });
    };
    const changed = (change: Partial<Session>): Opening => {
      const { problem, [problem]: session } = current.current;
      if (change.answer) setWarning(unlessAboutTheAnswer);
      return { problem, session: { ...session, ...change } };
    };
    const actions: Actions = {
      edit: (change) => show(withOpening(current.current, changed(change))),
      replace: (change, mode) => actions.open({ ...changed(change), mode }),
      open(opening) {
        setWarning((warning) => (warning === "fileLost" ? undefined : warning));
        // On a phone the picture is above the input.
        scrollTo(0, 0);
        show(entries.push(current.current, opening));
      },
      switchTo(problem) {
        const next = { ...current.current, problem };
        // No slot holds this, so a quick Back would lose it.
        entries.flush(next);
        show(next);
      },
      setMode(mode) {
        const leaving = current.current;
        if (mode !== leaving.mode) show(entries.pushMode(leaving, withNightUnplayed({ ...leaving, mode })));
      },
      editProgram: (program) => show(withProgram(current.current, program)),
      replaceProgram(program) {
        scrollTo(0, 0);
        show(entries.pushProgram(current.current, program));
      },
      forgetAll() {
        writeSetting("forgotten-at", String(Date.now()));
        forget();
      },
    };
    return { showAfresh, forget, actions };
  }, [entries]);

  useLayoutEffect(() => {
    const arrive = async (move?: PopStateEvent): Promise<void> => {
      setWarning(unlessAboutTheAnswer);
      const arrived = await entries.arrive(current.current);
      // A reload and a link keep their step. Back and Forward come to an entry that has a state.
      if (arrived) showAfresh(move?.state ? withNightUnplayed(arrived) : arrived);
    };
    arrive().then(() => removeOldTexts().catch(() => {}));
    const listening = new AbortController();
    addEventListener("popstate", arrive, { signal: listening.signal });
    addEventListener("beforeunload", () => entries.flush(current.current), { signal: listening.signal });
    // iOS may end a hidden page with no later event.
    document.addEventListener("visibilitychange", () => entries.writeState(current.current), {
      signal: listening.signal,
    });
    addEventListener("pageswap", (event) => entries.swapPage(event, current.current), {
      signal: listening.signal,
    });
    watchSetting("forgotten-at", forget, listening.signal);
    return () => listening.abort();
  }, [entries, showAfresh]);

  const dismissWarning = (): void => setWarning(undefined);
  return { workspace, arrivals, actions, link: () => link.current, warning, dismissWarning };
}
