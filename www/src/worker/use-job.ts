import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Progress } from "../base/fault";
import type { JobArgs, JobName, JobValue } from "./jobs";
import { submit, type Ticket } from "./queue";

export interface Job<Name extends JobName> extends Progress {
  /** The value for the current arguments. */
  value?: JobValue<Name>;
  /** The newest value, which may be for earlier arguments. */
  latest?: { args: JobArgs<Name>; value: JobValue<Name> };
}

interface State<Name extends JobName> extends Pick<Job<Name>, "latest" | "fault"> {
  settledFor?: JobArgs<Name>;
}

/** Runs a job whenever its arguments change, and none while they are undefined. */
export function useJob<Name extends JobName>(name: Name, given: JobArgs<Name> | undefined): Job<Name> {
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<State<Name>>({});
  const ticket = useRef<Ticket>(undefined);
  const known = useRef(given);
  if (!given?.every((arg, at) => arg === known.current?.[at])) known.current = given;
  const args = known.current;

  useLayoutEffect(() => {
    if (!args) {
      setState((old) => (old.latest ? {} : old));
      return;
    }
    ticket.current = submit(name, args, ({ value, fault }) =>
      setState(({ latest }) => ({
        settledFor: args,
        fault,
        latest: fault ? latest : { args, value: value as JobValue<Name> },
      })),
    );
    return ticket.current.drop;
  }, [name, args, attempt]);

  const isSettled = args !== undefined && state.settledFor === args;
  return {
    latest: state.latest,
    value: isSettled && !state.fault ? state.latest?.value : undefined,
    fault: isSettled ? state.fault : undefined,
    isPending: args !== undefined && !isSettled,
    cancel(): void {
      ticket.current?.stop();
      setState(({ latest }) => ({
        latest,
        settledFor: args,
        fault: { kind: "cancelled" },
      }));
    },
    retry(): void {
      setState(({ latest }) => ({ latest }));
      setAttempt(attempt + 1);
    },
  };
}
