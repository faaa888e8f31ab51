import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Failure, JobArgs, JobName, JobValue } from "./jobs";
import { Lane } from "./lane";

export interface Progress {
  isPending: boolean;
  /** Why the current arguments gave no value. */
  failure?: Failure;
  cancel: () => void;
  retry: () => void;
}

export interface Job<Name extends JobName> extends Progress {
  /** The value for the current arguments. */
  value?: JobValue<Name>;
  /** The newest value, which may be for earlier arguments. */
  latest?: { args: JobArgs<Name>; value: JobValue<Name> };
}

interface State<Name extends JobName> extends Pick<Job<Name>, "latest" | "failure"> {
  settledFor?: JobArgs<Name>;
}

/** Runs a job whenever its arguments change, and none while they are undefined. */
export function useJob<Name extends JobName>(name: Name, given: JobArgs<Name> | undefined): Job<Name> {
  const [lane] = useState(() => new Lane());
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<State<Name>>({});
  const args = useMemo(() => given, [attempt, given?.[0], given?.[1]]);

  useLayoutEffect(() => {
    if (!args) {
      setState((old) => (old.latest ? {} : old));
      return;
    }
    lane.run({ name, args }, ({ value, failure }) =>
      setState(({ latest }) => ({
        settledFor: args,
        failure,
        latest: failure ? latest : { args, value: value as JobValue<Name> },
      })),
    );
    return () => lane.cancel();
  }, [lane, name, args]);

  const isSettled = args !== undefined && state.settledFor === args;
  return {
    latest: state.latest,
    value: isSettled && !state.failure ? state.latest?.value : undefined,
    failure: isSettled ? state.failure : undefined,
    isPending: args !== undefined && !isSettled,
    cancel(): void {
      lane.cancel();
      setState(({ latest }) => ({
        latest,
        settledFor: args,
        failure: { message: "Cancelled.", mayPassAgain: true },
      }));
    },
    retry: () => setAttempt(attempt + 1),
  };
}
