// The page's end of the host. Nothing is requested until a program is tested.
import type { Activity, HostMessage, Outcome, Task } from "../../../protocol/search";

/** Kept between tests, with its compiler loaded. */
let host: Worker | undefined;
const sandboxes: (Worker | undefined)[] = [];

/** A page from disk may not load other files. */
export const canLoadRuntimes = location.protocol.startsWith("http");

/** Aborting ends the work at once, and the promise never settles. */
export function runSearch(
  task: Task,
  onActivity: (activity: Activity) => void,
  signal: AbortSignal,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const finish = (outcome: Outcome): void => {
      signal.removeEventListener("abort", endHost);
      if (outcome.kind === "broken" || outcome.kind === "unreachable") endHost();
      endSandboxes();
      resolve(outcome);
    };
    signal.addEventListener("abort", endHost);
    host ??= new Worker("runtimes/host.js", { type: "module" });
    host.onerror = ({ message }) =>
      finish(message ? { kind: "broken", detail: message } : { kind: "unreachable" });
    host.onmessage = ({ data, ports }: MessageEvent<HostMessage>): void => {
      if ("activity" in data) onActivity(data.activity);
      else if ("outcome" in data) finish(data.outcome);
      else {
        sandboxes[data.sandbox]?.terminate();
        const sandbox = data.script === undefined ? undefined : startSandbox(data.script);
        sandboxes[data.sandbox] = sandbox;
        sandbox?.postMessage(undefined, [...ports]);
        sandbox?.addEventListener("error", ({ message }) =>
          finish({ kind: "broken", detail: message ?? "sandbox" }),
        );
      }
    };
    host.postMessage(task);
  });
}

/** From a `data:` address it has no origin, and so no storage. It inherits the page's policy, and so no network. */
const startSandbox = (script: string): Worker =>
  new Worker(`data:text/javascript,${script.replace(/[%#\t\n\r]/g, encodeURIComponent)}`, { type: "module" });

function endHost(): void {
  if (host) host.onmessage = null;
  host?.terminate();
  host = undefined;
  endSandboxes();
}

function endSandboxes(): void {
  for (const sandbox of sandboxes.splice(0)) sandbox?.terminate();
}
