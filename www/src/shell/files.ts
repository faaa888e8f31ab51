// Reads the files that a user picks or drops.
import { FaultError } from "../base/fault";
import type { TaskTools } from "../controls/use-task";

export interface ReadFile {
  name: string;
  text: string;
}

/** Not an archive, as the newer ones are. */
const OLD_WORKBOOK = /\.xls$/i;

/** On the main thread, because from disk WebKit cannot read a file in a worker. */
export function readFile(file: File, { signal, report }: TaskTools): Promise<ReadFile> {
  const { name } = file;
  return new Promise((resolve, reject) => {
    if (OLD_WORKBOOK.test(name)) throw new FaultError({ kind: "notCsv" });
    const reader = new FileReader();
    signal.addEventListener("abort", () => reader.abort());
    reader.onprogress = ({ loaded, total }) => signal.aborted || report(loaded / (total || 1));
    reader.onload = () => resolve({ name, text: reader.result as string });
    reader.onerror = () => reject(new FaultError({ kind: "fileUnreadable", name }));
    // Unlike `Blob.text`, this honours a UTF-16 byte-order mark.
    reader.readAsText(file);
  });
}

/** The names decide. Where they do not, the input is the longer: it always has more numbers than its answer. */
export function inputThenAnswer(files: ReadFile[]): ReadFile[] {
  const has = (words: string, { name }: ReadFile): number =>
    Number(new RegExp(`(^|[^a-z])(${words})([^a-z]|$)`, "i").test(name));
  const leaning = (file: ReadFile): number => has("out|output|ans|answer", file) - has("in|input", file);
  return files.toSorted((a, b) => leaning(a) - leaning(b) || b.text.length - a.text.length);
}
