// clang's sanitizer: what it checks, and how to read its record of a place, which is a file, a line, a column and some types.
import type { Trace } from "../../../www/src/program/protocol";

/** Overflow matters only in the program's own lines, and in the types that have 32 bits here and 64 on a judge. */
export const UNCHECKED = `
[*signed-integer-overflow|shift]
src:*
src:source=sanitize
[*signed-integer-overflow]
type:*
type:{long,unsigned long,*size_t,*uint_fast32_t,decltype*,*size_type,*diff_t*,*difference_t*}=sanitize
`;

export const OVERFLOW_HANDLERS = [
  "add_overflow",
  "sub_overflow",
  "mul_overflow",
  "negate_overflow",
  "divrem_overflow",
  "shift_out_of_bounds",
].map((name) => `__ubsan_handle_${name}`);

const LONGEST_NAME = 1000;

function typeAt(view: DataView, site: number, which: number): { bits: number; name: string } {
  // A type is its kind, its width and sign, and its name.
  const at = view.getUint32(site + 12 + 4 * which, true);
  const text = new TextDecoder().decode(new Uint8Array(view.buffer, at + 4, LONGEST_NAME));
  return { bits: 1 << (view.getUint16(at + 2, true) >> 1), name: text.split("\0")[0] };
}

export function overrunAt({ buffer }: WebAssembly.Memory, site: number, value: number): Partial<Trace> {
  const view = new DataView(buffer);
  // An index of over 32 bits comes by its address.
  const index = typeAt(view, site, 1).bits > 32 ? Number(view.getBigInt64(value, true)) : value;
  const array = typeAt(view, site, 0).name.split("'")[1];
  return { line: view.getUint32(site + 4, true), cause: { kind: "overrun", index, array } };
}

/**
 * The program's own `long`s are widened, so a 32-bit one came from elsewhere, as a difference of pointers does.
 * An unsigned sum that wraps, as in `int last = size - 1`, comes out right at either width.
 */
export function isNarrowAt({ buffer }: WebAssembly.Memory, site: number, handler: string): boolean {
  const { name } = typeAt(new DataView(buffer), site, 0);
  const isUnsigned = /'unsigned long'|uint_fast32_t/.test(name);
  return isUnsigned ? /mul|shift/.test(handler) : name.includes("'long'");
}
