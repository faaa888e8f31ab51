// Reads the sanitizer's record of a place, which is a file, a line, a column and some types.
import type { Trace } from "../../../protocol/search";

const LONGEST_NAME = 1000;

export const lineAt = ({ buffer }: WebAssembly.Memory, site: number): number =>
  new DataView(buffer).getUint32(site + 4, true);

function typeAt(view: DataView, site: number, which: number): { bits: number; name: string } {
  // A type is its kind, its width and sign, and its name.
  const at = view.getUint32(site + 12 + 4 * which, true);
  const text = new TextDecoder().decode(new Uint8Array(view.buffer, at + 4, LONGEST_NAME));
  return { bits: 1 << (view.getUint16(at + 2, true) >> 1), name: text.split("\0")[0] };
}

export function overrunAt(memory: WebAssembly.Memory, site: number, value: number): Partial<Trace> {
  const view = new DataView(memory.buffer);
  // An index of over 32 bits comes by its address.
  const index = typeAt(view, site, 1).bits > 32 ? Number(view.getBigInt64(value, true)) : value;
  const array = typeAt(view, site, 0).name.split("'")[1];
  return { line: lineAt(memory, site), cause: { kind: "overrun", index, array } };
}
