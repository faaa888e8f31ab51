import type { Failure, Reply, Request } from "./jobs";
import CoreWorker from "./worker?worker&inline";

type Result = { value: unknown; failure?: undefined } | { value?: undefined; failure: Failure };

interface Job {
  request: Request;
  finish: (result: Result) => void;
  isRetry?: boolean;
}

/** An unwanted job gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 80;
/** Wasm memory never shrinks, so a worker that ran this long is not kept. */
const HEAVY_MS = 1500;

let spare: Worker | undefined;

/** Runs one job at a time off the main thread. Only the newest job ever finishes. */
export class Lane {
  private wanted?: Job;
  private worker?: Worker;
  private grace?: ReturnType<typeof setTimeout>;

  run(request: Request, finish: Job["finish"]): void {
    this.cancel();
    this.wanted = { request, finish };
    if (!this.worker) this.start(this.wanted);
  }

  cancel(): void {
    this.wanted = undefined;
    if (this.worker) this.grace ??= setTimeout(() => this.moveOn(false), GRACE_MS);
  }

  private start(job: Job): void {
    const worker = spare ?? new CoreWorker();
    const started = performance.now();
    spare = undefined;
    this.worker = worker;

    const settle = (reply: Reply): void => {
      const crashed = "crash" in reply;
      if (job === this.wanted && crashed && !job.isRetry) {
        job.isRetry = true;
      } else if (job === this.wanted) {
        this.wanted = undefined;
        job.finish(
          crashed
            ? { failure: { message: `The solver stopped (${reply.crash}).`, mayPassAgain: true } }
            : reply,
        );
      }
      this.moveOn(!crashed && performance.now() - started < HEAVY_MS);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => settle(data);
    worker.onerror = (event) => settle({ crash: event.message ?? "it could not start" });
    worker.postMessage(job.request);
  }

  private moveOn(keepWorker: boolean): void {
    clearTimeout(this.grace);
    const worker = this.worker;
    this.grace = this.worker = undefined;
    if (worker) {
      worker.onmessage = worker.onerror = null;
      if (keepWorker && !spare) spare = worker;
      else worker.terminate();
    }
    if (this.wanted) this.start(this.wanted);
  }
}
