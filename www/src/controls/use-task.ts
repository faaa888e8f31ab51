import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Fault, faultOf, type Progress } from "../base/fault";

export interface TaskTools {
  /** Aborts when the task is cancelled, or another takes its place. */
  signal: AbortSignal;
  /** Takes a share from 0 to 1, and throws once the task is aborted. */
  report: (share: number) => void;
}

/** Gives the reason, if it fails. */
type Task = (tools: TaskTools) => Promise<Fault | undefined>;

/** Work that the user starts, such as opening or saving a file. */
export function useTask(): [start: (task: Task) => void, Progress] {
  const [state, setState] = useState<Pick<Progress, "isPending" | "fault">>({ isPending: false });
  const [share, setShare] = useState<number>();
  const newest = useRef<{ task: Task; control: AbortController }>(undefined);
  useLayoutEffect(() => () => newest.current?.control.abort(), []);

  const start = async (task: Task): Promise<void> => {
    newest.current?.control.abort();
    newest.current = { task, control: new AbortController() };
    const { signal } = newest.current.control;
    const report = (share: number): void => {
      signal.throwIfAborted();
      setShare(Math.round(100 * share) / 100);
    };
    setShare(undefined);
    setState({ isPending: true });
    const fault = await task({ signal, report }).catch(faultOf);
    if (!signal.aborted) setState({ isPending: false, fault });
  };
  const cancel = (): void => {
    newest.current?.control.abort();
    if (state.isPending || state.fault) setState({ isPending: false });
  };
  return [start, { ...state, share, cancel, retry: () => newest.current && start(newest.current.task) }];
}
