// Runs the tools of `@yowasp/clang` on files in memory.
import type { Tree } from "@yowasp/clang";
import { fetchFrom } from "../fetch-from";

let tools: typeof import("@yowasp/clang");

/** The package keeps the `fetch` that it finds as it loads, and asks that for these files. */
export async function loadToolchain(files: Record<string, ArrayBuffer>): Promise<void> {
  const { fetch } = self;
  self.fetch = fetchFrom(files);
  tools = await import("@yowasp/clang");
  self.fetch = fetch;
  await runTool(["clang", "--version"], {});
}

export interface ToolResult {
  /** The file `out`, unless the tool failed. */
  made?: Uint8Array<ArrayBuffer>;
  printed: string;
}

export async function runTool(command: string[], files: Tree): Promise<ToolResult> {
  const decoder = new TextDecoder();
  let printed = "";
  const print = (bytes: Uint8Array | null): void => {
    if (bytes) printed += decoder.decode(bytes, { stream: true });
  };
  const [tool, ...args] = command;
  const run = tools.commands[tool as keyof typeof tools.commands];
  try {
    const after = await run(args, files, {
      stdout: print,
      stderr: print,
      decodeASCII: false,
      fetchProgress() {},
    });
    return { made: (after?.out as Uint8Array<ArrayBuffer> | undefined)?.slice(), printed };
  } catch (error) {
    if (!(error instanceof tools.Exit)) throw error;
    return { printed };
  }
}
