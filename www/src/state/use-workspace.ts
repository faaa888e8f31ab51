import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isAtRisk, WorkspaceHistory } from "./history";
import { type Actions, type Workspace, withOpening } from "./workspace";

interface Live {
  /** Undefined until the address has been read, so that a link never flashes another input. */
  workspace?: Workspace;
  /** Counts moves through the history, after which no earlier picture may linger. */
  arrivals: number;
  actions: Actions;
  /** The fragment of a link to the current state; undefined when that would be too long. */
  link: () => Promise<string | undefined>;
}

export function useWorkspace(initial: Workspace): Live {
  const [entries] = useState(() => new WorkspaceHistory());
  const [workspace, setWorkspace] = useState<Workspace>();
  const [arrivals, setArrivals] = useState(0);
  // Actions read these, so that two in one event see each other.
  const current = useRef(initial);
  const link = useRef<Promise<string | undefined>>(Promise.resolve(undefined));

  const { show, actions } = useMemo(() => {
    const show = (next: Workspace): void => {
      current.current = next;
      link.current = entries.record(next);
      setWorkspace(next);
    };
    const actions: Actions = {
      edit(change) {
        const { problem, [problem]: session } = current.current;
        show(withOpening(current.current, { problem, session: { ...session, ...change } }));
      },
      open(opening) {
        entries.push(current.current);
        // On a phone the picture is above the input.
        scrollTo(0, 0);
        show(withOpening(current.current, opening));
      },
      switchTo: (problem) => show({ ...current.current, problem }),
    };
    return { show, actions };
  }, [entries]);

  useLayoutEffect(() => {
    const arrive = async (): Promise<void> => {
      const arrived = await entries.arrive(current.current);
      if (!arrived) return;
      show(arrived);
      setArrivals((count) => count + 1);
    };
    arrive();
    addEventListener("popstate", arrive);
    const askFirst = (event: Event): void => {
      if (isAtRisk(current.current)) event.preventDefault();
    };
    addEventListener("beforeunload", askFirst);
    return () => {
      removeEventListener("popstate", arrive);
      removeEventListener("beforeunload", askFirst);
    };
  }, [entries, show]);

  return { workspace, arrivals, actions, link: () => link.current };
}
