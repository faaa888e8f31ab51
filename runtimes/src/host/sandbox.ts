// The host's end of a sandbox. The page starts it, so that it inherits the page's ban on the network.
import type { HostMessage } from "../../../protocol/search";
import { emptyRun, type Loaded, type Reply, type Run, type Trial } from "../sandbox";

export function tellPage(message: HostMessage, transfer: Transferable[] = []): void {
  postMessage(message, transfer);
}

/** A run is stopped by its work. Only one that sleeps, or whose work is not counted, meets the clock. */
const patienceMs = ({ cutoffMs }: Trial): number => 20_000 + 10 * cutoffMs;

export class Sandbox {
  private port?: MessagePort;
  private giveUp?: () => void;

  constructor(
    private readonly number: number,
    private readonly script: string,
    private readonly program: unknown,
  ) {}

  async start(): Promise<Loaded | undefined> {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    tellPage({ sandbox: this.number, script: this.script }, [port2]);
    const reply = await this.ask(this.program);
    return reply && "loaded" in reply ? reply.loaded : undefined;
  }

  async run(trial: Trial): Promise<Run> {
    if (!this.port) await this.start();
    const timer = setTimeout(() => this.end(), patienceMs(trial));
    const reply = await this.ask(trial).finally(() => clearTimeout(timer));
    const run = reply && "run" in reply ? reply.run : emptyRun("slow");
    if (run.isSpent) this.end();
    return run;
  }

  /** A run that is going comes back as too slow to judge. */
  end(): void {
    this.port?.close();
    this.port = undefined;
    tellPage({ sandbox: this.number });
    this.giveUp?.();
  }

  private ask(message: unknown): Promise<Reply | undefined> {
    return new Promise((resolve, reject) => {
      if (!this.port) return resolve(undefined);
      this.giveUp = () => resolve(undefined);
      this.port.onmessage = ({ data }: MessageEvent<Reply>): void =>
        "broken" in data ? reject(new Error(data.broken)) : resolve(data);
      this.port.postMessage(message);
    });
  }
}
