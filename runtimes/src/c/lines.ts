// Finds the line of the source at which a compiled program stopped.
import { SOURCE } from "./diagnostics";
import { runTool } from "./toolchain";

const CODE_SECTION = 10;

/** The line of the first of the calls that is in the user's source. */
export async function lineOf(wasm: Uint8Array, calls: number[]): Promise<number | undefined> {
  // Browsers count from the start of the file, and debug information from the start of the code.
  const start = startOfCode(wasm);
  const { printed } = await runTool(["symbolizer", "--obj=wasm", ...calls.map((at) => String(at - start))], {
    wasm,
  });
  const line = printed.match(new RegExp(`\\b${SOURCE}:([1-9]\\d*)`))?.[1];
  return line ? Number(line) : undefined;
}

/** After a header of 8 bytes, each section is its id, its size in LEB128, and its contents. */
function startOfCode(wasm: Uint8Array): number {
  for (let at = 8; ; ) {
    const id = wasm[at++];
    let size = 0;
    for (let scale = 1, goesOn = true; goesOn; scale *= 128) {
      size += (wasm[at] & 127) * scale;
      goesOn = wasm[at++] > 127;
    }
    if (id === CODE_SECTION) return at;
    at += size;
  }
}
