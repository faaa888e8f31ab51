// Finds the lines of the source behind offsets in a compiled program.
import { SOURCE } from "./diagnostics";
import { runTool } from "./toolchain";

/** Of several stacks of calls, the line of the user's source that most of them are at. */
export async function commonestLine(wasm: Uint8Array, stacks: number[][]): Promise<number | undefined> {
  const offsets = [...new Set(stacks.flat())];
  if (offsets.length === 0) return undefined;
  const { made } = await runTool(["symbolizer", "--obj=wasm", ...offsets.map(String)], { wasm });
  // A paragraph for each offset, with the innermost of any inlined calls first.
  const lines = new TextDecoder()
    .decode(made)
    .split("\n\n")
    .map((places) => places.match(new RegExp(`\\b${SOURCE}:([1-9]\\d*)`))?.[1]);
  const found = stacks.flatMap(
    (calls) => calls.map((call) => lines[offsets.indexOf(call)]).find(Boolean) ?? [],
  );
  const [commonest] = [...Map.groupBy(found, Number)].sort((a, b) => b[1].length - a[1].length);
  return commonest?.[0];
}
