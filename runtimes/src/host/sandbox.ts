// The host's end of a sandbox. The page starts it, so that it inherits the page's ban on the network.
import type { HostMessage } from "../../../www/src/program/protocol";
import type { Refusal, Reply, Run, Trial } from "../sandbox";

export function tellPage(message: HostMessage, transfer: Transferable[] = []): void {
  postMessage(message, transfer);
}

export class Sandbox {
  private port?: MessagePort;

  constructor(
    private readonly script: string,
    private readonly program: unknown,
  ) {}

  async start(): Promise<Refusal | undefined> {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    tellPage({ sandbox: this.script }, [port2]);
    const reply = await this.ask(this.program);
    return reply && "refusal" in reply ? reply.refusal : undefined;
  }

  /** The run, and how long it took. Past the cutoff, the sandbox is ended. */
  async run(trial: Trial, cutoffMs: number): Promise<Run & { ms: number }> {
    if (!this.port) await this.start();
    const started = performance.now();
    const reply = await this.ask(trial, cutoffMs);
    const stopped: Run = {
      ending: "stopped",
      output: new Uint8Array(),
      hasRead: true,
      trace: { stderr: "" },
      isSpent: true,
    };
    const run = reply && "run" in reply ? reply.run : stopped;
    if (run.isSpent) this.end();
    return { ...run, ms: performance.now() - started };
  }

  end(): void {
    this.port?.close();
    this.port = undefined;
    tellPage({ sandbox: undefined });
  }

  private ask(message: unknown, cutoffMs?: number): Promise<Reply | undefined> {
    const port = this.port as MessagePort;
    return new Promise((resolve, reject) => {
      const timer = cutoffMs && setTimeout(resolve, cutoffMs);
      port.onmessage = ({ data }: MessageEvent<Reply>): void => {
        clearTimeout(timer);
        if ("broken" in data) reject(new Error(data.broken));
        else resolve(data);
      };
      port.postMessage(message);
    });
  }
}
