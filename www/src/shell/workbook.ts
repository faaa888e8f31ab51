// Opens a workbook in a worker of its own, which is requested only now.
import type { PageRefusal } from "../base/core";
import { FaultError } from "../base/fault";
import { textOf } from "../session/text";
import { openWorksheets } from "../session/worksheets";
import type { Session } from "../session/workspace";
import type { ReadFile } from "./files";

/** What `scripts/workbook-worker.js` sends. It has neither field if the reader could not be loaded. */
interface Reply {
  sheets?: { name: string; text: string }[];
  refusal?: PageRefusal;
}

/** How a zip archive starts. */
export const isWorkbook = ({ text }: ReadFile): boolean => text.startsWith("PK\x03\x04");

/** Opens the CSV of its first sheet. */
export async function openWorkbook(file: File, signal: AbortSignal): Promise<Session> {
  // A page from disk may not load other files.
  const { sheets, refusal } = location.protocol.startsWith("http")
    ? await read(await file.arrayBuffer(), signal)
    : {};
  if (!sheets) throw new FaultError(refusal ? { kind: "refused", ...refusal } : { kind: "notCsv" });
  return openWorksheets(sheets.map(({ name, text }) => ({ name, text: textOf(text) })));
}

function read(bytes: ArrayBuffer, signal: AbortSignal): Promise<Reply> {
  const worker = new Worker("workbook/worker.js", { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  worker.postMessage(bytes, [bytes]);
  return new Promise<Reply>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
    worker.onerror = () => resolve({});
  }).finally(() => worker.terminate());
}
