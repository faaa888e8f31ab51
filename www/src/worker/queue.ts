// Runs jobs one at a time in one worker, which is sent each text only once.
import type { Fault } from "../base/fault";
import { bytesOf, isText } from "../session/text";
import { whenKept } from "../storage/store";
import type { JobArgs, JobName, JobValue, Reply, Request } from "./jobs";
import { buffersIn } from "./transfer";
import CoreWorker from "./worker?worker&inline";

declare global {
  /** From `unpack.ts`. */
  var coreWasm: Promise<ArrayBuffer>;
}

export type Result<Name extends JobName> =
  { value: JobValue<Name>; fault?: undefined } | { value?: undefined; fault: Fault };

export interface Ticket {
  /** The result is no longer wanted. */
  drop: () => void;
  /** The same, and the work ends at once. */
  stop: () => void;
}

interface Job {
  name: JobName;
  args: unknown[];
  /** Undefined once the job is dropped. */
  finish?: (result: Result<JobName>) => void;
  isRetry?: boolean;
}

/** A dropped job gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 80;
/** Wasm memory never shrinks, so a worker that ran this long is not given another input. */
const HEAVY_MS = 1500;

let waiting: Job[] = [];
let running: Job | undefined;
let core: { worker: Worker; heldIds: string[]; isHeavy?: boolean } | undefined;

export function submit<Name extends JobName>(
  name: Name,
  args: JobArgs<Name>,
  finish: (result: Result<Name>) => void,
): Ticket {
  const job: Job = { name, args, finish: finish as Job["finish"] };
  waiting.push(job);
  moveOn();
  const drop = (): void => {
    job.finish = undefined;
    moveOn();
  };
  return {
    drop,
    stop(): void {
      if (running === job) dismissWorker();
      drop();
    },
  };
}

/** For a job that an event asks for. */
export const run = <Name extends JobName>(name: Name, ...args: JobArgs<Name>): Promise<Result<Name>> =>
  new Promise((resolve) => submit(name, args, resolve));

const isAboutHeldInput = ({ args: [input] }: Job): boolean => isText(input) && input.id === core?.heldIds[0];

function moveOn(): void {
  waiting = waiting.filter(({ finish }) => finish);
  const [next] = waiting;
  const blocker = running;
  if (!next) return;
  if (!blocker) {
    waiting.shift();
    start(next);
  } else if (!blocker.finish && !isAboutHeldInput(next)) {
    setTimeout(() => {
      if (running !== blocker) return;
      dismissWorker();
      moveOn();
    }, GRACE_MS);
  }
}

function newWorker(): Worker {
  const worker = new CoreWorker();
  coreWasm.then((bytes) => worker.postMessage(bytes));
  return worker;
}

function start(job: Job): void {
  if (core?.isHeavy && isText(job.args[0]) && !isAboutHeldInput(job)) dismissWorker();
  core ??= { worker: newWorker(), heldIds: [] };
  running = job;
  const own = core;
  const started = performance.now();
  const settle = (reply: Reply): void => {
    own.isHeavy ||= performance.now() - started > HEAVY_MS;
    running = undefined;
    const hasCrashed = "fault" in reply && reply.fault.kind === "crashed";
    if (hasCrashed) dismissWorker();
    if (hasCrashed && !job.isRetry) {
      job.isRetry = true;
      waiting.unshift(job);
    } else {
      deliver(job, reply);
    }
    moveOn();
  };
  own.worker.onmessage = ({ data }: MessageEvent<Reply>) => settle(data);
  own.worker.onerror = (event) => settle({ fault: { kind: "crashed", detail: event.message ?? event.type } });

  const args = job.args.map((arg, position): Request["args"][number] => {
    if (!isText(arg)) return { value: arg };
    if (own.heldIds[position] === arg.id) return {};
    own.heldIds[position] = arg.id;
    return { bytes: bytesOf(arg) };
  });
  own.worker.postMessage({ name: job.name, args }, buffersIn(args));
}

/** Waits for the store, which works meanwhile, so that whatever is on the screen lasts through a reload. */
async function deliver(job: Job, reply: Reply): Promise<void> {
  await Promise.all(job.args.filter(isText).map(whenKept));
  job.finish?.(reply as Result<JobName>);
}

function dismissWorker(): void {
  if (core) core.worker.onmessage = core.worker.onerror = null;
  core?.worker.terminate();
  core = running = undefined;
}
